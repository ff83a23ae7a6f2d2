"""Marks that several layers share. Points are complex numbers, x + yj."""

import cmath
import math

from level5.views import WIDTH, Painter, palette, sprite_library

WARNING_TINT = palette.mix(palette.HAZARD, palette.WHITE, 0.45)

_CHEVRONS = 3
_METER_WIDTH = 22
_EDGING = 6
_SIGHT_SPACING = 12


def heading(vx: float, vy: float) -> tuple[bool, float]:
    """The flip and the angle that point a sprite along a way, upright where it can be."""
    if vx < 0:
        return True, math.degrees(math.atan2(-vy, -vx))
    return False, math.degrees(math.atan2(vy, vx))


def inside_walls(x: float, sprite: str, stretch: float = 1, angle: float = 0) -> float:
    """The nearest place to `x` at which the whole of a sprite shows, outline and rim included."""
    art, turn = sprite_library()[sprite], math.radians(angle)
    across = abs(math.cos(turn)) * (art.width + _EDGING) * stretch
    half = (across + abs(math.sin(turn)) * (art.height + _EDGING)) / 2
    return min(max(x, half), WIDTH - half)


def circle(
    centre: complex, radius: float, count: int, turn: float = 0
) -> list[tuple[float, float]]:
    points = (centre + cmath.rect(radius, math.tau * (n / count + turn)) for n in range(count))
    return [(point.real, point.imag) for point in points]


def draw_chevrons(paint: Painter, start: complex, way: complex, clock: float) -> None:
    """They march from `start`, to show the way that something will go."""
    flip, angle = heading(way.real, way.imag)
    for chevron in range(_CHEVRONS):
        along = (chevron + clock * 3 % 1) / _CHEVRONS
        at = start + cmath.rect(16 + 36 * along, cmath.phase(way))
        x, y, alpha = at.real, at.imag, 1.6 - 1.5 * along
        paint.sprite("chevron", x, y, flip=flip, angle=angle, tint=WARNING_TINT, alpha=alpha)


def draw_sights(
    paint: Painter, start: complex, prey: complex, wound: float, dot: str = "dot"
) -> None:
    """A dotted line grows towards someone, and brackets close on them."""
    dots = max(1, int(abs(prey - start) / _SIGHT_SPACING))
    line = (start + (prey - start) * n / dots for n in range(int(dots * min(1, 2 * wound))))
    paint.stamp(dot, [(at.real, at.imag) for at in line], tint=WARNING_TINT)
    draw_brackets(paint, prey, 13 + 14 * (1 - wound) ** 2, WARNING_TINT)


def draw_brackets(paint: Painter, centre: complex, reach: float, tint: palette.Colour) -> None:
    for quarter in range(4):
        at = centre + reach * (1 + 1j) * 1j**quarter
        paint.sprite("sight", at.real, at.imag, angle=90 * quarter, tint=tint)


def draw_running_strip(paint: Painter, name: str, bottom: int, height: int, run: float) -> None:
    """Across the stage and past any shake. It slides whole: each `scroll` would be painted anew."""
    period = sprite_library()[name].width
    paint.tile(name, run % period - 2 * period, bottom, WIDTH + 3 * period, height)


def draw_meter(paint: Painter, x: float, y: float, share: float, colour: palette.Colour) -> None:
    """A small bar, centred on x."""
    left = round(x) - _METER_WIDTH // 2
    paint.rect(left - 1, y - 1, _METER_WIDTH + 2, 5, palette.INK)
    paint.rect(left, y, _METER_WIDTH, 3, palette.SLATE)
    paint.rect(left, y, round(_METER_WIDTH * share), 3, colour)
