"""What a peer tells the program around it."""

from enum import Enum
from typing import Any, TypeAlias

from msgspec import Struct

from netcode.model.rules import Cue
from netcode.model.world import World


class Admitted(Struct, frozen=True):
    """This peer is in the room, for the first time or again."""

    member: int
    world: World[Any]


class Sealed(Struct, frozen=True):
    """A tick is final. Ticks are skipped when a snapshot replaces them."""

    world: World[Any]


class Desync(Struct, frozen=True):
    """This peer's state differed from the host's, and has been replaced by it."""

    difference: str
    ours: World[Any]
    theirs: World[Any]


class Stranded(Struct, frozen=True):
    """The host is gone, and no path leads to the other players. The peer keeps looking."""


class Reason(Enum):
    QUIT = "quit"
    NO_ANSWER = "no answer"
    NOT_HOSTING = "not hosting"
    WRONG_CODE = "wrong code"
    TOO_MANY_GUESSES = "too many guesses"
    OTHER_VERSION = "other version"
    REFUSED = "refused"
    """By `Rules.refusal`, whose words are the detail."""
    REMOVED = "removed"
    CLOSED = "closed"
    """The host quit, and there is no player to take over."""
    LOST = "lost"
    BAD_SNAPSHOT = "bad snapshot"


class Ended(Struct, frozen=True):
    """The last event of a peer."""

    reason: Reason
    detail: str = ""


Event: TypeAlias = Admitted | Sealed | Desync | Stranded | Ended | Cue
