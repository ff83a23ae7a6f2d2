"""The options and state of a match. Every field is bounded, since a snapshot comes from a peer."""

from enum import Enum
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct, convert
from msgspec.structs import replace

from level5.party import SEATS, SeatNumber
from minigames.follow_my_lead.rules import tuning
from minigames.follow_my_lead.rules.arrows import Arrows, Modifier, Steps
from minigames.follow_my_lead.rules.tuning import LONGEST, SHORTEST

MOST_POINTS = 9

Length: TypeAlias = Annotated[int, Meta(ge=SHORTEST, le=LONGEST)]
Points: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_POINTS)]


class Mode(Enum):
    DUEL = "duel"
    SHUFFLE = "shuffle"
    """The duel, with random modifiers."""
    MARATHON = "marathon"
    SPRINT = "sprint"
    """A few laps for points, from which nobody drops out."""
    LEAD = "lead"
    FOLLOW = "follow"

    @property
    def is_drill(self) -> bool:
        """Whether one player leads every round."""
        return self in (Mode.LEAD, Mode.FOLLOW)

    @property
    def shuffles(self) -> bool:
        return self in (Mode.SHUFFLE, Mode.MARATHON, Mode.SPRINT)

    @property
    def grows_each_lap(self) -> bool:
        return self in (Mode.MARATHON, Mode.SPRINT)


class Level(Enum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    mode: Mode = Mode.DUEL
    level: Level = Level.NORMAL
    """Of the CPU players."""
    points: Points = 3
    """That win a duel. With three or more players, the lives of each."""
    length: Length = SHORTEST
    """Of the first sequence."""
    answer_seconds: Annotated[int, Meta(ge=5, le=7)] = 5
    """For the shortest sequence."""
    diagonals: bool = False
    rounds: Annotated[int, Meta(ge=2, le=30)] = tuning.SPRINT_ROUNDS
    """That a sprint has at least."""


MAX_COUNT = 9999
MAX_TICKS = 20_000
"""More than a leader can take over the longest sequence."""
MAX_RESULTS = 100

Count: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Ticks: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_TICKS)]
Millis: TypeAlias = Annotated[int, Meta(ge=0, le=60_000)]
SomeArrows: TypeAlias = Annotated[Arrows, Meta(max_length=tuning.LONGEST)]
SomeSteps: TypeAlias = Annotated[Steps, Meta(max_length=tuning.LONGEST)]
Modifiers: TypeAlias = Annotated[tuple[Modifier, ...], Meta(max_length=len(Modifier))]
Place: TypeAlias = Annotated[tuple[SeatNumber, ...], Meta(min_length=1, max_length=SEATS)]
Ranking: TypeAlias = Annotated[tuple[Place, ...], Meta(max_length=SEATS)]


class Phase(Enum):
    LESSON = "lesson"
    LEAD = "lead"
    FOLLOW = "follow"
    """The display and then the answers. Each screen goes from one to the other by its own clock."""
    VERDICT = "verdict"
    FINALE = "finale"


class Scoring(Enum):
    POINTS = "points"
    """A miss gives the other player a point."""
    LIVES = "lives"
    ROUNDS = "rounds"
    """A point for following, and one for tripping anyone, over a set number of rounds."""


class Status(Enum):
    DANCING = "dancing"
    OUT = "out"
    WAITING = "waiting"
    """Arrived after the start."""
    GONE = "gone"


class Outcome(Enum):
    MATCHED = "matched"
    WRONG = "wrong"
    LATE = "late"


class Dancer(Struct, frozen=True):
    seat: SeatNumber
    is_cpu: bool = False
    status: Status = Status.DANCING
    is_away: bool = False
    learnt: Modifiers = (Modifier.SAME,)
    wants_restart: bool = False
    score: Count = 0
    """Points, or lives."""
    out_in: Count = 0
    """The round that took the last life."""
    steps: SomeSteps = ()
    spent_ms: Millis | None = None
    """Set once the steps are final."""
    outcome: Outcome | None = None
    matched: Count = 0
    missed: Count = 0
    trips: Count = 0
    """Rounds that this dancer led and somebody missed."""
    fastest_ms: Millis | None = None

    @property
    def has_missed(self) -> bool:
        return self.outcome in (Outcome.WRONG, Outcome.LATE)


