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

@test_case(points=0.75, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'p_value', 'hidden_1')

@test_case(points=0.75, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'p_value', 'hidden_2')

@test_case(points=0.5, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'p_value', 'hidden_3')

@test_case(points=0.5, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'p_value', 'hidden_4')

@test_case(points=0.5, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'p_value', 'hidden_5')

@test_case(points=0.5, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'p_value', 'hidden_6')

@test_case(points=0.5, hidden=True)
def test_hidden_7(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'p_value', 'hidden_7')

@test_case(points=0.5, hidden=True)
def test_hidden_8(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'p_value', 'hidden_8')
