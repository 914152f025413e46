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

@test_case(points=0.75, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'class_size_test', 'hidden_1')

@test_case(points=0.75, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'class_size_test', 'hidden_2')

@test_case(points=0.75, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'class_size_test', 'hidden_3')

@test_case(points=0.75, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'class_size_test', 'hidden_4')

@test_case(points=0.75, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'class_size_test', 'hidden_5')

@test_case(points=0.75, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'class_size_test', 'hidden_6')
