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
