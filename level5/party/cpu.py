"""The contract of a CPU player: what it sees, and what it can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Executor, Future
from secrets import token_bytes
from typing import Any, Generic, ParamSpec, TypeVar

from msgspec import Struct

from netcode import TICKS_PER_SECOND

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")

RESEND_TICKS = 3 * TICKS_PER_SECOND


class AtOnce(Executor):
    """Thinks on the spot. On a virtual clock that takes no time, so a simulation repeats."""

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


AT_ONCE = AtOnce()


class Sight(Struct, Generic[S], frozen=True):
    """What a CPU player sees. Its buttons take effect `delay_ticks` after the next tick."""

    predicted: S
    sealed: S
    delay_ticks: int = 0
    thinker: Executor = AT_ONCE
    """For work that outlasts a tick. It may run in another process: submit what can be pickled."""
    entropy: Callable[[int], bytes] = token_bytes
    """That many bytes which no other member can know. Only a simulation seeds it."""


class Move(Struct, frozen=True):
    buttons: int = 0
    commands: tuple[Any, ...] = ()


class Cpu(ABC, Generic[S]):
    """An input source, like a keyboard. It runs on one machine and may remember what it likes."""

    @abstractmethod
    def act(self, sight: Sight[S]) -> Move:
        """Called once a tick. Budget any search in nodes, not seconds, so that runs repeat."""


class Resender:
    """Sends a command until it is sealed. A takeover can lose one, or deal its turn again."""

    def __init__(self) -> None:
        self._ages: list[tuple[Any, int]] = []

    def due(self, *owed: T | None) -> tuple[T, ...]:
        """Give it, once a tick, what the sealed state still lacks. It returns what to send now."""
        self._ages = [
            (command, next((age + 1 for old, age in self._ages if old == command), 0))
            for command in owed
            if command is not None
        ]
        return tuple(command for command, age in self._ages if age % RESEND_TICKS == 0)
