from otter.test_files import test_case

OK_FORMAT = False

name = "true_curve"
points = None

@test_case(points=0.25, hidden=False)
def test_three_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'true_curve', 'three_points')

@test_case(points=0.25, hidden=False)
def test_close_to_two(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'true_curve', 'close_to_two')

@test_case(points=0.25, hidden=False)
def test_seven_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'true_curve', 'seven_points')

@test_case(points=0.25, hidden=False)
def test_nine_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'true_curve', 'nine_points')
