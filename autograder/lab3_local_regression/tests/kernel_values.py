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

@test_case(points=0.75, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_values', 'hidden_1')

@test_case(points=0.75, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_values', 'hidden_2')

@test_case(points=0.75, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_values', 'hidden_3')

@test_case(points=0.75, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_values', 'hidden_4')

@test_case(points=0.5, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_values', 'hidden_5')

@test_case(points=0.5, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'kernel_values', 'hidden_6')
