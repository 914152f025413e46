from otter.test_files import test_case

OK_FORMAT = False

name = "known_sigma_interval"
points = None

@test_case(points=0.25, hidden=False)
def test_four_values(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'known_sigma_interval', 'four_values')

@test_case(points=0.25, hidden=False)
def test_nine_values(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'known_sigma_interval', 'nine_values')

@test_case(points=0.25, hidden=False)
def test_fifteen_values(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'known_sigma_interval', 'fifteen_values')

@test_case(points=0.25, hidden=False)
def test_thirty_values(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'known_sigma_interval', 'thirty_values')

@test_case(points=0.5, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'known_sigma_interval', 'hidden_1')

@test_case(points=0.5, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'known_sigma_interval', 'hidden_2')

@test_case(points=0.5, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'known_sigma_interval', 'hidden_3')

@test_case(points=0.5, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'known_sigma_interval', 'hidden_4')

@test_case(points=0.5, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'known_sigma_interval', 'hidden_5')

@test_case(points=0.5, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'known_sigma_interval', 'hidden_6')
