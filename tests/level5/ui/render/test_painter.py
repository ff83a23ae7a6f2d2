import pytest
from PIL import Image

from level5.ui.render import atlas, palette
from level5.ui.render.painter import BOILS_PER_SECOND, FEET, QUAD, Painter


@pytest.fixture
def paint():
    return Painter()


def boxes(paint):
    return [quad[:4] for quad in QUAD.iter_unpack(paint.quads)]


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


@pytest.mark.parametrize("size", [(10, 10), (11, 47), (300, 21)])
def test_a_panel_covers_its_rectangle_exactly_once(paint, size):
    paint.panel(7, 9, *size)
    units = [
        (x, y)
        for left, bottom, width, height in (map(int, box) for box in boxes(paint))
        for x in range(left, left + width)
        for y in range(bottom, bottom + height)
    ]
    assert sorted(units) == [(7 + x, 9 + y) for x in range(size[0]) for y in range(size[1])]


def test_outlines_boil_with_the_clock(paint):
    def drawn_at(boils):
        paint.begin(boils / BOILS_PER_SECOND)
        paint.sprite("check", 0, 0)
        return bytes(paint.quads)

    assert drawn_at(0.1) == drawn_at(0.9) != drawn_at(1.1)


def test_a_full_atlas_starts_afresh_and_text_follows(paint):
    paint.sprite("check", 0, 0)
    paint.text("Ana", 0, 0)
    paint.atlas.add("too much", Image.new("RGBA", (atlas.SIZE, atlas.SIZE)))
    paint.begin(0)
    fresh = Painter()
    for painter in (paint, fresh):
        painter.text("Ana", 0, 0)
    assert (paint.quads, paint.atlas.uploads) == (fresh.quads, fresh.atlas.uploads)


def test_swapped_colours_reach_rectangles_text_and_sprites_already_drawn(paint):
    def texels():
        paint.atlas.uploads.clear()
        paint.begin(0)
        paint.rect(0, 0, 1, 1, palette.GREEN)
        paint.text("a", 0, 0, palette.GREEN)
        paint.sprite("check", 0, 0)
        return bytes(paint.quads) + b"".join(texels for _, texels in paint.atlas.uploads)

    assert texels().count(bytes(palette.GREEN)) > 2
    paint.swap_colours(palette.FOR_COLOUR_BLIND)
    swapped = texels()
    assert swapped.count(bytes(palette.FOR_COLOUR_BLIND[palette.GREEN])) > 2
    assert bytes(palette.GREEN) not in swapped
