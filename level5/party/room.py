"""The state of a room: who is there, the lobby, the chat, and the match."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from level5.party.game import MAX_MEMORY_BYTES, SEATS, Attendee
from level5.party.text import MAX_CHAT_LENGTH, MAX_NAME_LENGTH
from netcode import MAX_COMMAND_BYTES

COLOURS = ("white", "yellow", "red", "green", "blue")
FOUNDER = 0
"""The member who opened the room."""
COUNTDOWN_TICKS = 180
LESSON_TICKS = 600
MAX_CUP_GAMES = 8
MAX_CUP_PLAYERS = 3 * SEATS
CHAT_LINES_KEPT = 60
FORMER_PLAYERS_KEPT = 100
MAX_HELD_COMMANDS = 128
KEY_BYTES = 8
OUTCOMES_KEPT = 48
CUPS_KEPT = 8
THE_CUP = "the cup"
"""Stands for it among the ids of games."""

Count: TypeAlias = Annotated[int, Meta(ge=0, lt=2**40)]
SeatNumber: TypeAlias = Annotated[int, Meta(ge=0, lt=SEATS)]
Colour: TypeAlias = Annotated[int, Meta(ge=0, lt=len(COLOURS))]
Name: TypeAlias = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
Key: TypeAlias = Annotated[bytes, Meta(max_length=KEY_BYTES)]
Payload: TypeAlias = Annotated[bytes, Meta(max_length=MAX_COMMAND_BYTES)]
Hat: TypeAlias = Annotated[str, Meta(pattern=r"\A[a-z_]{0,24}\Z")]
OptionTexts: TypeAlias = Annotated[tuple[tuple[str, str], ...], Meta(max_length=16)]
Memory: TypeAlias = Annotated[bytes, Meta(max_length=MAX_MEMORY_BYTES)]
CupLength: TypeAlias = Literal["short", "medium", "long"]
CpuStrength: TypeAlias = Literal["easy", "normal", "hard"]
LineKind: TypeAlias = Literal["said", "joined", "left", "away", "back", "note"]


class _Record(Struct, frozen=True, array_like=True):
    pass


class Profile(_Record, frozen=True):
    """What a newcomer says of itself."""

    name: str
    wants_seat: bool


class Person(_Record, frozen=True):
    """A member of the room, seated or observing."""

    member: Count
    name: Name
    is_away: bool = False
    last_fellow: Count = 0
    """The newest member when this one last went away."""
    key: Key = b""
    """The start of its public key. Unlike `member`, it is the same at every visit."""
    has_left_for_now: bool = False
    """Whether it has said that it goes away on purpose."""


class Seat(_Record, frozen=True):
    member: Count | None
    """None for a CPU player, which runs on whoever hosts and is always ready."""
    name: Name
    colour: Colour
    is_ready: bool = False
    wins: Count = 0
    hat: Hat = ""
    """Only for the eye: no game is told of it."""
    is_partner: bool = False
    """Whether this is a further player on the member's sofa, and not the member themselves."""
    wish: str = ""
    """What this player would like next: a game's id, or `THE_CUP`."""


class FormerPlayer(_Record, frozen=True):
    """A seat as it was given up, for when its player returns."""

    key: Key
    number: SeatNumber
    seat: Seat


class Wait(_Record, frozen=True):
    """A seat that holds the room up."""

    seat: SeatNumber
    ticks: Count
    """Since its player's last sign of life."""
    buttons: Count


class Pause(_Record, frozen=True):
    member: Count
    name: Name
    resumes_in: Count | None = None
    """The ticks left of the count, once that has begun."""
    held: Annotated[tuple[tuple[Count, Payload], ...], Meta(max_length=MAX_HELD_COMMANDS)] = ()
    """The game's commands that have come meanwhile, with their senders."""


class Line(_Record, frozen=True):
    """One line of the chat: what someone said, or else an announcement."""

    number: Count
    kind: LineKind
    text: Annotated[str, Meta(max_length=MAX_CHAT_LENGTH)]
    member: Count | None = None
    name: Name = ""
    colour: Colour | None = None


class Match(_Record, frozen=True):
    """The running match, or else the last one."""

    number: Count
    game: str
    started_at: Count
    names: Annotated[tuple[Name, ...], Meta(min_length=SEATS, max_length=SEATS)]
    """Who last sat in each seat, so that a ranking can name someone who has left."""
    state: Any
    results_counted: Count = 0
    is_over: bool = False
    absent_ticks: Count = 0
    """How long it has waited for someone whom the room has no majority to count out."""
    is_void: bool = False
    """It has lost such a player for good, and its results no longer count."""
    pause: Pause | None = None
    pause_asked: Pause | None = None
    """It begins as soon as the game allows."""
    overruled: tuple[tuple[Count, Count], ...] = ()
    """Members whose pause the leader has ended, each with the tick from which it may again."""

    @property
    def identity(self) -> tuple[int, int]:
        """A room that is merged into another can come back in a match of the same number."""
        return self.number, self.started_at


class Outcome(_Record, frozen=True):
    """One of a game's results, by name."""

    number: Count
    game: str
    tick: Count
    ranking: tuple[tuple[Name, ...], ...]
    summary: str
    is_shared_win: bool = False


class Standing(_Record, frozen=True):
    name: Name
    colour: Colour
    points: Annotated[tuple[Count | None, ...], Meta(max_length=MAX_CUP_GAMES)]
    """For each game so far. None where this player had no place in it."""

    @property
    def total(self) -> int:
        return sum(points or 0 for points in self.points)


