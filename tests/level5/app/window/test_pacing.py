from functools import cache
from itertools import pairwise

import pytest

from level5.app.window.pacing import (
    IDLE_AFTER_SECONDS,
    IDLE_RATE,
    IdleThrottle,
    TickInterpolator,
    frame_seconds,
)
from tests.level5.platformer.view.scenes import Watcher, scene, state, with_player

SPEED = 2


@pytest.mark.parametrize("rate", [60, 75, 144])
def test_a_runner_moves_the_same_distance_on_every_frame_of_any_display(rate):
    assert frame_seconds(rate) < 1 / rate
    watcher, blender, start, places = Watcher(), TickInterpolator(), state(), []

    @cache
    def at(tick):
        return with_player(state(phase_ticks=200 + tick), x=100 + SPEED * tick)

    for frame in range(rate // 2):
        now = 0.004 + frame / rate
        tick = int(now * 60)
        blend = blender.blend(tick, tick / 60, now)
        watcher.show(scene(at(tick), at(tick - 1), blend=blend), 1 / rate)
        places.append(watcher.view._motion.feet(start.players[0])[0])
    steps = [after - before for before, after in pairwise(places)]
    assert steps == pytest.approx([SPEED * 60 / rate] * len(steps))


def test_an_idle_menu_gets_few_frames_that_lose_no_time_and_a_touch_brings_all_back():
    pace = IdleThrottle()
    assert pace.step(IDLE_AFTER_SECONDS, is_busy=False)
    frames = list(filter(None, (pace.step(1 / 64, is_busy=False) for _ in range(64))))
    assert (len(frames), sum(frames)) == (IDLE_RATE, 1)
    assert all(pace.step(1 / 60, is_busy=frame == 0) for frame in range(60))
