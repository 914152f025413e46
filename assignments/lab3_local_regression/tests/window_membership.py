from otter.test_files import test_case

OK_FORMAT = False

name = "window_membership"
points = None

@test_case(points=0.25, hidden=False)
def test_twelve_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'window_membership', 'twelve_points')

@test_case(points=0.25, hidden=False)
def test_fifteen_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'window_membership', 'fifteen_points')

@test_case(points=0.25, hidden=False)
def test_twenty_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'window_membership', 'twenty_points')

@test_case(points=0.25, hidden=False)
def test_twenty_seven_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'window_membership', 'twenty_seven_points')
