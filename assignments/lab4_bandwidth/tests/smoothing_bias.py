from otter.test_files import test_case

OK_FORMAT = False

name = "smoothing_bias"
points = None

@test_case(points=0.5, hidden=False)
def test_twelve_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'smoothing_bias', 'twelve_points')

@test_case(points=0.5, hidden=False)
def test_fifteen_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'smoothing_bias', 'fifteen_points')

@test_case(points=0.5, hidden=False)
def test_twenty_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'smoothing_bias', 'twenty_points')

@test_case(points=0.5, hidden=False)
def test_twenty_seven_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'smoothing_bias', 'twenty_seven_points')
