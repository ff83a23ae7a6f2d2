"""What a game shows the netcode, and what the netcode gives it: ticks in, states and cues out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Annotated, Generic, Literal, TypeAlias, TypeVar

from msgspec import Meta, Struct

S = TypeVar("S")

TICKS_PER_SECOND = 60
MAX_SEATS = 8
MAX_COMMAND_BYTES = 480
MAX_PROFILE_BYTES = 200

Count: TypeAlias = Annotated[int, Meta(ge=0, lt=2**40)]
Key: TypeAlias = Annotated[bytes, Meta(min_length=32, max_length=32)]
Profile: TypeAlias = Annotated[bytes, Meta(max_length=MAX_PROFILE_BYTES)]
Payload: TypeAlias = Annotated[bytes, Meta(max_length=MAX_COMMAND_BYTES)]
Address: TypeAlias = tuple[
    Annotated[str, Meta(max_length=45, pattern=r"^[0-9a-f.:]+\Z")],
    Annotated[int, Meta(ge=1, le=65535)],
]
Addresses: TypeAlias = Annotated[tuple[Address, ...], Meta(max_length=4)]


class Entry(Struct, frozen=True, array_like=True):
    """Something rare that the host put into a tick. It is never predicted."""

    member: Count


class Command(Entry, frozen=True, tag=0):
    """What a member sent. `number` counts that member's commands, from 1."""

    number: Count
    payload: Payload


class Joined(Entry, frozen=True, tag=1):
    key: Key
    addresses: Addresses
    profile: Profile
    run: Count = 0


class Left(Entry, frozen=True, tag=2):
    reason: Literal["quit", "vanished", "removed"]


class Away(Entry, frozen=True, tag=3):
    """The host no longer hears this member, who may yet come back."""


class Back(Entry, frozen=True, tag=4):
    """The member is heard again, or is at another address, or has restarted."""

    addresses: Addresses
    run: Count = 0


class Hosting(Entry, frozen=True, tag=5):
    """This member seals the ticks from here on."""

    epoch: Count


AnyEntry: TypeAlias = Command | Joined | Left | Away | Back | Hosting


class Tick(Struct, frozen=True):
    """One line of the log: what each seat holds (16 bits), and the entries, in order."""

    number: int
    buttons: tuple[int, ...]
    entries: tuple[AnyEntry, ...] = ()


class Cue(Struct, frozen=True):
    """Something for the eye or ear, such as a jump.

    `kind`, `entity` and `count` name it. Take `count` from a counter in the state, never from the
    tick: a rollback that shifts the jump then yields the same name, and it is not played twice.
    A cue with `wait_for_seal` is held back until no rollback can undo it.
    """

    kind: str
    entity: int = 0
    count: int = 0
    wait_for_seal: bool = False
    data: tuple[int, ...] = ()


class Rules(ABC, Generic[S]):
    """A deterministic state machine, which every peer runs.

    A state is immutable data that msgspec can encode: integers, strings, tuples, frozen structs.
    """

    seats: int
    """How many seats there are, at most `MAX_SEATS`."""

    version: str
    """Peers whose versions differ are refused."""

    @abstractmethod
    def step(self, state: S, tick: Tick) -> tuple[S, Sequence[Cue]]:
        """Return the next state and its cues. This must be a pure function."""

    @abstractmethod
    def owners(self, state: S) -> Sequence[int | None]:
        """Name the member who holds each seat. Members without a seat observe.

        While a member is away, the host supplies the buttons of that member's seats.
        """

    @abstractmethod
    def load(self, data: bytes) -> S:
        """Decode a state from MessagePack. Raise `ValueError` if it is not a valid one."""

    def refusal(self, state: S, profile: bytes) -> str | None:
        """Say why a newcomer with this profile cannot come in, if so."""
        return None
