from otter.test_files import test_case

OK_FORMAT = False

name = "t_statistic"
points = None

@test_case(points=0.25, hidden=False)
def test_above_the_null(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 't_statistic', 'above_the_null')

@test_case(points=0.25, hidden=False)
def test_below_the_null(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 't_statistic', 'below_the_null')

@test_case(points=0.25, hidden=False)
def test_null_of_zero(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 't_statistic', 'null_of_zero')

@test_case(points=0.25, hidden=False)
def test_opposite_signs(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 't_statistic', 'opposite_signs')

@test_case(points=0.5, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 't_statistic', 'hidden_1')

@test_case(points=0.5, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 't_statistic', 'hidden_2')

@test_case(points=0.25, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 't_statistic', 'hidden_3')

@test_case(points=0.25, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 't_statistic', 'hidden_4')

@test_case(points=0.25, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 't_statistic', 'hidden_5')

@test_case(points=0.25, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 't_statistic', 'hidden_6')
