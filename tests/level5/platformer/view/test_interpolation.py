from itertools import pairwise

import pytest

from level5.platformer.view.interpolation import SNAP_DISTANCE, Interpolation
from tests.level5.platformer.view.scenes import FRAME, scene, state, with_player


def tick(number, x, y=24, **changes):
    return with_player(state(phase_ticks=number), x=x, y=y, **changes)


def follow(scenes, seconds=FRAME):
    interpolation = Interpolation()
    for each in scenes:
        interpolation.update(each, seconds)
        yield interpolation.feet(each.predicted.players[0])


@pytest.mark.parametrize("hertz", [24, 60, 75, 144])
def test_a_steady_run_is_steady_at_any_frame_rate(hertz):
    ticks = [tick(number, 100 + 3 * number) for number in range(62)]
    times = [divmod(frame * 60 / hertz, 1) for frame in range(hertz)]
    scenes = [scene(ticks[int(n) + 1], ticks[int(n)], blend=blend) for n, blend in times]
    steps = [b[0] - a[0] for a, b in pairwise(follow(scenes, 1 / hertz))]
    assert steps == pytest.approx([180 / hertz] * len(steps))


@pytest.mark.parametrize("ticks_on", [0, 1, 2])
def test_a_rollback_is_eased_into_place_within_a_few_frames(ticks_on):
    corrected = [scene(tick(n, 130), tick(n - 1, 130)) for n in range(10 + ticks_on, 30)]
    xs = [x for x, _ in follow([scene(tick(10, 100), tick(9, 100)), *corrected])]
    assert all(0 <= b - a < 10 for a, b in pairwise(xs))
    assert xs[10] == pytest.approx(130, abs=1)


def test_a_jump_in_a_tick_that_no_frame_saw_is_not_taken_for_a_rollback():
    jumped = scene(tick(12, 100, 34, grounded=False), tick(11, 100, 29, grounded=False))
    assert list(follow([scene(tick(10, 100), tick(9, 100)), jumped]))[-1] == (100, 34)


def test_a_far_correction_is_shown_at_once():
    far = 101 + SNAP_DISTANCE
    scenes = [scene(tick(10, 100), tick(9, 100)), scene(tick(11, far), tick(10, far))]
    assert list(follow(scenes))[-1] == (far, 24)


def test_a_return_does_not_slide_across_the_stage():
    assert list(follow([scene(tick(11, 320), tick(10, 20), blend=0.5)])) == [(320, 24)]


def test_easing_never_draws_a_character_inside_its_platform():
    guessed = scene(tick(10, 100, 50, grounded=False), tick(9, 100, 55, grounded=False))
    assert list(follow([guessed, scene(tick(11, 100, 72), tick(10, 100, 72))]))[-1] == (100, 72)


def test_easing_never_draws_a_character_inside_the_floor():
    falling = [tick(n, 100, max(25, 60 - 18 * (n - 10)), grounded=False) for n in range(10, 14)]
    scenes = [scene(tick(10, 100), tick(9, 100)), *(scene(b, a) for a, b in pairwise(falling))]
    assert min(y for _, y in follow(scenes)) == 24
