from otter.test_files import test_case

OK_FORMAT = False

name = "wage_spread_ratios"
points = None

@test_case(points=0.5, hidden=False)
def test_twenty_five_workers(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'wage_spread_ratios', 'twenty_five_workers')

@test_case(points=0.5, hidden=False)
def test_higher_cutoff(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'wage_spread_ratios', 'higher_cutoff')

@test_case(points=0.5, hidden=False)
def test_fifty_workers(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'wage_spread_ratios', 'fifty_workers')

@test_case(points=0.5, hidden=False)
def test_all_workers(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'wage_spread_ratios', 'all_workers')

@test_case(points=1.0, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'wage_spread_ratios', 'hidden_1')

@test_case(points=1.0, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'wage_spread_ratios', 'hidden_2')

@test_case(points=1.0, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'wage_spread_ratios', 'hidden_3')

@test_case(points=1.0, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'wage_spread_ratios', 'hidden_4')

@test_case(points=0.5, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'wage_spread_ratios', 'hidden_5')

@test_case(points=0.5, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'wage_spread_ratios', 'hidden_6')
