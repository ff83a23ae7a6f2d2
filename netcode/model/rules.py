"""What a game shows the netcode, and what the netcode gives it: ticks in, states and cues out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from netcode.model.entries import AnyEntry

S = TypeVar("S")

TICKS_PER_SECOND = 60
MAX_SEATS = 8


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

        It may change on any tick. While a member is away, the host supplies that member's buttons.
        """

    @abstractmethod
    def load(self, data: bytes) -> S:
        """Decode a state from MessagePack. Raise `ValueError` if it is not a valid one."""

    def refusal(self, state: S, profile: bytes) -> str | None:
        """Say why a newcomer with this profile cannot come in, if so."""
        return None

    def keeps(self, state: S, member: int) -> bool:
        """Whether a member who has been away for its minute stays in the roster for now."""
        return False
