from otter.test_files import test_case

OK_FORMAT = False

name = "confidence_band"
points = None

@test_case(points=0.25, hidden=False)
def test_level_90(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'confidence_band', 'level_90')

@test_case(points=0.25, hidden=False)
def test_level_95(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'confidence_band', 'level_95')

@test_case(points=0.25, hidden=False)
def test_level_99(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'confidence_band', 'level_99')

@test_case(points=0.25, hidden=False)
def test_level_68(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'confidence_band', 'level_68')
