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
