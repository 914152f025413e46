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

@test_case(points=1.5, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_density', 'hidden_1')

@test_case(points=1.5, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_density', 'hidden_2')

@test_case(points=1.5, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_density', 'hidden_3')

@test_case(points=1.5, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_density', 'hidden_4')

@test_case(points=1.0, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_density', 'hidden_5')

@test_case(points=1.0, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_density', 'hidden_6')
