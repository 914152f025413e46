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
