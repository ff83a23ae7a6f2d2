"""A match of Othello: its tables, the guests at them, and the games that have ended.

An *owner* is whoever sends commands: a member of the room, or the host on behalf of a CPU's seat.
"""

from collections.abc import Collection, Hashable
from enum import Enum
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct, convert
from msgspec.structs import replace

from level5.party import SEATS, Line, Name, SeatNumber
from minigames.othello.rules.board import MAX_MOVES, Position, Side, history, position_after

MAX_MINUTES = 60
MAX_EXTRA_SECONDS = 300

Level: TypeAlias = Annotated[int, Meta(ge=1, le=5)]
Minutes: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_MINUTES)]
Increment: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_EXTRA_SECONDS)]
MoveLimit: TypeAlias = Annotated[int, Meta(ge=3, le=MAX_EXTRA_SECONDS)]


class Timing(Enum):
    NONE = "none"
    TIMER = "timer"
    """One timer for the game, and a limit on each move."""
    CLOCK = "clock"
    """A clock for each player, with an increment."""


class Mode(Enum):
    OPEN = "open"
    """Everyone starts on the first page."""
    PAIRED = "paired"
    """Everyone starts at a board, and may then do as they like."""
    CUP = "cup"
    """Everyone plays one game, and then the match ends."""


class Pace(Struct, frozen=True, array_like=True):
    timing: Timing = Timing.NONE
    minutes: Minutes = 5
    move_limit: MoveLimit = 15
    increment: Increment = 3


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    time: Timing = Timing.NONE
    minutes: Minutes = 5
    move_limit: MoveLimit = 15
    """Seconds, under the game timer."""
    increment: Increment = 3
    """Seconds, on the players' clocks."""
    level: Level = 3
    mode: Mode = Mode.OPEN

    @property
    def pace(self) -> Pace:
        return Pace(self.time, self.minutes, self.move_limit, self.increment)


MAX_GUESTS = 1000 + SEATS
MAX_TABLES = 500
"""A table for every two members of the fullest room."""
MAX_GAME_NAME_LENGTH = 20
OUTCOMES_KEPT = 128
REMARKS_KEPT = 300
FRIEND_NAME = "Friend"

_FIRST_CPU_OWNER = -2 * SEATS

Count: TypeAlias = Annotated[int, Meta(ge=0, lt=2**40)]
Owner: TypeAlias = Annotated[int, Meta(ge=_FIRST_CPU_OWNER, lt=2**40)]
GameName: TypeAlias = Annotated[str, Meta(max_length=MAX_GAME_NAME_LENGTH)]
Moves: TypeAlias = Annotated[bytes, Meta(max_length=MAX_MOVES)]


def cpu_owner(seat: int) -> int:
    return _FIRST_CPU_OWNER + seat


class _Record(Struct, frozen=True, array_like=True):
    pass


class Guest(_Record, frozen=True):
    owner: Owner
    name: Name
    """The username, which starts as the name in the room."""
    seats: Annotated[tuple[SeatNumber, ...], Meta(max_length=SEATS)] = ()
    table: Count | None = None
    """Where it plays or observes. With none, it is on the first page."""
    is_away: bool = False

    @property
    def is_cpu(self) -> bool:
        return self.owner < 0


class Player(_Record, frozen=True):
    name: Name
    owner: Owner | None
    """None for a CPU without a seat: its opponent's machine thinks and moves for it."""
    seat: SeatNumber | None = None
    level: Level | None = None
    """None for a person."""


class Clocks(_Record, frozen=True):
    """Ticks left. A game timer uses `game` and `move`; the players' clocks use `sides`."""

    grace: Count = 0
    game: Count = 0
    move: Count = 0
    sides: tuple[Count, Count] = (0, 0)


class Wish(Enum):
    TAKE_BACK = "take back"
    REMATCH = "rematch"


class Offer(_Record, frozen=True):
    wish: Wish
    by: Side
    is_declined: bool = False
    """It stays until the next move, so that nobody can be pestered."""


class Ending(Enum):
    PLAYED_OUT = "normal"
    TIMER = "game timer"
    FLAG = "time forfeit"
    RESIGNED = "resignation"
    LEFT = "abandoned"


class Outcome(_Record, frozen=True):
    number: Count
    name: GameName
    players: tuple[Player, Player]
    moves: Moves
    ending: Ending
    winner: Side | None


class Table(_Record, frozen=True):
    number: Count
    name: GameName
    pace: Pace
    players: Annotated[tuple[Player, ...], Meta(max_length=2)] = ()
    """With two, black comes first."""
    moves: Moves = b""
    turn: Count = 0
    """Goes up whenever the board changes. A move names it, so a late one does nothing."""
    clocks: Clocks = Clocks()
    offer: Offer | None = None
    outcome: Outcome | None = None
    """Of the game on the board, once it has ended."""
    earlier_clocks: Annotated[tuple[Clocks, ...], Meta(max_length=MAX_MOVES + 1)] = ()
    """As each turn of a running, timed game began. A take-back restores them."""

    @property
    def is_full(self) -> bool:
        return len(self.players) == len(Side)

    @property
    def is_running(self) -> bool:
        return self.is_full and not self.outcome

    @property
    def has_only_cpus(self) -> bool:
        return self.is_full and all(player.level for player in self.players)

    @property
    def position(self) -> Position:
        return position_after(self.moves)

    @property
    def to_move(self) -> Side | None:
        return self.position.turn if self.is_running else None

    def has_player(self, owner: int) -> bool:
        return any(player.owner == owner for player in self.players)

    def sides_of(self, owner: int) -> list[Side]:
        """Two people on one sofa have both."""
        return [side for side in Side if self.is_full and self.players[side].owner == owner]

    def mover_for(self, side: Side) -> int | None:
        """The owner whose moves count for a side of a full table."""
        owner = self.players[side].owner
        return self.players[side.other].owner if owner is None else owner


