"""The hazards, one to a file. A new kind derives from `Hazard` and is listed here."""

from typing import Final, TypeAlias

from level5.platformer.rules.hazards.ball import Ball
from level5.platformer.rules.hazards.triangle import Triangle

AnyHazard: TypeAlias = Triangle | Ball
HAZARD_KINDS: Final[tuple[type[AnyHazard], ...]] = (Triangle, Ball)

__all__ = ["HAZARD_KINDS", "AnyHazard", "Ball", "Triangle"]
