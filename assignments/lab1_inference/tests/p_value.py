from otter.test_files import test_case

OK_FORMAT = False

name = "p_value"
points = None

@test_case(points=0.25, hidden=False)
def test_two_sided_positive(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'p_value', 'two_sided_positive')

@test_case(points=0.25, hidden=False)
def test_two_sided_negative(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'p_value', 'two_sided_negative')

@test_case(points=0.25, hidden=False)
def test_less_negative(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'p_value', 'less_negative')

@test_case(points=0.25, hidden=False)
def test_less_positive(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'p_value', 'less_positive')

@test_case(points=0.25, hidden=False)
def test_greater_positive(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'p_value', 'greater_positive')

@test_case(points=0.25, hidden=False)
def test_greater_negative(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'p_value', 'greater_negative')
