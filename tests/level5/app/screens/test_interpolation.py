from functools import cache
from itertools import pairwise

import pytest

from level5.app.screens.match.timing import TickInterpolator
from level5.app.window.window import frame_seconds
from tests.level5.platformer.view.scenes import Watcher, scene, state, with_player

SPEED = 2


@pytest.mark.parametrize("rate", [60, 75, 144])
def test_a_runner_moves_the_same_distance_on_every_frame_of_any_display(rate):
    assert frame_seconds(rate) < 1 / rate
    watcher, interpolator, start, places = Watcher(), TickInterpolator(), state(), []

    @cache
    def at(tick):
        return with_player(state(phase_ticks=200 + tick), x=100 + SPEED * tick)

    for frame in range(rate // 2):
        now = 0.004 + frame / rate
        tick = int(now * 60)
        blend = interpolator.blend(tick, tick / 60, now)
        watcher.show(scene(at(tick), at(tick - 1), blend=blend), 1 / rate)
        places.append(watcher.view._interpolation.feet(start.players[0])[0])
    steps = [after - before for before, after in pairwise(places)]
    assert steps == pytest.approx([SPEED * 60 / rate] * len(steps))
