from otter.test_files import test_case

OK_FORMAT = False

name = "confidence_interval"
points = None

@test_case(points=0.5, hidden=False)
def test_ninety_five_percent(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'confidence_interval', 'ninety_five_percent')

@test_case(points=0.5, hidden=False)
def test_ninety_percent(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'confidence_interval', 'ninety_percent')

@test_case(points=0.5, hidden=False)
def test_ninety_nine_percent(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'confidence_interval', 'ninety_nine_percent')

@test_case(points=0.5, hidden=False)
def test_unusual_level(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'confidence_interval', 'unusual_level')

@test_case(points=1.0, hidden=True)
def test_hidden_1(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'confidence_interval', 'hidden_1')

@test_case(points=1.0, hidden=True)
def test_hidden_2(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'confidence_interval', 'hidden_2')

@test_case(points=0.5, hidden=True)
def test_hidden_3(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'confidence_interval', 'hidden_3')

@test_case(points=0.5, hidden=True)
def test_hidden_4(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'confidence_interval', 'hidden_4')

@test_case(points=0.5, hidden=True)
def test_hidden_5(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'confidence_interval', 'hidden_5')

@test_case(points=0.5, hidden=True)
def test_hidden_6(env):
    from econlab_kit.otter_bridge import verify
    verify(env, 'confidence_interval', 'hidden_6')
