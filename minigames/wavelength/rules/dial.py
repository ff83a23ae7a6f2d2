"""The dial: its angles, its zones, and a needle as a seat's 16 bits.

Angles are in tenths of a degree, from 0 at the left end to `SPAN` at the right.
"""

from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Meta

SPAN = 1800
UPRIGHT = SPAN // 2
LOWEST_TARGET = 100
HIGHEST_TARGET = 1700

Angle: TypeAlias = Annotated[int, Meta(ge=0, le=SPAN)]

_ANGLE_BITS = 11
_STAMPS = 31


class Zone(NamedTuple):
    reach: int
    """How far from the target it ends. The edge is inside."""
    points: int
    word: str


ZONES = (Zone(25, 5, "Perfect!"), Zone(75, 3, "Great!"), Zone(125, 1, "Good!"))
MISS = Zone(SPAN, 0, "Miss")


def zone_of(angle: int, target: int) -> Zone:
    return next((zone for zone in ZONES if abs(angle - target) <= zone.reach), MISS)


def clamp(angle: int) -> int:
    return min(SPAN, max(0, angle))


def to_buttons(angle: int, deal: int) -> int:
    """Stamped with the deal, so that what a seat still holds from the last one moves nothing."""
    return _stamp(deal) << _ANGLE_BITS | angle


def from_buttons(buttons: int, deal: int) -> int | None:
    stamp, angle = divmod(buttons, 1 << _ANGLE_BITS)
    return clamp(angle) if stamp == _stamp(deal) else None


def _stamp(deal: int) -> int:
    """Never 0, which is what a seat holds when nobody is at it."""
    return deal % _STAMPS + 1