class Cup(_Record, frozen=True):
    """Several games in one go, with points for each."""

    games: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_CUP_GAMES)]
    is_running: bool = False
    played: Annotated[int, Meta(ge=0, le=MAX_CUP_GAMES)] = 0
    standings: Annotated[tuple[Standing, ...], Meta(max_length=MAX_CUP_PLAYERS)] = ()
    """Best first."""
    winners: tuple[Name, ...] = ()
    """Of its games so far. They have a head start in the last."""
    length: CupLength = "medium"
    strength: CpuStrength = "normal"

    @property
    def is_decided(self) -> bool:
        return self.played >= len(self.games)


class PastCup(_Record, frozen=True):
    """One that was played to its end."""

    after: Count
    """The number of the last outcome before its podium."""
    games: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MAX_CUP_GAMES)]
    standings: Annotated[tuple[Standing, ...], Meta(min_length=1, max_length=MAX_CUP_PLAYERS)]


class Interlude(_Record, frozen=True):
    """A screen between the lobby and a match. It ends early when everyone is ready."""

    kind: Literal["programme", "lesson", "standings", "podium"]
    ticks_left: Count


class Room(_Record, frozen=True):
    game: str
    options: OptionTexts
    seed: Count
    wait_for: Count = 0
    """The first match needs this many seats taken."""
    max_observers: Count | None = None
    countdown_ticks: Count = COUNTDOWN_TICKS
    host: Count = 0
    """Whose machine seals the log and runs the CPUs. It follows the links, and gives no rights."""
    people: tuple[Person, ...] = ()
    seats: Annotated[tuple[Seat | None, ...], Meta(min_length=SEATS, max_length=SEATS)] = (
        None,
    ) * SEATS
    countdown: Count | None = None
    """The ticks left until the match starts."""
    match: Match | None = None
    chat: Annotated[tuple[Line, ...], Meta(max_length=CHAT_LINES_KEPT)] = ()
    outcomes: Annotated[tuple[Outcome, ...], Meta(max_length=OUTCOMES_KEPT)] = ()
    memories: tuple[tuple[str, Memory], ...] = ()
    """By game."""
    starts_itself: bool = False
    """Whether everyone is readied as soon as the first match has its players."""
    lesson_ticks: Count = 0
    """How long the room's first match of a game or mode waits at the card that teaches it."""
    interlude: Interlude | None = None
    cup: Cup | None = None
    """With one, `game` and `options` are those of its present or next match."""
    former_players: Annotated[tuple[FormerPlayer, ...], Meta(max_length=FORMER_PLAYERS_KEPT)] = ()
    waits: Annotated[tuple[Wait, ...], Meta(max_length=SEATS)] = ()
    past_cups: Annotated[tuple[PastCup, ...], Meta(max_length=CUPS_KEPT)] = ()
    taught: tuple[tuple[str, str], ...] = ()
    """The cards that have been shown: each a game, and the label of the mode that it explained."""

    @property
    def running(self) -> Match | None:
        """The match, unless everyone is in the lobby."""
        return self.match if self.match and not self.match.is_over else None

    @property
    def pause(self) -> Pause | None:
        return self.running.pause if self.running else None

    @property
    def is_in_lobby(self) -> bool:
        return not self.running and not self.interlude

    @property
    def is_untimed(self) -> bool:
        """With one machine of players and nobody else, a screen between matches waits for a key."""
        return len(self.people) == 1 and bool(self.players)

    @property
    def taken(self) -> dict[int, Seat]:
        return {number: seat for number, seat in enumerate(self.seats) if seat}

    @property
    def hats(self) -> tuple[str, ...]:
        """By colour."""
        worn = {seat.colour: seat.hat for seat in self.seats if seat}
        return tuple(worn.get(colour, "") for colour in range(len(COLOURS)))

    @property
    def players(self) -> list[int]:
        """The members who hold a seat."""
        return [seat.member for seat in self.seats if seat and seat.member is not None]

    @property
    def cpu_seats(self) -> list[int]:
        return [number for number, seat in self.taken.items() if seat.member is None]

    @property
    def away_and_unready(self) -> list[int]:
        """No match starts without these seats: a stall is not consent."""
        if self.interlude and self.cup and self.cup.is_decided:
            return []
        taken = self.taken.items()
        return [n for n, seat in taken if not seat.is_ready and self.is_away(seat.member)]

    @property
    def is_full(self) -> bool:
        """A CPU's seat does not count: it gives way to anyone."""
        return len(self.players) == SEATS

    @property
    def observers(self) -> list[Person]:
        seated = set(self.players)
        return [person for person in self.people if person.member not in seated]

    @property
    def leader(self) -> int:
        """Who picks the game: the longest-standing player who is present."""
        present = [member for member in self.players if not self.is_away(member)]
        return min(present, default=self.host if self.is_away(FOUNDER) else FOUNDER)

    @property
    def senior(self) -> int:
        """Whom the screens call the host: the founder, seated or not, or else the leader."""
        return self.leader if self.is_away(FOUNDER) else FOUNDER

    def person(self, member: int) -> Person | None:
        return next((person for person in self.people if person.member == member), None)

    def attendee(self, person: Person) -> Attendee:
        return Attendee(person.member, person.name, self.seats_of(person.member), person.key)

    def is_away(self, member: int | None) -> bool:
        if member is None:
            return False
        person = self.person(member)
        return person is None or person.is_away

    def seats_of(self, member: int | None) -> tuple[int, ...]:
        """The member's own comes first, and then those of its sofa."""
        if member is None:
            return ()
        own = [(seat.is_partner, n) for n, seat in self.taken.items() if seat.member == member]
        return tuple(number for _, number in sorted(own))
