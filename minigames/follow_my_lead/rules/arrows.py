"""The eight moves, and what each modifier makes of a sequence of them."""

from enum import Enum, IntEnum
from typing import TypeAlias


class Arrow(IntEnum):
    """Clockwise, in eighths of a turn."""

    UP = 0
    UP_RIGHT = 1
    RIGHT = 2
    DOWN_RIGHT = 3
    DOWN = 4
    DOWN_LEFT = 5
    LEFT = 6
    UP_LEFT = 7

    @property
    def is_diagonal(self) -> bool:
        return self % 2 == 1

    @property
    def opposite(self) -> "Arrow":
        return self.turned(4)

    def turned(self, eighths: int) -> "Arrow":
        return Arrow((self + eighths) % len(Arrow))

    def turn_to(self, other: "Arrow") -> int:
        return (other - self) % len(Arrow)

    def together_with(self, other: "Arrow") -> "Arrow | None":
        """The diagonal that two keys at a right angle make."""
        eighths = {2: 1, 6: -1}.get(self.turn_to(other))
        return self.turned(eighths) if eighths and not self.is_diagonal else None


Arrows: TypeAlias = tuple[Arrow, ...]
Steps: TypeAlias = tuple[Arrow | None, ...]
"""What others may know of an entry: None is a step that has been made, but is hidden."""


class Modifier(Enum):
    """In the order of the classic loop."""

    SAME = "same"
    REVERSE = "reverse"
    OPPOSITE = "opposite"

    def apply(self, sequence: Arrows) -> Arrows:
        """What a follower must enter."""
        match self:
            case Modifier.SAME:
                return sequence
            case Modifier.REVERSE:
                return sequence[::-1]
            case Modifier.OPPOSITE:
                return tuple(arrow.opposite for arrow in sequence)


def repertoire(diagonals: bool) -> Arrows:
    return tuple(arrow for arrow in Arrow if diagonals or not arrow.is_diagonal)
