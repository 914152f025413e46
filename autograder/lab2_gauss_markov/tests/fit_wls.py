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

@test_case(points=1.5, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_wls', 'hidden_1')

@test_case(points=1.5, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_wls', 'hidden_2')

@test_case(points=1.5, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_wls', 'hidden_3')

@test_case(points=1.5, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_wls', 'hidden_4')

@test_case(points=1.0, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_wls', 'hidden_5')

@test_case(points=1.0, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'fit_wls', 'hidden_6')
