from otter.test_files import test_case

OK_FORMAT = False

name = "small_class_test"
points = None

@test_case(points=0.5, hidden=False)
def test_twenty_districts(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'small_class_test', 'twenty_districts')

@test_case(points=0.5, hidden=False)
def test_negative_gap(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'small_class_test', 'negative_gap')

@test_case(points=0.5, hidden=False)
def test_higher_cutoff(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'small_class_test', 'higher_cutoff')

@test_case(points=0.5, hidden=False)
def test_all_districts(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'small_class_test', 'all_districts')
