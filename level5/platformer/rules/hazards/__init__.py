"""The hazards, one to a file. A new kind derives from `Hazard` and is listed here."""

from typing import Final, TypeAlias, get_args

from level5.platformer.rules.hazards.ball import Ball
from level5.platformer.rules.hazards.beam import Beam
from level5.platformer.rules.hazards.bounder import Bounder
from level5.platformer.rules.hazards.chaser import Chaser
from level5.platformer.rules.hazards.shard import Shard
from level5.platformer.rules.hazards.spike import Spike
from level5.platformer.rules.hazards.triangle import Triangle
from level5.platformer.rules.hazards.zigzag import Zigzag

AnyHazard: TypeAlias = Triangle | Ball | Spike | Beam | Bounder | Zigzag | Chaser | Shard
HAZARD_KINDS: Final[tuple[type[AnyHazard], ...]] = get_args(AnyHazard)

__all__ = [
    "HAZARD_KINDS",
    "AnyHazard",
    "Ball",
    "Beam",
    "Bounder",
    "Chaser",
    "Shard",
    "Spike",
    "Triangle",
    "Zigzag",
]
