"""Keeps whatever rests on a moving part in touch with it, wherever that part is drawn.

After a rollback a seesaw and its rider are eased apart, each by its own correction. So a rider's
height is not eased at all, but read off the part as this frame shows it. Lengths are in canvas
units, and points are complex numbers, x + yj.
"""

from collections.abc import Iterable

from msgspec import Struct

_CONTACT = 1.0
"""Closer than this to a part, something rests on it."""


class Top(Struct, frozen=True):
    """The upper edge of a platform or a crate."""

    middle: float
    y: float
    half_width: float
    slope: float = 0
    depth: float = 0
    """How far down it has sides. A platform has none."""


class Shape(Struct, frozen=True):
    half_width: float
    reach: float
    """How far past an edge its middle can be while it still stands."""
    height: float
    radius: float = 0
    """A ball's. On a slope, its lowest point is clear of the surface."""
    give: float = _CONTACT
    """How far the rules may leave it sunk after a hard landing."""


class Part(Struct, frozen=True):
    previous: Top
    predicted: Top
    drawn: Top


def clearance(foot: complex, shape: Shape, top: Top) -> float:
    """How far a shape, with the middle of its underside at `foot`, is above a top."""
    if not top.slope:
        return foot.imag - top.y
    corner = foot.real - top.middle + (shape.half_width if top.slope > 0 else -shape.half_width)
    along = min(max(corner, -top.half_width), top.half_width)
    return foot.imag - top.y - top.slope * along - shape.radius * (abs(1 + 1j * top.slope) - 1)


def rested(
    drawn: complex,
    previous: complex,
    predicted: complex,
    shape: Shape,
    parts: Iterable[Part],
    blend: float,
) -> complex:
    """Move a foot from where it would be `drawn`, to bear on each part as it does in the rules."""
    for part in parts:
        reach, across = part.drawn.half_width + shape.reach, predicted.real - part.predicted.middle
        gap = clearance(predicted, shape, part.predicted)
        if abs(across) <= reach and -shape.give <= gap <= _CONTACT:
            fall = (1 - blend) * max(0, clearance(previous, shape, part.previous))
            middle = part.drawn.middle
            # Both are drawn at whole units, and rounded apart they would shimmer.
            along = round(min(max(drawn.real - middle, -reach), reach))
            drawn = complex(middle + along, drawn.imag)
            drawn += 1j * (fall - clearance(drawn, shape, part.drawn))
        elif gap > 0:
            if abs(drawn.real - part.drawn.middle) <= reach:
                drawn -= 1j * min(0, clearance(drawn, shape, part.drawn))
        elif part.drawn.depth:
            drawn = _beside(drawn, across, shape, part.drawn)
    return drawn


def _beside(drawn: complex, across: float, shape: Shape, crate: Top) -> complex:
    """No further into a crate's side than the rules have it, which is `across` from its middle."""
    least = min(abs(across), crate.half_width + shape.half_width + shape.radius)
    is_level = -crate.depth - shape.height < drawn.imag - crate.y < 0
    if is_level and abs(drawn.real - crate.middle) < least:
        return complex(crate.middle + (least if across > 0 else -least), drawn.imag)
    return drawn
