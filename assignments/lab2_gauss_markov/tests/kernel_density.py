from otter.test_files import test_case

OK_FORMAT = False

name = "kernel_density"
points = None

@test_case(points=0.5, hidden=False)
def test_three_values(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_density', 'three_values')

@test_case(points=0.5, hidden=False)
def test_as_many_points_as_values(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_density', 'as_many_points_as_values')

@test_case(points=0.5, hidden=False)
def test_narrow_bandwidth(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_density', 'narrow_bandwidth')

@test_case(points=0.5, hidden=False)
def test_wide_bandwidth(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_density', 'wide_bandwidth')
