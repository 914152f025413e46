from otter.test_files import test_case

OK_FORMAT = False

name = "window_membership"
points = None

@test_case(points=0.25, hidden=False)
def test_twelve_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'window_membership', 'twelve_points')

@test_case(points=0.25, hidden=False)
def test_fifteen_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'window_membership', 'fifteen_points')

@test_case(points=0.25, hidden=False)
def test_twenty_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'window_membership', 'twenty_points')

@test_case(points=0.25, hidden=False)
def test_twenty_seven_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'window_membership', 'twenty_seven_points')

@test_case(points=0.75, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'window_membership', 'hidden_1')

@test_case(points=0.75, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'window_membership', 'hidden_2')

@test_case(points=0.75, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'window_membership', 'hidden_3')

@test_case(points=0.75, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'window_membership', 'hidden_4')

@test_case(points=0.5, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'window_membership', 'hidden_5')

@test_case(points=0.5, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'window_membership', 'hidden_6')
