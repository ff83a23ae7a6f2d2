"""What a match of Versus adds to the state. Each player's score is in their `Stats`."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from level5.party import SEATS, SeatNumber
from level5.platformer.rules import mode_tuning
from level5.platformer.rules.fields import Cause

RoundCount: TypeAlias = Annotated[int, Meta(ge=1, le=mode_tuning.MOST_ROUNDS_TO_WIN)]


class Knockout(Struct, frozen=True, array_like=True):
    victim: SeatNumber
    rival: SeatNumber | None
    """Who is credited with it."""
    cause: Cause


class Versus(Struct, frozen=True, array_like=True):
    """The round's number is its level's."""

    rounds_to_win: RoundCount = mode_tuning.ROUNDS_TO_WIN
    is_solo: bool = False
    """The round began with one player, who wins it by outlasting the timer."""
    knockouts: Annotated[tuple[Knockout, ...], Meta(max_length=SEATS)] = ()
    """This round's, in order."""
    winner: SeatNumber | None = None
    """Of this round, once it is decided. If the last ones fall together, it has none."""
