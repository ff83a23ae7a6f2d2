"""What the players choose before a match."""

from enum import Enum
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from minigames.follow_my_lead.rules.tuning import LONGEST, SHORTEST

MOST_POINTS = 9

Length: TypeAlias = Annotated[int, Meta(ge=SHORTEST, le=LONGEST)]
Points: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_POINTS)]


class Mode(Enum):
    DUEL = "duel"
    SHUFFLE = "shuffle"
    """The duel, with random modifiers."""
    MARATHON = "marathon"
    SPRINT = "sprint"
    """A few laps for points, from which nobody drops out."""
    LEAD = "lead"
    FOLLOW = "follow"

    @property
    def is_drill(self) -> bool:
        """Whether one player leads every round."""
        return self in (Mode.LEAD, Mode.FOLLOW)

    @property
    def shuffles(self) -> bool:
        return self in (Mode.SHUFFLE, Mode.MARATHON, Mode.SPRINT)

    @property
    def grows_each_lap(self) -> bool:
        return self in (Mode.MARATHON, Mode.SPRINT)


class Level(Enum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    mode: Mode = Mode.DUEL
    level: Level = Level.NORMAL
    """Of the CPU players."""
    points: Points = 3
    """That win a duel. With three or more players, the lives of each."""
    length: Length = SHORTEST
    """Of the first sequence."""
    answer_seconds: Annotated[int, Meta(ge=5, le=7)] = 5
    """For the shortest sequence."""
    diagonals: bool = False
