"""The state of a match. Every peer holds all of it, so the target is not here until the reveal."""

from enum import IntEnum
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct, convert

from level5.party import SEATS, Name, Presence, SeatNumber
from minigames.wavelength.rules.card_pool import CardPool, Word32
from minigames.wavelength.rules.cards import Card, ClueText, Record
from minigames.wavelength.rules.dial import UPRIGHT, Angle
from minigames.wavelength.rules.secret import SECRET_BYTES

ROUND_COUNTS = (5, 10, 15, 20)
TALK, ONE_CLUE = "talk", "clue"


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: int = 5
    mode: str = TALK
    live: bool = False
    """Whether the Guide watches the needles move."""
    seconds: Annotated[int, Meta(ge=0, le=600)] = 0
    """To give a clue, and then again to place the needles. With 0 there is no clock."""
    rematch: bool = True
    """Whether the end screen waits for an answer."""
    versus: bool = False
    """Whether two players compete, as more always do."""

    def __post_init__(self) -> None:
        if self.rounds not in ROUND_COUNTS:
            raise ValueError("Choose 5, 10, 15 or 20")
        if self.mode not in (TALK, ONE_CLUE):
            raise ValueError(f"Choose {TALK} or {ONE_CLUE}")


MAX_GAMES = 100
MAX_REDEALS = 2
MAX_ABSENTEES = 20
MAX_SPOKEN_LENGTH = 110

Key: TypeAlias = Annotated[bytes, Meta(max_length=32)]
Points: TypeAlias = Annotated[int, Meta(ge=0, lt=2**32)]
Spoken: TypeAlias = Annotated[str, Meta(max_length=MAX_SPOKEN_LENGTH)]
Token: TypeAlias = Annotated[bytes, Meta(max_length=SECRET_BYTES)]
Place: TypeAlias = Annotated[tuple[SeatNumber, ...], Meta(min_length=1, max_length=SEATS)]
Ranking: TypeAlias = Annotated[tuple[Place, ...], Meta(min_length=1, max_length=SEATS)]


class Phase(IntEnum):
    COMMIT = 0
    """The Guide's machine owes the hash of a secret."""
    NONCE = 1
    """A Shooter's machine owes a nonce."""
    CLUE = 2
    AIM = 3
    REVEAL = 4
    """The lock: every needle is fixed, and the Guide's machine owes the secret."""
    SHOW = 5
    END = 6
    OVER = 7


class Setback(IntEnum):
    """Why a round is being dealt again."""

    NONE = 0
    SECRET_LOST = 1
    NO_NONCE = 2
    NEW_HOST = 3
    GUIDE_LEFT = 4


class Verdict(IntEnum):
    FAIR = 0
    FALSE_REVEAL = 1
    ABANDONED = 2


class Wish(IntEnum):
    """An answer to the end screen."""

    NONE = 0
    REMATCH = 1
    LOBBY = 2
    EITHER = 3


class Player(Record, frozen=True):
    seat: SeatNumber
    name: Name = ""
    member: Annotated[int, Meta(ge=0, lt=2**40)] | None = None
    """None for one of the room's CPU seats."""
    presence: Presence = Presence.HERE
    since: Annotated[int, Meta(ge=0, le=max(ROUND_COUNTS))] = 0
    """How many rounds were over when this player took the seat."""
    wish: Wish = Wish.NONE
    is_watching: bool = False
    """Whether they came as a third to a pair that plays together, and so wait for the next game."""
    key: Key = b""
    carried: Points = 0
    """From before they left and came back."""


class Absentee(Record, frozen=True):
    """Someone who has left, and whose seat has been taken since."""

    key: Key
    seat: SeatNumber
    points: Points


class Needle(Record, frozen=True):
    seat: SeatNumber
    angle: Angle = UPRIGHT
    is_locked: bool = False


Needles: TypeAlias = Annotated[tuple[Needle, ...], Meta(max_length=SEATS - 1)]


