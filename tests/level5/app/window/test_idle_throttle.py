from level5.app.window.window import IDLE_AFTER_SECONDS, IDLE_RATE, IdleThrottle


def test_an_idle_menu_gets_few_frames_that_lose_no_time_and_a_touch_brings_all_back():
    pace = IdleThrottle()
    assert pace.step(IDLE_AFTER_SECONDS, is_busy=False)
    frames = list(filter(None, (pace.step(1 / 64, is_busy=False) for _ in range(64))))
    assert (len(frames), sum(frames)) == (IDLE_RATE, 1)
    assert all(pace.step(1 / 60, is_busy=frame == 0) for frame in range(60))
