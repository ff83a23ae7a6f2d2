"""What a peer shows at one moment. It is immutable, so another thread can read it."""

from collections.abc import Mapping
from typing import Generic, Literal

from msgspec import Struct

from netcode.model.codec import Address
from netcode.model.rules import S
from netcode.model.world import World
from netcode.transport.invitation import InvitationState


class Stats(Struct):
    """Counts since the peer came into the room."""

    ticks: int = 0
    stalled_ticks: int = 0
    """Ticks that a player spent waiting, a whole window ahead of the seal."""
    rollbacks: int = 0
    """Ticks on which a prediction of someone's buttons turned out wrong."""
    rolled_back_ticks: int = 0
    desyncs: int = 0


class Path(Struct, frozen=True):
    """How this peer reaches the host, the leader or another player."""

    member: int
    route: Literal["direct", "relayed", "none"]
    address: Address | None
    rtt: float
    loss: float
    rollback_depth: int
    """How many ticks had already been shown when that member's last change of buttons came."""


class Frame(Struct, Generic[S], frozen=True):
    sealed: World[S]
    previous: S
    """The state one tick before `predicted`."""
    predicted: S
    predicted_tick: int
    time: float
    """When this frame's tick was due, on the clock that the peer is given."""
    member: int | None
    seats: tuple[int, ...]
    """Those whose buttons this peer supplies: its own and, on the host, those of anyone away."""
    delay_ticks: int
    rollback_depth: int
    is_hosting: bool
    is_connected: bool
    """False while this peer hears no host."""
    code: str
    paths: tuple[Path, ...]
    invitations: Mapping[str, InvitationState]
    stats: Stats
    leader: int | None = None
    """Who may remove members, whoever hosts: the longest-standing candidate who is present."""
    token: bytes = b""
    """A secret of the members', too long to guess, that changes with `code`. Empty until known."""
    buttons: tuple[int, ...] = ()
    """Each seat's, as they were known or guessed for `predicted_tick`."""
