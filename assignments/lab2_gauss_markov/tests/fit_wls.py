from otter.test_files import test_case

OK_FORMAT = False

name = "fit_wls"
points = None

@test_case(points=0.5, hidden=False)
def test_five_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_wls', 'five_points')

@test_case(points=0.5, hidden=False)
def test_eight_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_wls', 'eight_points')

@test_case(points=0.5, hidden=False)
def test_negative_x(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_wls', 'negative_x')

@test_case(points=0.5, hidden=False)
def test_twenty_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_wls', 'twenty_points')