class State(Struct, frozen=True, kw_only=True):
    options: Options
    scoring: Scoring
    stake: Points
    """The points that win, or the lives that each began with."""
    seed: Annotated[int, Meta(ge=0, lt=2**32)]
    dancers: Annotated[tuple[Dancer, ...], Meta(max_length=SEATS)]
    """By seat."""
    leader: SeatNumber
    opener: SeatNumber
    """Who led the first round of this point."""
    length: Length
    turn: Count = 0
    """Names the round in commands. Unlike `round`, a restart does not set it back."""
    take: Count = 0
    round: Count = 1
    last_round: Count = 0
    """Zero where the rounds are not counted."""
    rally: Count = 0
    best_rally: Count = 0
    modifier: Modifier = Modifier.SAME
    sequence: SomeArrows = ()
    phase: Phase = Phase.LEAD
    ticks: Ticks = 0
    deadline: Ticks = 0
    """The value of `ticks` at which the phase ends by itself."""
    offer_ticks: Ticks = 0
    """How much longer an offer to restart stands."""
    is_decided: bool = False
    is_walkover: bool = False
    """Whether it was decided by someone's leaving."""
    is_abandoned: bool = False
    """Whether those who would have had the walkover have left too. Then it has no ranking."""
    rankings: Annotated[tuple[Ranking, ...], Meta(max_length=MAX_RESULTS)] = ()
    """More than one if the players have restarted a match that was decided."""

    @property
    def dancing(self) -> list[Dancer]:
        return [dancer for dancer in self.dancers if dancer.status is Status.DANCING]

    @property
    def followers(self) -> list[Dancer]:
        return [dancer for dancer in self.dancing if dancer.seat != self.leader]

    @property
    def awaited(self) -> list[int]:
        """The seats that have yet to finish entering arrows in this phase."""
        if self.phase is Phase.FOLLOW:
            return [dancer.seat for dancer in self.followers if dancer.spent_ms is None]
        return [self.leader] if self.phase is Phase.LEAD else []

    @property
    def is_paused(self) -> bool:
        return not self.is_decided and any(dancer.is_away for dancer in self.dancing)

    @property
    def hides_steps(self) -> bool:
        """Only a follower who answers alone has nobody to give anything away to."""
        return self.phase is Phase.LEAD or (self.phase is Phase.FOLLOW and len(self.followers) > 1)

    @property
    def hides_modifier(self) -> bool:
        """A random one is drawn only when the sequence is whole."""
        is_undrawn = self.phase is Phase.LEAD or (self.phase is Phase.VERDICT and not self.sequence)
        return self.options.mode.shuffles and is_undrawn

    @property
    def expected(self) -> Arrows:
        return self.modifier.apply(self.sequence)

    @property
    def show_ms(self) -> int:
        return tuning.SHOW_MS + (self.length - tuning.SHORTEST) * tuning.SHOW_MS_PER_EXTRA_STEP

    @property
    def is_on_display(self) -> bool:
        """Whether the sequence may still be on someone's screen."""
        is_first_take = self.phase is Phase.FOLLOW and not self.take
        return is_first_take and self.ticks < tuning.ticks(self.show_ms + tuning.DISPLAY_LAG_MS)

    @property
    def skipped_ms(self) -> int:
        """Answers that are taken again begin after the display."""
        return self.show_ms if self.phase is Phase.FOLLOW and self.take else 0

    @property
    def answer_ms(self) -> int:
        extra_ms = (self.length - tuning.SHORTEST) * tuning.ANSWER_MS_PER_EXTRA_STEP
        return self.options.answer_seconds * 1000 + extra_ms

    @property
    def judged(self) -> list[Dancer]:
        return [dancer for dancer in self.dancers if dancer.outcome]

    @property
    def was_missed(self) -> bool:
        return any(dancer.has_missed for dancer in self.dancers)

    @property
    def replay_ms(self) -> int:
        """How much of the verdict goes to dancing answers that were hidden."""
        return self.length * tuning.REPLAY_MS_PER_STEP if len(self.judged) > 1 else 0

    def dancer(self, seat: int) -> Dancer | None:
        return next((dancer for dancer in self.dancers if dancer.seat == seat), None)

    def changing(self, *seats: int, **changes: Any) -> "State":
        """With these changes to the dancers in these seats."""
        dancers = tuple(replace(d, **changes) if d.seat in seats else d for d in self.dancers)
        return replace(self, dancers=dancers)

    def changing_all(self, **changes: Any) -> "State":
        return self.changing(*range(SEATS), **changes)


def one_more(count: int) -> int:
    return min(count + 1, MAX_COUNT)


def next_name(name: int) -> int:
    """For a turn or a take, which need only differ from the last few."""
    return (name + 1) % (MAX_COUNT + 1)


def load_state(data: object) -> State:
    """The types bound each field of a peer's state. This checks that they fit together."""
    state = convert(data, State)
    seats = [dancer.seat for dancer in state.dancers]
    leader = state.dancer(state.leader)
    _require(seats == sorted(set(seats)), "the dancers are not in the order of their seats")
    _require(leader is not None, "nobody has the lead")
    _require(all(len(d.steps) <= state.length for d in state.dancers), "too many steps are made")
    lengths = {Phase.LESSON: {0}, Phase.LEAD: {0}, Phase.FOLLOW: {state.length}}
    _require(
        len(state.sequence) in lengths.get(state.phase, {0, state.length}),
        "the sequence has the wrong length",
    )
    if state.is_decided:
        _require(state.phase in (Phase.VERDICT, Phase.FINALE), "a decided match goes on")
        _require(bool(state.rankings) or state.is_abandoned, "a decided match has no ranking")
        return state
    _require(state.phase is not Phase.FINALE, "the match ends undecided")
    _require(not (state.is_walkover or state.is_abandoned), "a match that was given up goes on")
    _require(len(state.rankings) < MAX_RESULTS, "there is no room for another result")
    _require(len(state.dancing) > 1, "the match goes on without two dancers")
    if state.phase in (Phase.LESSON, Phase.LEAD) or state.options.mode.is_drill:
        _require(leader is not None and leader.status is Status.DANCING, "the leader is not here")
    if state.phase is not Phase.VERDICT:
        _require(not state.judged, "a round is judged before its end")
    return state


def _require(condition: bool, fault: str) -> None:
    if not condition:
        raise ValueError(fault)
