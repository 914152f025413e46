from otter.test_files import test_case

OK_FORMAT = False

name = "nadaraya_watson"
points = None

@test_case(points=0.5, hidden=False)
def test_twelve_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'nadaraya_watson', 'twelve_points')

@test_case(points=0.5, hidden=False)
def test_fifteen_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'nadaraya_watson', 'fifteen_points')

@test_case(points=0.5, hidden=False)
def test_twenty_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'nadaraya_watson', 'twenty_points')

@test_case(points=0.5, hidden=False)
def test_twenty_seven_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'nadaraya_watson', 'twenty_seven_points')
