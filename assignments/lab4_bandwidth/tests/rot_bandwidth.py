from otter.test_files import test_case

OK_FORMAT = False

name = "rot_bandwidth"
points = None

@test_case(points=1.0, hidden=False)
def test_twelve_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rot_bandwidth', 'twelve_points')

@test_case(points=1.0, hidden=False)
def test_fifteen_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rot_bandwidth', 'fifteen_points')

@test_case(points=1.0, hidden=False)
def test_twenty_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rot_bandwidth', 'twenty_points')

@test_case(points=1.0, hidden=False)
def test_twenty_seven_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rot_bandwidth', 'twenty_seven_points')
