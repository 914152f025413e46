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
