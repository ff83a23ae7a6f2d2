"""What a member can ask of the room. The rules decide whether that member may."""

from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta, Struct

from level5.party.game import SEATS
from level5.party.room import (
    MAX_CUP_GAMES,
    Count,
    CpuStrength,
    CupLength,
    Hat,
    OptionTexts,
    SeatNumber,
)


class _Command(Struct, frozen=True, array_like=True):
    pass


class Recolour(_Command, frozen=True, tag=0):
    """Take the next free colour, to the left or to the right."""

    seat: SeatNumber
    step: Literal[-1, 1]


class SetReady(_Command, frozen=True, tag=1):
    seat: SeatNumber
    is_ready: bool


class Pick(_Command, frozen=True, tag=2):
    """The leader chooses the game."""

    game: str
    options: OptionTexts = ()


class Say(_Command, frozen=True, tag=3):
    text: str


class Sit(_Command, frozen=True, tag=4):
    """Take a free seat: an observer's first, or one more for the same sofa."""

    name: str = ""


class Stand(_Command, frozen=True, tag=5):
    seat: SeatNumber


class EndMatch(_Command, frozen=True, tag=6):
    """The leader takes everyone back to the lobby or, in a cup, on to the next game."""


class StopWaiting(_Command, frozen=True, tag=7):
    """The leader gives up on the players that `Room.wait_for` still expects."""


class Play(_Command, frozen=True, tag=8):
    """One of the game's own commands. It names its match, so a late one cannot reach the next."""

    match: Count
    body: bytes
    seat: SeatNumber | None = None
    """The host names the seat whose CPU it speaks for: one of the room's, or a stand-in."""


class SetCpus(_Command, frozen=True, tag=9):
    """The leader has this many CPU players, or as many as there are seats for."""

    count: Count


class PickCup(_Command, frozen=True, tag=10):
    """The leader chooses a cup of these games, in this order."""

    games: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_CUP_GAMES)]
    length: CupLength = "medium"
    strength: CpuStrength = "normal"


class Wish(_Command, frozen=True, tag=14):
    """Show the leader a game's id or `THE_CUP` or, with "", take the wish back."""

    seat: SeatNumber
    game: str


class EndCup(_Command, frozen=True, tag=11):
    """The leader gives the cup up, and takes everyone back to the lobby."""


class Rename(_Command, frozen=True, tag=12):
    """One of the member's own seats, or of its sofa. All that it has earned goes with it."""

    seat: SeatNumber
    name: str


class Wear(_Command, frozen=True, tag=13):
    """Put on a hat that was won or, with "", the colour's own."""

    seat: SeatNumber
    hat: Hat


class PauseMatch(_Command, frozen=True, tag=20):
    pass


class ResumeMatch(_Command, frozen=True, tag=21):
    """Start the count of three."""


class GoOnWithout(_Command, frozen=True, tag=22):
    """It names the seats, so that it cannot hit someone who has fallen due since."""

    seats: Annotated[tuple[SeatNumber, ...], Meta(max_length=SEATS)]


class LeaveForNow(_Command, frozen=True, tag=23):
    """The silence that follows is on purpose, and the seat is to be kept."""


RoomCommand: TypeAlias = (
    Recolour
    | SetReady
    | Pick
    | Say
    | Sit
    | Stand
    | EndMatch
    | StopWaiting
    | Play
    | SetCpus
    | PickCup
    | Wish
    | EndCup
    | Rename
    | Wear
    | PauseMatch
    | ResumeMatch
    | GoOnWithout
    | LeaveForNow
)

_decoder: msgspec.msgpack.Decoder[RoomCommand] = msgspec.msgpack.Decoder(RoomCommand)


def read_command(payload: bytes) -> RoomCommand | None:
    try:
        return _decoder.decode(payload)
    except ValueError:
        return None
