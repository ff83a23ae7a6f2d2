"""The hazards, one to a file. A new kind derives from `Hazard` and is listed here."""

from collections.abc import Iterable, Iterator
from typing import Final, TypeAlias, get_args

from level5.platformer.rules import tuning
from level5.platformer.rules.hazards.ball import Ball
from level5.platformer.rules.hazards.beam import Beam
from level5.platformer.rules.hazards.bounder import Bounder
from level5.platformer.rules.hazards.chaser import Chaser
from level5.platformer.rules.hazards.diamond import Diamond
from level5.platformer.rules.hazards.shard import Shard
from level5.platformer.rules.hazards.spike import Spike
from level5.platformer.rules.hazards.triangle import Triangle
from level5.platformer.rules.hazards.zigzag import Zigzag

AnyHazard: TypeAlias = Triangle | Ball | Spike | Beam | Bounder | Zigzag | Chaser | Shard | Diamond
HAZARD_KINDS: Final[tuple[type[AnyHazard], ...]] = get_args(AnyHazard)
_WIDEST: Final = max(tuning.BALL_RADII)

__all__ = [
    "HAZARD_KINDS",
    "AnyHazard",
    "Ball",
    "Beam",
    "Bounder",
    "Chaser",
    "Diamond",
    "Shard",
    "Spike",
    "Triangle",
    "Zigzag",
    "around",
    "beside",
]


def beside(hazards: Iterable[AnyHazard], x: int, reach: int) -> list[AnyHazard]:
    """A quick first sieve: those that may be within reach of `x`. A beam may be anywhere."""
    left, right = x - reach - _WIDEST, x + reach + _WIDEST
    return [hazard for hazard in hazards if left < hazard.x < right or type(hazard) is Beam]


def around(hazards: Iterable[AnyHazard], x: int, y: int, reach: int) -> Iterator[AnyHazard]:
    """Those that a powerup can meet, with their outline within reach of a point."""
    for hazard in beside(hazards, x, reach):
        its_x, its_y = hazard.nearest(x, y)
        if (its_x - x) ** 2 + (its_y - y) ** 2 < (reach + hazard.radius) ** 2 and hazard.tangible:
            yield hazard
