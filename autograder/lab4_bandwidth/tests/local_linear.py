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

@test_case(points=1.0, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'local_linear', 'hidden_1')

@test_case(points=1.0, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'local_linear', 'hidden_2')

@test_case(points=1.0, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'local_linear', 'hidden_3')

@test_case(points=1.0, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'local_linear', 'hidden_4')

@test_case(points=1.0, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'local_linear', 'hidden_5')

@test_case(points=1.0, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'local_linear', 'hidden_6')
