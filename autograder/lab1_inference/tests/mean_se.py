from otter.test_files import test_case

OK_FORMAT = False

name = "mean_se"
points = None

@test_case(points=0.25, hidden=False)
def test_four_values(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_se', 'four_values')

@test_case(points=0.25, hidden=False)
def test_seven_values(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_se', 'seven_values')

@test_case(points=0.25, hidden=False)
def test_twelve_values(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_se', 'twelve_values')

@test_case(points=0.25, hidden=False)
def test_thirty_values(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_se', 'thirty_values')

@test_case(points=0.5, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_se', 'hidden_1')

@test_case(points=0.5, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_se', 'hidden_2')

@test_case(points=0.5, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_se', 'hidden_3')

@test_case(points=0.5, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_se', 'hidden_4')

@test_case(points=0.5, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_se', 'hidden_5')

@test_case(points=0.5, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_se', 'hidden_6')
