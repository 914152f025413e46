from otter.test_files import test_case

OK_FORMAT = False

name = "rejects"
points = None

@test_case(points=0.25, hidden=False)
def test_five_statistics(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejects', 'five_statistics')

@test_case(points=0.25, hidden=False)
def test_two_sided_at_ten_percent(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejects', 'two_sided_at_ten_percent')

@test_case(points=0.25, hidden=False)
def test_less_at_one_percent(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejects', 'less_at_one_percent')

@test_case(points=0.25, hidden=False)
def test_greater_at_ten_percent(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejects', 'greater_at_ten_percent')

@test_case(points=0.25, hidden=False)
def test_less_at_eight_percent(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejects', 'less_at_eight_percent')

@test_case(points=0.75, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejects', 'hidden_1')

@test_case(points=0.75, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejects', 'hidden_2')

@test_case(points=0.75, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejects', 'hidden_3')

@test_case(points=0.75, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejects', 'hidden_4')

@test_case(points=0.75, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejects', 'hidden_5')

@test_case(points=0.5, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejects', 'hidden_6')

@test_case(points=0.5, hidden=True)
def test_hidden_7(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejects', 'hidden_7')
