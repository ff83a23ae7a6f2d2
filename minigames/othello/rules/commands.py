"""What a guest can ask for. The rules decide whether that guest may."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from level5.party import MAX_CHAT_LENGTH, Name
from minigames.othello.rules.board import SQUARES, Side
from minigames.othello.rules.state import Count, GameName, Level, Moves, Pace, Wish


class _Command(Struct, frozen=True, array_like=True):
    pass


class Join(_Command, frozen=True, tag=0):
    """Play the game of this name, opening it if need be. No name means the first open game."""

    name: GameName = ""
    username: Name = ""


class Observe(_Command, frozen=True, tag=1):
    name: GameName
    username: Name = ""


class Leave(_Command, frozen=True, tag=2):
    """Back to the first page. Only with `resigns` does it give up a running game."""

    resigns: bool = False


class Talk(_Command, frozen=True, tag=3):
    text: Annotated[str, Meta(max_length=MAX_CHAT_LENGTH)]


class Invite(_Command, frozen=True, tag=4):
    """Give the empty chair to a CPU of this level or, with none, to someone on the same sofa."""

    table: Count
    level: Level | None


class SetPace(_Command, frozen=True, tag=5):
    table: Count
    pace: Pace


class SetLevel(_Command, frozen=True, tag=6):
    table: Count
    level: Level


class Place(_Command, frozen=True, tag=7):
    table: Count
    turn: Count
    square: Annotated[int, Meta(ge=0, lt=SQUARES)]


class Resign(_Command, frozen=True, tag=8):
    table: Count
    side: Side


class Ask(_Command, frozen=True, tag=9):
    table: Count
    side: Side
    wish: Wish


class Answer(_Command, frozen=True, tag=10):
    table: Count
    wish: Wish
    accepts: bool


class PlayOut(_Command, frozen=True, tag=11):
    """All the remaining moves of a cup's game between two CPUs."""

    table: Count
    turn: Count
    moves: Moves


TableCommand: TypeAlias = Invite | SetPace | SetLevel | Place | PlayOut | Resign | Ask | Answer
Command: TypeAlias = Join | Observe | Leave | Talk | TableCommand
