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

@test_case(points=1.0, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'cv_bandwidth', 'hidden_1')

@test_case(points=1.0, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'cv_bandwidth', 'hidden_2')

@test_case(points=0.5, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'cv_bandwidth', 'hidden_3')

@test_case(points=0.5, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'cv_bandwidth', 'hidden_4')

@test_case(points=0.5, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'cv_bandwidth', 'hidden_5')

@test_case(points=0.5, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'cv_bandwidth', 'hidden_6')
