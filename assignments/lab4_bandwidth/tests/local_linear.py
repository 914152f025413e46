from otter.test_files import test_case

OK_FORMAT = False

name = "local_linear"
points = None

@test_case(points=0.5, hidden=False)
def test_twelve_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'local_linear', 'twelve_points')

@test_case(points=0.5, hidden=False)
def test_fifteen_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'local_linear', 'fifteen_points')

@test_case(points=0.5, hidden=False)
def test_twenty_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'local_linear', 'twenty_points')

@test_case(points=0.5, hidden=False)
def test_twenty_seven_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'local_linear', 'twenty_seven_points')
