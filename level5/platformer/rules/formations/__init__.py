"""Formations: authored flights of diamonds, which have the stage to themselves."""

from functools import cache
from typing import Annotated, Final

from msgspec import Meta, Struct

from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Timer
from level5.platformer.rules.formations.paths import TICKS, Path
from level5.platformer.rules.formations.patterns import GRADES

PATTERNS: Final = tuple(pattern for grade in GRADES for pattern in grade)

__all__ = ["GRADES", "PATTERNS", "Formation"]


class Formation(Struct, frozen=True, array_like=True):
    """One showing of a pattern."""

    pattern: Annotated[int, Meta(ge=0, lt=len(PATTERNS))]
    mirrored: bool = False
    speed_percent: Annotated[
        int, Meta(ge=tuning.FORMATION_SPEED_PERCENTS[0], le=tuning.FORMATION_SPEED_PERCENTS[-1])
    ] = 100
    start_ticks: Timer = 0
    """The tick of play at which it is announced."""

    @property
    def name(self) -> str:
        return PATTERNS[self.pattern].__name__.replace("_", " ").capitalize()

    @property
    def paths(self) -> tuple[Path, ...]:
        """One for each diamond, before any mirroring."""
        return _paths(self.pattern)

    @property
    def ticks(self) -> int:
        """Its length, with the announcement."""
        return tuning.FORMATION_WARNING_TICKS + self.ticks_until(TICKS)

    @property
    def end_ticks(self) -> int:
        return self.start_ticks + self.ticks

    def ticks_until(self, pattern_ticks: int) -> int:
        """How long it takes, at this speed, to get that far into its pattern."""
        return -(-pattern_ticks * 100 // self.speed_percent)


@cache
def _paths(pattern: int) -> tuple[Path, ...]:
    return tuple(PATTERNS[pattern]())
