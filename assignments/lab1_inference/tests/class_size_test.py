from otter.test_files import test_case

OK_FORMAT = False

name = "class_size_test"
points = None

@test_case(points=0.25, hidden=False)
def test_twenty_districts(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'class_size_test', 'twenty_districts')

@test_case(points=0.25, hidden=False)
def test_less_not_robust(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'class_size_test', 'less_not_robust')

@test_case(points=0.25, hidden=False)
def test_less_robust(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'class_size_test', 'less_robust')

@test_case(points=0.25, hidden=False)
def test_greater_robust(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'class_size_test', 'greater_robust')

@test_case(points=0.25, hidden=False)
def test_greater_not_robust(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'class_size_test', 'greater_not_robust')

@test_case(points=0.25, hidden=False)
def test_all_districts(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'class_size_test', 'all_districts')
