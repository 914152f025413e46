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

@test_case(points=1.5, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'robust_se', 'hidden_1')

@test_case(points=1.5, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'robust_se', 'hidden_2')

@test_case(points=1.0, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'robust_se', 'hidden_3')

@test_case(points=1.0, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'robust_se', 'hidden_4')

@test_case(points=1.0, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'robust_se', 'hidden_5')

@test_case(points=1.0, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'robust_se', 'hidden_6')
