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

@test_case(points=1.5, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'small_class_test', 'hidden_1')

@test_case(points=1.5, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'small_class_test', 'hidden_2')

@test_case(points=1.0, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'small_class_test', 'hidden_3')

@test_case(points=1.0, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'small_class_test', 'hidden_4')

@test_case(points=1.0, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'small_class_test', 'hidden_5')

@test_case(points=1.0, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'small_class_test', 'hidden_6')
