from otter.test_files import test_case

OK_FORMAT = False

name = "rejection_rates"
points = None

@test_case(points=0.5, hidden=False)
def test_seven_samples(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejection_rates', 'seven_samples')

@test_case(points=0.5, hidden=False)
def test_samples_of_nine(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejection_rates', 'samples_of_nine')

@test_case(points=0.5, hidden=False)
def test_samples_of_seven(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejection_rates', 'samples_of_seven')

@test_case(points=0.5, hidden=False)
def test_samples_of_five(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejection_rates', 'samples_of_five')
