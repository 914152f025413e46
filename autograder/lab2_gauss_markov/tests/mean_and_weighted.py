from otter.test_files import test_case

OK_FORMAT = False

name = "mean_and_weighted"
points = None

@test_case(points=0.5, hidden=False)
def test_three_samples(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_and_weighted', 'three_samples')

@test_case(points=0.5, hidden=False)
def test_square_array(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_and_weighted', 'square_array')

@test_case(points=0.5, hidden=False)
def test_five_samples(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_and_weighted', 'five_samples')

@test_case(points=0.5, hidden=False)
def test_samples_of_ten(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_and_weighted', 'samples_of_ten')

@test_case(points=1.0, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_and_weighted', 'hidden_1')

@test_case(points=1.0, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_and_weighted', 'hidden_2')

@test_case(points=1.0, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_and_weighted', 'hidden_3')

@test_case(points=1.0, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_and_weighted', 'hidden_4')

@test_case(points=1.0, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_and_weighted', 'hidden_5')

@test_case(points=1.0, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'mean_and_weighted', 'hidden_6')
