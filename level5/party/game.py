"""The contract that a game signs to be played in a room."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, Generic, TypeVar

from msgspec import Struct, convert

from netcode import Cue

S = TypeVar("S")

SEATS = 5


class NoOptions(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Setup(Struct, frozen=True):
    """How a match begins. `seats` lists those taken; `options` is the game's `options_type`."""

    seed: int
    seats: tuple[int, ...]
    options: Any


class Presence(Enum):
    HERE = "here"
    """Newly seated during the match, or back after being away."""
    AWAY = "away"
    GONE = "gone"


class Order(Struct, frozen=True):
    """A sealed command for the game, from any member. `body` is the game's `command_type`."""

    member: int
    name: str
    seats: tuple[int, ...]
    body: Any


class Result(Struct, frozen=True):
    """Places, best first. Each place lists who shares it: seats, or names for the unseated."""

    ranking: tuple[tuple[int | str, ...], ...]


class Choice(Struct, frozen=True):
    """How the menus offer one of a game's options.

    `values` gives a label for each text that `--set` would take, and for "", which is the default.
    Without `values`, the player types the text.
    """

    key: str
    label: str
    note: str
    values: Mapping[str, str] = {}
    placeholder: str = ""


class Scorecard(Struct, frozen=True):
    """What each player did, for the results screen. A row is a seat and its cells, best first."""

    columns: tuple[str, ...]
    rows: tuple[tuple[int, tuple[str, ...]], ...]
    seed: str = ""
    """What the game's `seed` option must be to play the same match again."""


class Sight(Struct, Generic[S], frozen=True):
    """What a CPU player sees. Its buttons take effect `delay_ticks` after the next tick."""

    predicted: S
    sealed: S
    delay_ticks: int = 0


class Move(Struct, frozen=True):
    buttons: int = 0
    commands: tuple[Any, ...] = ()


class Cpu(ABC, Generic[S]):
    """An input source, like a keyboard. It runs on one machine and may remember what it likes."""

    @abstractmethod
    def act(self, sight: Sight[S]) -> Move:
        """Called once a tick. Budget any search in nodes, not seconds, so that runs repeat."""


class Game(ABC, Generic[S]):
    """A game's rules, its CPU player and the way to its view. It holds no state of a match."""

    id: str
    title: str
    blurb: str
    """One short line for the lobby."""
    version: int
    """Raise it whenever the same inputs could give another state: peers compare it."""
    min_players: int = 1
    max_players: int = SEATS
    state_type: type[S]
    command_type: Any = None
    """A struct, or a union of tagged structs, if the game takes commands."""
    options_type: type[Struct] = NoOptions
    """A frozen struct with a default for every field. `--set KEY=VALUE` fills it."""
    short_options: Mapping[str, str] = {}
    """The options of a short match."""
    choices: Sequence[Choice] = ()
    """The options that the menus offer."""
    cpu_holds_seats: bool = False
    """Whether a CPU plays for someone who is away."""
    view: str
    """`module:Class` of the game's `GameView`, imported only when there is a window."""

    @abstractmethod
    def initial(self, setup: Setup) -> S: ...

    @abstractmethod
    def step(
        self, state: S, buttons: Sequence[int], orders: Sequence[Order]
    ) -> tuple[S, Sequence[Cue]]:
        """Return the next state and its cues, purely. `buttons` has 16 bits for each seat."""

    @abstractmethod
    def presence(self, state: S, seat: int, presence: Presence) -> S:
        """Someone arrives in a seat, is away from it, or leaves it."""

    @abstractmethod
    def results(self, state: S) -> Sequence[Result]:
        """Every result so far, oldest first. Most games have one, at the end."""

    @abstractmethod
    def is_over(self, state: S) -> bool:
        """Whether everyone now returns to the lobby."""

    @abstractmethod
    def cpu(self, seat: int, seed: int) -> Cpu[S]: ...

    def summary(self, state: S) -> str:
        """A few words on how the match went, for the lobby."""
        return ""

    def scorecard(self, state: S) -> Scorecard | None:
        """With one, a match that is played to its end is followed by the results screen."""
        return None

    def bests(self, state: S) -> Mapping[str, int]:
        """Figures of this match that are worth keeping as personal bests. Higher is better."""
        return {}

    def report(self, state: S) -> Sequence[Mapping[str, object]]:
        """This match's lines in the `matches` of `level5 simulate`."""
        return [{"finished": self.is_over(state)}]

    def load(self, data: object) -> S:
        """Build a state from a peer's decoded snapshot. Raise `ValueError` if it is not one."""
        return convert(data, self.state_type)
