"""What a match is started with, and how a game is timed."""

from enum import Enum
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

MAX_MINUTES = 60
MAX_EXTRA_SECONDS = 300

Level: TypeAlias = Annotated[int, Meta(ge=1, le=5)]
Minutes: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_MINUTES)]
Increment: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_EXTRA_SECONDS)]
MoveLimit: TypeAlias = Annotated[int, Meta(ge=3, le=MAX_EXTRA_SECONDS)]


class Timing(Enum):
    NONE = "none"
    TIMER = "timer"
    """One timer for the game, and a limit on each move."""
    CLOCK = "clock"
    """A clock for each player, with an increment."""


class Mode(Enum):
    OPEN = "open"
    """Everyone starts on the first page."""
    PAIRED = "paired"
    """Everyone starts at a board, and may then do as they like."""
    CUP = "cup"
    """Everyone plays one game, and then the match ends."""


class Pace(Struct, frozen=True, array_like=True):
    timing: Timing = Timing.NONE
    minutes: Minutes = 5
    move_limit: MoveLimit = 15
    increment: Increment = 3


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    time: Timing = Timing.NONE
    minutes: Minutes = 5
    move_limit: MoveLimit = 15
    """Seconds, under the game timer."""
    increment: Increment = 3
    """Seconds, on the players' clocks."""
    level: Level = 3
    mode: Mode = Mode.OPEN

    @property
    def pace(self) -> Pace:
        return Pace(self.time, self.minutes, self.move_limit, self.increment)