class Remark(_Record, frozen=True):
    table: Count
    line: Line


class State(_Record, frozen=True):
    options: Options
    seed: Count
    seat_names: Annotated[tuple[Name, ...], Meta(min_length=SEATS, max_length=SEATS)]
    """As the match began. They name the second and later people on a sofa."""
    guests: Annotated[tuple[Guest, ...], Meta(max_length=MAX_GUESTS)] = ()
    tables: Annotated[tuple[Table, ...], Meta(max_length=MAX_TABLES)] = ()
    remarks: Annotated[tuple[Remark, ...], Meta(max_length=REMARKS_KEPT)] = ()
    outcomes: Annotated[tuple[Outcome, ...], Meta(max_length=OUTCOMES_KEPT)] = ()
    tables_opened: Count = 0
    remarks_made: Count = 0
    closing_ticks: Count = 0
    """In a cup, how long ago the last game ended."""

    @property
    def is_cup(self) -> bool:
        return self.options.mode is Mode.CUP

    @property
    def games_finished(self) -> int:
        return self.outcomes[-1].number if self.outcomes else 0

    @property
    def open_table(self) -> Table | None:
        """The first at which someone waits for an opponent, or else one with only observers."""
        free = [table for table in self.tables if not table.is_full]
        return max(free, key=lambda table: len(table.players), default=None)

    def guest(self, owner: int | None) -> Guest | None:
        return next((guest for guest in self.guests if guest.owner == owner), None)

    def table(self, number: int | None) -> Table | None:
        return next((table for table in self.tables if table.number == number), None)

    def table_named(self, name: str) -> Table | None:
        # Only ASCII letters are folded: Pythons differ on the case of others.
        key = name.encode().lower()
        return next((table for table in self.tables if table.name.encode().lower() == key), None)

    def fresh_name(self) -> str:
        taken = {table.name.lower() for table in self.tables if table.name.isascii()}
        word = "Board" if self.is_cup else "Game"  # The cup numbers its own games.
        names = (f"{word} {number}" for number in range(1, len(taken) + 2))
        return next(name for name in names if name.lower() not in taken)

    def name_in(self, seat: int | None, guest: Guest) -> str:
        """Who is in one of a guest's seats."""
        if seat is None:
            return FRIEND_NAME
        return guest.name if seat == guest.seats[0] else self.seat_names[seat] or FRIEND_NAME

    def observers(self, table: Table) -> list[Guest]:
        return [g for g in self.guests if g.table == table.number and not table.has_player(g.owner)]

    def is_playing(self, owner: int) -> bool:
        return any(table.is_running and table.has_player(owner) for table in self.tables)

    def is_away(self, player: Player) -> bool:
        return bool((guest := self.guest(player.owner)) and guest.is_away)

    def with_table(self, table: Table) -> "State":
        tables = tuple(table if old.number == table.number else old for old in self.tables)
        return replace(self, tables=tables)

    def with_guest(self, guest: Guest) -> "State":
        guests = tuple(guest if old.owner == guest.owner else old for old in self.guests)
        return replace(self, guests=guests)


def load_state(data: object) -> State:
    """The fields' types bound each value alone. What they cannot say is checked here."""
    state = convert(data, State)
    owners = {guest.owner for guest in state.guests}
    numbers = {table.number for table in state.tables}
    _require(_are_distinct([g.owner for g in state.guests]), "two guests have one owner")
    _require(_are_distinct([t.number for t in state.tables]), "two tables have one number")
    _require(all(number < state.tables_opened for number in numbers), "a table was never opened")
    _require({g.table for g in state.guests} <= {*numbers, None}, "a guest is at no known table")
    for outcome in state.outcomes:
        history(outcome.moves)
    for table in state.tables:
        _check(table, owners)
    return state


def _check(table: Table, owners: set[int]) -> None:
    has_ended = table.position.turn is None
    _require(bool(table.name), "a game has no name")
    _require(not (table.is_running and has_ended), "a game goes on past its end")
    _require(not table.outcome or table.outcome.moves == table.moves, "an outcome is misplaced")
    _require(table.is_full or not table.offer, "an offer is made to nobody")
    for player in table.players:
        is_house_cpu = player.owner is None and player.level is not None
        _require(is_house_cpu or player.owner in owners, "a player is not a guest")
    is_manned = any(player.owner is not None for player in table.players)
    _require(is_manned or not table.players, "nobody moves for a CPU")


def _are_distinct(values: Collection[Hashable]) -> bool:
    return len(set(values)) == len(values)


def _require(condition: bool, complaint: str) -> None:
    if not condition:
        raise ValueError(complaint)
