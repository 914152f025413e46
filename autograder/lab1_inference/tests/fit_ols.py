from otter.test_files import test_case

OK_FORMAT = False

name = "fit_ols"
points = None

@test_case(points=0.5, hidden=False)
def test_five_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_ols', 'five_points')

@test_case(points=0.5, hidden=False)
def test_weak_relationship(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_ols', 'weak_relationship')

@test_case(points=0.5, hidden=False)
def test_eight_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_ols', 'eight_points')

@test_case(points=0.5, hidden=False)
def test_tied_x(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_ols', 'tied_x')

@test_case(points=1.0, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_ols', 'hidden_1')

@test_case(points=1.0, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_ols', 'hidden_2')

@test_case(points=1.0, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_ols', 'hidden_3')

@test_case(points=1.0, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_ols', 'hidden_4')

@test_case(points=0.5, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_ols', 'hidden_5')

@test_case(points=0.5, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_ols', 'hidden_6')
