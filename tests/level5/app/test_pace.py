from functools import cache
from itertools import pairwise

import pytest

from level5.app.pace import IDLE_AFTER_SECONDS, IDLE_RATE, Blender, Pace, frame_seconds
from tests.level5.platformer.view.scenes import Watcher, scene, state, with_player

SPEED = 2


@pytest.mark.parametrize("rate", [60, 75, 144])
def test_a_runner_moves_the_same_distance_on_every_frame_of_any_display(rate):
    assert frame_seconds(rate) < 1 / rate
    watcher, blender, start, places = Watcher(), Blender(), state(), []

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


def test_an_idle_menu_is_drawn_seldom_a_touch_at_once_and_a_hidden_window_never():
    pace = Pace()
    assert pace.should_draw(IDLE_AFTER_SECONDS, is_busy=False)
    assert 0 < sum(pace.should_draw(1 / 60, is_busy=False) for _ in range(60)) <= IDLE_RATE
    assert all(pace.should_draw(1 / 60, is_busy=frame == 0) for frame in range(60))
    pace.is_hidden = True
    assert not pace.should_draw(1, is_busy=True)
