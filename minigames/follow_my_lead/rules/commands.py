"""What a player can tell the rules."""

from typing import TypeAlias

from msgspec import Struct

from level5.party import SeatNumber
from minigames.follow_my_lead.rules.state import Count, Millis, Modifiers, SomeArrows, SomeSteps


class _Command(Struct, frozen=True, array_like=True):
    pass


class Progress(_Command, frozen=True, tag=0):
    """The steps so far, for others to watch. A hidden step is sent without its arrow."""

    seat: SeatNumber
    turn: Count
    take: Count
    steps: SomeSteps


class Entered(_Command, frozen=True, tag=1):
    """A whole sequence or answer, or as much of one as there was when the time ran out."""

    seat: SeatNumber
    turn: Count
    take: Count
    arrows: SomeArrows
    ms: Millis
    """By the sender's own clock: how long the answer took, or the leader's last press."""


class Learnt(_Command, frozen=True, tag=2):
    """The sender's players need no lesson in these."""

    modifiers: Modifiers


class Restart(_Command, frozen=True, tag=3):
    """Offers to start over, or agrees to. Without `agrees`, it turns the offer down for all."""

    agrees: bool = True


Command: TypeAlias = Progress | Entered | Learnt | Restart
