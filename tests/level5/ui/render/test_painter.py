import pytest

from level5.ui.render import palette
from level5.ui.render.painter import BOILS_PER_SECOND, FEET, Painter
from tests.support.recorder import Recorder


@pytest.fixture
def paint():
    return Recorder()


def boxes(paint):
    return [(x - w / 2, y - h / 2, w, h) for (x, y), (_, (w, h), _, _) in paint.quads]


def test_shifts_add_up_and_end_with_their_block(paint):
    with paint.shifted(3, 0), paint.shifted(1, -2):
        paint.rect(10, 10, 1, 1, palette.WHITE)
    paint.rect(10, 10, 1, 1, palette.WHITE)
    assert boxes(paint) == [(14, 8, 1, 1), (10, 10, 1, 1)]


def test_a_squashed_sprite_keeps_its_feet_in_place(paint):
    paint.sprite("dust", 100, 50, anchor=FEET)
    paint.sprite("dust", 100, 50, anchor=FEET, squash=0.5)
    assert boxes(paint) == [(96, 50, 8, 8), (94, 50, 12, 4)]


def test_aligned_text_is_the_same_text_moved(paint):
    width = paint.text("Ana", 100, 50, align="right")
    right_aligned = boxes(paint)
    paint.begin(0)
    paint.text("Ana", 100 - width, 50)
    assert boxes(paint) == right_aligned


def test_outlines_boil_with_the_clock(paint):
    def drawn_at(boils):
        paint.begin(boils / BOILS_PER_SECOND)
        paint.sprite("check", 0, 0)
        return paint.quads

    assert drawn_at(0.1) == drawn_at(0.9) != drawn_at(1.1)


@pytest.mark.parametrize(("width", "height"), [(0, 5), (5, 0.4), (-5, -5)])
def test_what_has_no_area_is_not_drawn(paint, width, height):
    paint.rect(0, 0, width, height, palette.WHITE)
    paint.tile("fair_floor", 0, 0, width, height)
    paint.sprite("check", 0, 0, scale=0)
    assert paint.quads == []


def test_a_cached_drawing_is_made_again_only_when_it_would_differ():
    paint, calls = Painter(), []

    def draw(paint, x):
        calls.append(x)
        paint.sprite("diamond", x, 0)

    def frame(x, seconds=0, shift=0, swaps=()):
        fresh = Painter()
        for each in (paint, fresh):
            each.begin(seconds)
            each.swap_colours(dict(swaps))
            with each.shifted(shift, 0):
                each.cached(draw, x)
        assert paint.batches == fresh.batches

    frame(1)
    calls.clear()
    frame(1)
    assert len(calls) == 1  # by the fresh painter alone
    frame(2)
    frame(2, seconds=0.3)
    frame(2, seconds=0.3, shift=5)
    frame(2, seconds=0.3, shift=5, swaps=palette.FOR_COLOUR_BLIND)


def test_a_camera_ends_with_its_block_even_if_that_raises(paint):
    with pytest.raises(KeyError), paint.camera(zoom=2):
        paint.sprite("no such sprite", 0, 0)
    assert paint.batches[-1][0] == paint.batches[0][0]
