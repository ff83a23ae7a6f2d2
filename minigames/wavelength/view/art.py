"""The dial's parts, which are too exact to draw by hand. Each turns about its middle, the hub."""

import math
from collections.abc import Callable
from functools import cache

from level5.views import Sprite
from minigames.wavelength.rules.dial import SPAN, UPRIGHT, ZONES, zone_of
from minigames.wavelength.view.style import RADIUS

RIM = 10

_DITHER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
_ZONE_LETTERS = dict(zip(ZONES, "gy1", strict=True))
_RAY = 100

_Shader = Callable[[float, float, float], str]
"""From a radius, one of the rules' angles and a threshold for dithering, to a palette letter."""


@cache
def face(radius: int = RADIUS, pixel: int = 2) -> Sprite:
    def shade(far: float, angle: float, threshold: float) -> str:
        return "l" if far < radius * 0.3 * (0.6 + threshold) else "w"

    return _fan(f"face {radius}", radius, radius, pixel, shade)


@cache
def zones(radius: int = RADIUS) -> Sprite:
    """Upright. The outermost takes the coat, since the palette has no orange."""

    def shade(far: float, angle: float, threshold: float) -> str:
        return _ZONE_LETTERS.get(zone_of(round(angle), UPRIGHT), ".")

    return _fan(f"zones {radius}", radius, radius // 4 + 1, 1, shade)


@cache
def shutter() -> Sprite:
    def shade(far: float, angle: float, threshold: float) -> str:
        if far * math.sin(math.pi * angle / SPAN) < 4 and angle < UPRIGHT:
            return "Y"
        if far > RADIUS - 12:
            return "i" if far < RADIUS - 10 else "p"
        is_lit_ray = (angle + _RAY / 2) // _RAY % 2
        glow = 1.9 - 2.2 * far / RADIUS + threshold
        return "n123p"[min(3, max(0, int(glow))) + int(is_lit_ray)]

    return _fan("shutter", RADIUS + 2, RADIUS + 2, 2, shade)


@cache
def rim() -> Sprite:
    def shade(far: float, angle: float, threshold: float) -> str:
        out = far - RADIUS
        from_mark = abs((angle + 50) % 100 - 50) * far * math.pi / SPAN
        if out < -2:
            return "."
        if out < 0 or out > RIM - 2:
            return "k"
        return "u" if from_mark < 1.3 and out < 5 else "y" if out > RIM - 4 else "Y"

    return _fan("rim", RADIUS + RIM, RADIUS + RIM, 2, shade)


@cache
def needle(length: int, width: int, least_half: int = 1) -> Sprite:
    """Upright, in a player's coat."""
    rows = []
    for far in range(length):
        half = max(least_half, round(width / 2 * min(1.0, 2 - 2 * far / length)))
        rows.append(("1" * half + "2" * half).center(width, "."))
    grid = (*reversed(rows), *["." * width] * length)
    return Sprite(f"wavelength needle {length} {width}", (grid,), pixel=1, outlined=True)


def _fan(name: str, radius: int, half_width: int, pixel: int, shade: _Shader) -> Sprite:
    def letter(column: int, row: int) -> str:
        x, y = (column + 0.5) * pixel, (row + 0.5) * pixel
        if (far := math.hypot(x, y)) > radius:
            return "."
        return shade(far, math.atan2(y, -x) * SPAN / math.pi, _DITHER[row % 4][column % 4] / 16)

    columns, rows = range(-(half_width // pixel), half_width // pixel), range(radius // pixel)
    top = ["".join(letter(column, row) for column in columns) for row in reversed(rows)]
    return Sprite(f"wavelength {name}", ((*top, *["." * len(columns)] * len(rows)),), pixel)
