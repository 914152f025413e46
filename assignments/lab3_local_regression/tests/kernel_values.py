from otter.test_files import test_case

OK_FORMAT = False

name = "kernel_values"
points = None

@test_case(points=0.25, hidden=False)
def test_five_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_values', 'five_points')

@test_case(points=0.25, hidden=False)
def test_near_the_edges(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_values', 'near_the_edges')

@test_case(points=0.25, hidden=False)
def test_eight_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_values', 'eight_points')

@test_case(points=0.25, hidden=False)
def test_eleven_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_values', 'eleven_points')
