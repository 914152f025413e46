from otter.test_files import test_case

OK_FORMAT = False

name = "coefficient_covariance"
points = None

@test_case(points=0.25, hidden=False)
def test_five_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'coefficient_covariance', 'five_points')

@test_case(points=0.25, hidden=False)
def test_weak_relationship(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'coefficient_covariance', 'weak_relationship')

@test_case(points=0.25, hidden=False)
def test_eight_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'coefficient_covariance', 'eight_points')

@test_case(points=0.25, hidden=False)
def test_tied_x(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'coefficient_covariance', 'tied_x')
