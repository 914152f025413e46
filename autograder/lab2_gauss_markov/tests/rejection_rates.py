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

@test_case(points=1.5, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejection_rates', 'hidden_1')

@test_case(points=1.5, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejection_rates', 'hidden_2')

@test_case(points=1.5, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejection_rates', 'hidden_3')

@test_case(points=1.5, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejection_rates', 'hidden_4')

@test_case(points=1.0, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejection_rates', 'hidden_5')

@test_case(points=1.0, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'rejection_rates', 'hidden_6')
