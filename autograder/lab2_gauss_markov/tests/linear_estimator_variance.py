from otter.test_files import test_case

OK_FORMAT = False

name = "linear_estimator_variance"
points = None

@test_case(points=0.5, hidden=False)
def test_one_sigma(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'linear_estimator_variance', 'one_sigma')

@test_case(points=0.5, hidden=False)
def test_a_sigma_each(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'linear_estimator_variance', 'a_sigma_each')

@test_case(points=0.5, hidden=False)
def test_negative_weights(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'linear_estimator_variance', 'negative_weights')

@test_case(points=0.5, hidden=False)
def test_twelve_observations(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'linear_estimator_variance', 'twelve_observations')

@test_case(points=1.0, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'linear_estimator_variance', 'hidden_1')

@test_case(points=1.0, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'linear_estimator_variance', 'hidden_2')

@test_case(points=1.0, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'linear_estimator_variance', 'hidden_3')

@test_case(points=1.0, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'linear_estimator_variance', 'hidden_4')

@test_case(points=0.5, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'linear_estimator_variance', 'hidden_5')

@test_case(points=0.5, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'linear_estimator_variance', 'hidden_6')
