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
