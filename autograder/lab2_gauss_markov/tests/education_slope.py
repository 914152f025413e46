from otter.test_files import test_case

OK_FORMAT = False

name = "education_slope"
points = None

@test_case(points=0.5, hidden=False)
def test_twenty_workers(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'education_slope', 'twenty_workers')

@test_case(points=0.5, hidden=False)
def test_thirty_workers(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'education_slope', 'thirty_workers')

@test_case(points=0.5, hidden=False)
def test_fifty_workers(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'education_slope', 'fifty_workers')

@test_case(points=0.5, hidden=False)
def test_all_workers(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'education_slope', 'all_workers')

@test_case(points=1.0, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'education_slope', 'hidden_1')

@test_case(points=1.0, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'education_slope', 'hidden_2')

@test_case(points=0.5, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'education_slope', 'hidden_3')

@test_case(points=0.5, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'education_slope', 'hidden_4')

@test_case(points=0.5, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'education_slope', 'hidden_5')

@test_case(points=0.5, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'education_slope', 'hidden_6')
