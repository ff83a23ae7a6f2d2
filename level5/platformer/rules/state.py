"""A match, at one tick."""

from enum import Enum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from level5.party import SEATS, SeatNumber
from level5.platformer.rules import mode_tuning, tuning
from level5.platformer.rules.boss.design import Design, Movement, Name
from level5.platformer.rules.boss.state import Boss
from level5.platformer.rules.boss.strike import Strike
from level5.platformer.rules.cards.deck import Vote
from level5.platformer.rules.fields import (
    MAX_ARROWS,
    MAX_HAZARDS,
    MAX_ITEMS,
    MAX_SHOTS,
    MAX_STRIKES,
    Counter,
    LevelCount,
    Seed,
    Ticks,
)
from level5.platformer.rules.hazards import AnyHazard
from level5.platformer.rules.items import AnyItem
from level5.platformer.rules.level import Floor, Level
from level5.platformer.rules.player import Player
from level5.platformer.rules.projectiles import Arrow, Shockwave, Shot
from level5.platformer.rules.terrain import Crate, Surface, Terrain
from level5.platformer.rules.versus.state import Versus


class Phase(Enum):
    CARD = "card"
    """A card announces `level.roll`, for `CARD_TICKS`. Players can move, and READY follows."""
    VOTE = "vote"
    """Party's players walk under a card of `State.vote`, after any CARD and before READY."""
    READY = "ready"
    """The level is shown and players can move, for `level.ready_ticks`. Nothing can hurt them."""
    PLAY = "play"
    CLEARED = "cleared"
    """A level or a round is over, and the hazards are gone, for `level.cleared_ticks`."""
    OVER = "over"
    """The match is lost or `won`, and ends `over_ticks` later."""


class Mode(Enum):
    CLASSIC = "classic"
    """The fallen disappear until the next level."""
    PARTY = "party"
    """The fallen play on as ghosts."""
    VERSUS = "versus"
    """The last one alive wins the round, and the fallen haunt the living."""


class Skill(Enum):
    STOCK = "stock"
    ORDINARY = "ordinary"
    WEAK = "weak"


class State(Struct, frozen=True):
    seed: Seed
    """The match's: the same seed gives the same levels."""
    level: Level
    players: Annotated[tuple[Player, ...], Meta(max_length=SEATS)]
    """In order of seat, the dead included."""
    phase: Phase = Phase.READY
    phase_ticks: Ticks = 0
    """Counts up from the start of the phase."""
    play_ticks: Ticks = 0
    """How long this level's timer has run."""
    hazards: Annotated[tuple[AnyHazard, ...], Meta(max_length=MAX_HAZARDS)] = ()
    items: Annotated[tuple[AnyItem, ...], Meta(max_length=MAX_ITEMS)] = ()
    next_id: Counter = 0
    levels_cleared: LevelCount = 0
    levels_to_win: LevelCount = 0
    """Zero in an endless match."""
    boss: Boss | None = None
    shots: Annotated[tuple[Shot, ...], Meta(max_length=MAX_SHOTS)] = ()
    arrows: Annotated[tuple[Arrow, ...], Meta(max_length=MAX_ARROWS)] = ()
    shockwaves: Annotated[tuple[Shockwave, ...], Meta(max_length=SEATS)] = ()
    bosses: Annotated[tuple[Name, ...], Meta(max_length=tuning.LAST_CYCLE)] = ()
    """The names of those met so far, the present one included."""
    bosses_beaten: LevelCount = 0
    boss_shift: Annotated[int, Meta(ge=0, lt=len(Movement))] = 0
    """What the `boss` option comes to: see `design.generate`."""
    revives_allowed: bool = False
    mode: Mode = Mode.CLASSIC
    terrain: Terrain = Terrain()
    strikes: Annotated[tuple[Strike, ...], Meta(max_length=MAX_STRIKES)] = ()
    cpu_skill: Skill = Skill.STOCK
    """No rule reads it: it is here for the CPU players to see."""
    first_boss: Design | None = None
    """He takes the place of the first one that the seed would give."""
    versus: Versus | None = None
    vote: Vote | None = None
    cpu_seats: Annotated[tuple[SeatNumber, ...], Meta(max_length=SEATS)] = ()
    """The room's own CPU players, who cannot outvote a person."""

    @property
    def ticks_left(self) -> int:
        """The level's timer. It means nothing where `level.has_boss`."""
        return max(0, self.level.duration_ticks - self.play_ticks)

    @property
    def floor(self) -> Floor:
        return self.level.floor_at(self.play_ticks)[0]

    @property
    def floor_ticks(self) -> int:
        """How long the floor has been warning, red or cooling."""
        return self.level.floor_at(self.play_ticks)[1]

    @property
    def platforms(self) -> tuple[Surface, ...]:
        """All of them: see `Surface.solid`."""
        return self.terrain.platforms

    @property
    def crates(self) -> tuple[Crate, ...]:
        return self.terrain.crates

    @property
    def living(self) -> tuple[Player, ...]:
        return tuple([player for player in self.players if player.hit_points])

    @property
    def won(self) -> bool:
        if self.versus:
            return any(p.stats.rounds_won >= self.versus.rounds_to_win for p in self.players)
        return 0 < self.levels_to_win <= self.levels_cleared

    @property
    def full_hit_points(self) -> int:
        return mode_tuning.VERSUS_HIT_POINTS if self.versus else self.level.effects.hit_points

    @property
    def over_ticks(self) -> int:
        """The length of `Phase.OVER`."""
        return mode_tuning.SCORE_TICKS if self.versus else tuning.GAME_OVER_TICKS

    def player(self, seat: int) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)

    def with_player(self, player: Player) -> "State":
        players = tuple([player if old.seat == player.seat else old for old in self.players])
        return replace(self, players=players)

    def with_gear(self, player: Player, **changes: object) -> "State":
        return self.with_player(replace(player, gear=replace(player.gear, **changes)))

    def crediting(self, seat: int, **amounts: int) -> "State":
        """Add to a player's `Stats`. An arrow or a shot may outlast its player's seat."""
        player = self.player(seat)
        return (
            self.with_player(replace(player, stats=player.stats.plus(**amounts)))
            if player
            else self
        )
