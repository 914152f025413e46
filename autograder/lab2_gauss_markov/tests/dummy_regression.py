from otter.test_files import test_case

OK_FORMAT = False

name = "dummy_regression"
points = None

@test_case(points=0.5, hidden=False)
def test_seven_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'dummy_regression', 'seven_points')

@test_case(points=0.5, hidden=False)
def test_negative_gap(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'dummy_regression', 'negative_gap')

@test_case(points=0.5, hidden=False)
def test_few_ones(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'dummy_regression', 'few_ones')

@test_case(points=0.5, hidden=False)
def test_thirty_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'dummy_regression', 'thirty_points')

@test_case(points=1.0, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'dummy_regression', 'hidden_1')

@test_case(points=1.0, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'dummy_regression', 'hidden_2')

@test_case(points=0.5, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'dummy_regression', 'hidden_3')

@test_case(points=0.5, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'dummy_regression', 'hidden_4')

@test_case(points=0.5, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'dummy_regression', 'hidden_5')

@test_case(points=0.5, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'dummy_regression', 'hidden_6')
