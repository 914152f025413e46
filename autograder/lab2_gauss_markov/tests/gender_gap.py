from otter.test_files import test_case

OK_FORMAT = False

name = "gender_gap"
points = None

@test_case(points=0.5, hidden=False)
def test_twenty_workers(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'gender_gap', 'twenty_workers')

@test_case(points=0.5, hidden=False)
def test_women_earn_more(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'gender_gap', 'women_earn_more')

@test_case(points=0.5, hidden=False)
def test_forty_workers(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'gender_gap', 'forty_workers')

@test_case(points=0.5, hidden=False)
def test_all_workers(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'gender_gap', 'all_workers')

@test_case(points=1.0, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'gender_gap', 'hidden_1')

@test_case(points=1.0, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'gender_gap', 'hidden_2')

@test_case(points=1.0, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'gender_gap', 'hidden_3')

@test_case(points=1.0, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'gender_gap', 'hidden_4')

@test_case(points=0.5, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'gender_gap', 'hidden_5')

@test_case(points=0.5, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'gender_gap', 'hidden_6')