class Deal(Record, frozen=True):
    """One attempt at a round."""

    number: Word32
    """Commands name it, so that a late one does nothing. A redrawn card changes it too."""
    guide: SeatNumber
    needles: Needles = ()
    card: Card | None = None
    commitment: Token = b""
    nonce: Token = b""
    witness: SeatNumber | None = None
    """Whose nonce it is."""
    is_scripted: bool = False
    """Whether the Guide is a program, which needs a card with clues, and always gives one."""
    clue: ClueText = ""
    has_redrawn: bool = False
    setback: Setback = Setback.NONE
    failures: Annotated[int, Meta(ge=0, le=MAX_REDEALS)] = 0
    is_forfeit: bool = False
    """Whether the Guide has got out of an earlier deal of this round, and so scores nothing."""
    spoken: Spoken = ""
    """The Guide's latest line of chat about this card."""

    @property
    def lock(self) -> tuple[int, ...]:
        return tuple(needle.angle for needle in self.needles)

    def needle(self, seat: int) -> Needle | None:
        return next((needle for needle in self.needles if needle.seat == seat), None)


class Round(Record, frozen=True):
    """One that is over."""

    guide: SeatNumber
    needles: Annotated[Needles, Meta(min_length=1)]
    card: Card | None
    clue: Spoken
    verdict: Verdict
    target: Angle | None
    guide_scores: bool


class State(Record, frozen=True):
    options: Options
    seed: Word32
    """Picks cards, and nothing else."""
    pool: CardPool
    players: Annotated[tuple[Player, ...], Meta(min_length=1, max_length=SEATS)]
    deal: Deal
    phase: Phase = Phase.COMMIT
    clock: Word32 = 0
    """The ticks left in this phase, or 0 if it has no limit."""
    is_group: bool = False
    """Whether the players compete. It holds for a whole game. A pair may play together instead."""
    rounds: Annotated[tuple[Round, ...], Meta(max_length=max(ROUND_COUNTS))] = ()
    rankings: Annotated[tuple[Ranking, ...], Meta(max_length=MAX_GAMES)] = ()
    """Of the first game, and of each rematch."""
    won_together: Annotated[tuple[Word32, ...], Meta(max_length=MAX_GAMES)] = ()
    """The indexes of the rankings of games that a pair played together to the end."""
    is_abandoned: bool = False
    """Whether all its players left this game before its last round. Then it has no ranking."""
    absentees: Annotated[tuple[Absentee, ...], Meta(max_length=MAX_ABSENTEES)] = ()

    @property
    def contestants(self) -> list[Player]:
        """Those who have a part in this game, even if they have left."""
        return [player for player in self.players if not player.is_watching]

    @property
    def present(self) -> list[Player]:
        """Those who would play the next game."""
        return [player for player in self.players if player.presence is not Presence.GONE]

    @property
    def seated(self) -> list[Player]:
        return [player for player in self.present if not player.is_watching]

    @property
    def away(self) -> list[Player]:
        return [player for player in self.seated if player.presence is Presence.AWAY]

    @property
    def is_solo(self) -> bool:
        """Whether one person is alone among CPU seats."""
        seated = self.seated
        return len(seated) > 1 and sum(player.member is not None for player in seated) == 1

    @property
    def is_complete(self) -> bool:
        return len(self.rounds) == self.options.rounds

    @property
    def round_number(self) -> int:
        return len(self.rounds) + (self.phase < Phase.SHOW)

    def player(self, seat: int) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)


def load_state(data: object) -> State:
    """The types bound each field of a peer's state. This checks that they fit together."""
    state = convert(data, State)
    seats = [player.seat for player in state.players]
    if seats != sorted(set(seats)):
        raise ValueError("the players are out of order, or share a seat")
    if len(state.rounds) > state.options.rounds:
        raise ValueError("too many rounds are over")
    if state.phase is Phase.SHOW and not state.rounds:
        raise ValueError("there is no round to show")
    if state.phase >= Phase.END and not (state.rankings or state.is_abandoned):
        raise ValueError("the game has ended without a ranking")
    if not state.contestants or (state.is_abandoned and state.phase < Phase.END):
        raise ValueError("the game goes on without its players")
    if state.phase < Phase.SHOW:
        _check_deal(state)
    return state


def _check_deal(state: State) -> None:
    deal, seated = state.deal, [player.seat for player in state.seated]
    roles = [deal.guide, *(needle.seat for needle in deal.needles)]
    if state.is_complete:
        raise ValueError("a round is dealt after the last")
    if state.phase is not Phase.COMMIT and not deal.card:
        raise ValueError("the round has no card")
    if len(seated) < 2 or not deal.needles or deal.guide not in seated:
        raise ValueError("the round lacks its Guide or a Shooter")
    if len(set(roles)) < len(roles) or not all(map(state.player, roles)):
        raise ValueError("a needle has no Shooter of its own")
    if state.phase is not Phase.REVEAL and sorted(roles) != seated:
        raise ValueError("the needles are not those of the seated Shooters")
