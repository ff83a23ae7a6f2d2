"""The contract that a game signs to be played in a room."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, Generic, TypeVar

from msgspec import Struct, convert

from level5.party.agent import Agent
from level5.party.cpu import Cpu
from level5.party.menus import Choice, GameMode, Lesson, Practice, Scorecard
from netcode import Cue

S = TypeVar("S")

SEATS = 5
MAX_MEMORY_BYTES = 64 * 1024


class NoOptions(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Attendee(Struct, frozen=True):
    """A member of the room, with its seats if it has any."""

    member: int
    name: str
    seats: tuple[int, ...] = ()
    key: bytes = b""
    """Someone who leaves and returns is a new `member`, with the same key."""


class Setup(Struct, frozen=True):
    """How a match begins. `seats` lists those taken; `options` is the game's `options_type`."""

    seed: int
    seats: tuple[int, ...]
    options: Any
    names: tuple[str, ...] = ("",) * SEATS
    """Of each seat."""
    attendees: tuple[Attendee, ...] = ()
    """Observers too."""
    memory: bytes = b""
    """What `Game.memory` kept of this game's last match in the room."""
    favoured: tuple[int, ...] = ()
    """The seats that have earned a head start in a cup."""

    def member_in(self, seat: int) -> int | None:
        return next((person.member for person in self.attendees if seat in person.seats), None)

    def is_cpu(self, seat: int) -> bool:
        """Whether one of the room's own CPU players has the seat, and no member."""
        return seat in self.seats and self.member_in(seat) is None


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
    by_cpu: bool = False
    """Whether the host speaks for the CPU player in `seats`, and not for itself. Where that CPU
    stands in for someone who is away, `member` and `name` are theirs."""


class Result(Struct, frozen=True):
    """Places, best first. Each place lists who shares it: seats, or names for the unseated."""

    ranking: tuple[tuple[int | str, ...], ...]
    is_shared_win: bool = False
    """Whether a single place is a team that has won. Otherwise it is a draw, which nobody wins."""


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
    """The options of a short match, which is what a cup plays."""
    cup_options: Mapping[str, Mapping[str, str]] = {}
    """Options over those, by the cup's length ("short", "medium" or "long") and by the strength
    of its CPUs ("easy", "normal" or "hard"). Any may be left out."""
    picture: str = ""
    """A sprite of 96 by 52 that stands for the game in menus. Else its first lesson's does."""
    controls: Mapping[str, str] = {}
    """For a sofa's card: what a player does, and by which actions, as `{"Run": "LEFT RIGHT"}`.
    Without them, the card lists the actions of the lessons, or else of the view's `buttons`."""
    choices: Sequence[Choice] = ()
    """The options that the menus offer."""
    modes: Sequence[GameMode] = ()
    """Up to three values of the option `mode`, to show side by side. The first is its default."""
    practices: Sequence[Practice] = ()
    """The first is what `level5 practice` starts. With none, CPUs fill the seats that it needs."""
    lessons: Sequence[Lesson] = ()
    """Up to three."""
    head_start: str = ""
    """What `Setup.favoured` seats get, such as "A shield". With one, it is the cup's finale."""
    has_coloured_sides: bool = False
    """Whether its sides go by colours of their own. The lobby then names no character's colour."""
    starts_itself: bool = False
    """Whether a room that is opened for it readies everyone, once a second player has come."""
    simulated_seconds: int = 60
    """How long `level5 simulate` may go on by default, to see a first match finish."""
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

    def attendance(self, state: S, attendee: Attendee, presence: Presence) -> S:
        """A member, seated or not, arrives, changes seats, is away or leaves."""
        return state

    def awaits(self, state: S, attendee: Attendee) -> bool:
        """Whether this member's leaving would decide something."""
        return bool(attendee.seats)

    def waits_for(self, state: S) -> Sequence[int]:
        """The seats whose move it is, where the others can only wait.

        The room names those who stay idle, and offers to go on without them.
        """
        return ()

    def allows_pause(self, state: S) -> bool:
        """Say no only for seconds, as while something is shown once. The pause then comes after."""
        return True

    def abandon(self, state: S, attendee: Attendee) -> S | None:
        """Strike out, with no result, all that awaits this member. None means the whole match.

        The room asks when it gives up on someone whom it has no majority to count out, and when
        it goes on without someone. Then None lets a game with enough players left play on.
        """
        return None

    def new_host(self, state: S) -> S:
        """The room has another host, and may have lost its last sealed ticks with the old one."""
        return state

    def may_chat(self, state: S, seats: Sequence[int]) -> bool:
        """Whether the room's chat takes a line from the member who holds these seats."""
        return True

    def hear_chat(self, state: S, seats: Sequence[int], text: str) -> S:
        """The member who holds these seats has said a line in the room's chat."""
        return state

    def memory(self, state: S) -> bytes:
        """What the room keeps of a match for the game's next one: `MAX_MEMORY_BYTES` at most."""
        return b""

    @abstractmethod
    def results(self, state: S) -> Sequence[Result]:
        """Every result so far, oldest first. Most games have one, at the end."""

    @abstractmethod
    def is_over(self, state: S) -> bool:
        """Whether everyone now returns to the lobby."""

    @abstractmethod
    def cpu(self, seat: int, seed: int) -> Cpu[S]: ...

    def agent(self) -> Agent[S] | None:
        """Each machine in the room makes one for each match, observers too."""
        return None

    def seconds_to_simulate(self, options: Any) -> int:
        """For a game in which `simulated_seconds` depends on the options."""
        return self.simulated_seconds

    def cup_rules(self, options: Any) -> str:
        """Two lines at most on how a cup plays this game: all that might surprise a player."""
        return ""

    def summary(self, state: S) -> str:
        """A few words on how the match went, for the lobby."""
        return ""

    def scorecard(self, state: S) -> Scorecard | None:
        """With one, a match that is played to its end is followed by the results screen."""
        return None

    def bests(self, state: S, attendee: Attendee) -> Mapping[str, int]:
        """A member's figures to keep as personal bests, at each result. Higher is better."""
        return {}

    def report(self, state: S) -> Sequence[Mapping[str, object]]:
        """This match's lines in the `matches` of `level5 simulate`."""
        return [{"finished": self.is_over(state)}]

    def load(self, data: object) -> S:
        """Build a state from a peer's decoded snapshot. Raise `ValueError` if it is not one."""
        return convert(data, self.state_type)
