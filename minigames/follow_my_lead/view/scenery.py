"""The hall: wall, curtains, lights, floor and crowd. None of it knows of the match."""

import math

from level5.views import FEET, HEIGHT, WIDTH, Painter, palette

BEATS_PER_SECOND = 2
"""The tempo of the song."""
FLOOR_Y = 82
"""Where feet stand."""
APRON_TOP = 72
TOP_BAR_BOTTOM = 338

_FLOOR_ROWS = ((72, 12), (84, 10), (94, 8))
_WALL_BOTTOM = 102
_CURTAIN_WIDTH = 84
_BEAM_SLICE = 4
_GLOWS = (palette.PINK, palette.BLUE, palette.PURPLE, palette.GOLD)


def draw_hall(paint: Painter, clock: float) -> None:
    beat = int(clock * BEATS_PER_SECOND)
    paint.rect(0, 0, WIDTH, HEIGHT, palette.NIGHT)
    paint.tile("follow_bricks", 0, _WALL_BOTTOM, WIDTH, HEIGHT - _WALL_BOTTOM, alpha=0.45)
    _draw_floor(paint, clock)
    for side, colour in ((-1, palette.PINK), (1, palette.BLUE)):
        edge = WIDTH // 2 + side * (WIDTH - _CURTAIN_WIDTH) // 2
        box = edge - _CURTAIN_WIDTH // 2, _WALL_BOTTOM - 4, _CURTAIN_WIDTH, HEIGHT
        paint.tile("follow_curtain", *box, tint=palette.MIST)
        aim = WIDTH / 2 + side * (90 + 110 * math.sin(clock * 0.7 + side))
        _draw_beam(paint, (edge, 306), (aim, _WALL_BOTTOM - 8), colour, 0.09)
        paint.rect(edge - 1, 312, 2, 26, palette.INK)
        paint.sprite("follow_mirror_ball", edge, 302, frame=int(clock * 3))
        paint.sprite("follow_speaker", edge, FLOOR_Y + 4, frame=beat, anchor=FEET)
    paint.tile("follow_valance", 0, TOP_BAR_BOTTOM - 14, WIDTH, 14)


def draw_spotlight(paint: Painter, x: float) -> None:
    _draw_beam(paint, (x, 230), (x, FLOOR_Y), palette.WHITE, 0.13)
    paint.sprite("follow_pool", x, FLOOR_Y, alpha=0.35)


def draw_crowd(paint: Painter, clock: float, *, is_roaring: bool) -> None:
    frame = int(clock * BEATS_PER_SECOND * (2 if is_roaring else 1))
    paint.tile("follow_crowd", 0, 15 if is_roaring else 11, WIDTH, 32, frame=frame)


def _draw_floor(paint: Painter, clock: float) -> None:
    paint.rect(0, 0, WIDTH, _WALL_BOTTOM, palette.INK)
    for row, (bottom, height) in enumerate(_FLOOR_ROWS):
        width = 48 - 4 * row
        for column in range(-8, 8):
            glow = max(0.0, math.sin(clock * 1.6 + column * 2.1 + row * 4.0))
            base = palette.DUSK if (row + column) % 2 else palette.SLATE
            colour = palette.mix(base, _GLOWS[(column + 2 * row) % len(_GLOWS)], 0.55 * glow)
            paint.rect(WIDTH // 2 + column * width + 1, bottom, width - 2, height - 2, colour)
    paint.rect(0, 0, WIDTH, APRON_TOP - 2, palette.NIGHT)
    paint.rect(0, APRON_TOP - 3, WIDTH, 2, palette.GOLD)
    paint.stamp("star", [(x, APRON_TOP - 2) for x in range(10, WIDTH, 20)], frame=2)


def _draw_beam(
    paint: Painter,
    lamp: tuple[float, int],
    spot: tuple[float, int],
    colour: palette.Colour,
    alpha: float,
) -> None:
    (lamp_x, top), (spot_x, bottom) = lamp, spot
    for y in range(bottom, top, _BEAM_SLICE):
        share = (top - y) / (top - bottom)
        half = round(2 + 20 * share) * 2
        x = lamp_x + (spot_x - lamp_x) * share
        paint.rect(x - half, y, 2 * half, _BEAM_SLICE, colour, alpha)
