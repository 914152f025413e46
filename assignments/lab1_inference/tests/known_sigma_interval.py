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
