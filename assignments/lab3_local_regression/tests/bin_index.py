from otter.test_files import test_case

OK_FORMAT = False

name = "bin_index"
points = None

@test_case(points=0.5, hidden=False)
def test_three_bins(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'bin_index', 'three_bins')

@test_case(points=0.5, hidden=False)
def test_twelve_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'bin_index', 'twelve_points')

@test_case(points=0.5, hidden=False)
def test_fifteen_points(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'bin_index', 'fifteen_points')

@test_case(points=0.5, hidden=False)
def test_four_bins(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'bin_index', 'four_bins')
