from otter.test_files import test_case

OK_FORMAT = False

name = "wage_profiles"
points = None

@test_case(points=0.5, hidden=False)
def test_thirty_workers(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'wage_profiles', 'thirty_workers')

@test_case(points=0.5, hidden=False)
def test_forty_workers(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'wage_profiles', 'forty_workers')

@test_case(points=0.5, hidden=False)
def test_fifty_workers(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'wage_profiles', 'fifty_workers')

@test_case(points=0.5, hidden=False)
def test_all_workers(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'wage_profiles', 'all_workers')
