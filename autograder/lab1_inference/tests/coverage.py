from otter.test_files import test_case

OK_FORMAT = False

name = "coverage"
points = None

@test_case(points=0.5, hidden=False)
def test_five_samples(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'coverage', 'five_samples')

@test_case(points=0.5, hidden=False)
def test_samples_of_six(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'coverage', 'samples_of_six')

@test_case(points=0.5, hidden=False)
def test_samples_of_three(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'coverage', 'samples_of_three')

@test_case(points=0.5, hidden=False)
def test_samples_of_two(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'coverage', 'samples_of_two')

@test_case(points=1.0, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'coverage', 'hidden_1')

@test_case(points=1.0, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'coverage', 'hidden_2')

@test_case(points=0.5, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'coverage', 'hidden_3')

@test_case(points=0.5, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'coverage', 'hidden_4')

@test_case(points=0.5, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'coverage', 'hidden_5')

@test_case(points=0.5, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'coverage', 'hidden_6')
