from otter.test_files import test_case

OK_FORMAT = False

name = "cv_bandwidth"
points = None

@test_case(points=0.5, hidden=False)
def test_twelve_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'cv_bandwidth', 'twelve_points')

@test_case(points=0.5, hidden=False)
def test_fourteen_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'cv_bandwidth', 'fourteen_points')

@test_case(points=0.5, hidden=False)
def test_fifteen_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'cv_bandwidth', 'fifteen_points')

@test_case(points=0.5, hidden=False)
def test_sixteen_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'cv_bandwidth', 'sixteen_points')
