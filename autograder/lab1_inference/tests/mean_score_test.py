from otter.test_files import test_case

OK_FORMAT = False

name = "mean_score_test"
points = None

@test_case(points=0.25, hidden=False)
def test_twenty_districts(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_score_test', 'twenty_districts')

@test_case(points=0.25, hidden=False)
def test_mean_below_null(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_score_test', 'mean_below_null')

@test_case(points=0.25, hidden=False)
def test_forty_districts(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_score_test', 'forty_districts')

@test_case(points=0.25, hidden=False)
def test_all_districts(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_score_test', 'all_districts')

@test_case(points=0.5, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_score_test', 'hidden_1')

@test_case(points=0.5, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_score_test', 'hidden_2')

@test_case(points=0.5, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_score_test', 'hidden_3')

@test_case(points=0.5, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_score_test', 'hidden_4')

@test_case(points=0.5, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_score_test', 'hidden_5')

@test_case(points=0.5, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_score_test', 'hidden_6')
