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
