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
