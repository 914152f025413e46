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
