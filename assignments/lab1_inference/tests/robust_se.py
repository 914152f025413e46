from otter.test_files import test_case

OK_FORMAT = False

name = "robust_se"
points = None

@test_case(points=0.5, hidden=False)
def test_five_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'robust_se', 'five_points')

@test_case(points=0.5, hidden=False)
def test_weak_relationship(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'robust_se', 'weak_relationship')

@test_case(points=0.5, hidden=False)
def test_eight_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'robust_se', 'eight_points')

@test_case(points=0.5, hidden=False)
def test_tied_x(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'robust_se', 'tied_x')
