"""A player's character."""

from enum import Enum
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from level5.party import SeatNumber
from level5.platformer.rules import mode_tuning, tuning
from level5.platformer.rules.cards.deck import Cards, Effects, effects_of
from level5.platformer.rules.fields import (
    MAX_TICKS,
    Cause,
    Counter,
    Footing,
    Speed,
    StageX,
    Tally,
    Ticks,
    Timer,
    Y,
)
from level5.platformer.rules.gear import Gear, Powerup


class Stats(Struct, frozen=True, array_like=True):
    """Time alive changes in every tick, so it is kept apart, in `Player.survived_ticks`."""

    hits_taken: Tally = 0
    deaths: Tally = 0
    health_taken: Tally = 0
    powerups_taken: Tally = 0
    hazards_knocked: Tally = 0
    """By sword, shield, arrow or shockwave."""
    shots_reflected: Tally = 0
    boss_damage: Tally = 0
    revives: Tally = 0
    """Of teammates."""
    friends_hit: Tally = 0
    """By hazards that wore this player's mark. In Versus, every hit that is credited to them."""
    freezes: Tally = 0

    rounds_won: Tally = 0
    """This and the rest count only in Versus."""
    knockouts: Tally = 0
    """Of rivals."""
    shoves: Tally = 0
    """Of rivals, by hand or with a powerup."""
    stomps: Tally = 0
    haunts: Tally = 0

    def plus(self, **amounts: int) -> "Stats":
        sums = {name: min(getattr(self, name) + n, MAX_TICKS) for name, n in amounts.items()}
        return replace(self, **sums)


class Launcher(Enum):
    SPRING = "spring"
    SEESAW = "seesaw"
    HEAD = "head"
    """A friend's, or a stunned boss's."""
    SHIELD = "shield"


class Ghost(Struct, frozen=True, array_like=True):
    """A fallen player in Party or Versus. (x, y) is its centre."""

    x: StageX
    y: Y
    vx: Speed = 0
    vy: Speed = 0
    facing: Literal[-1, 1] = 1
    use_held: bool = True
    cooldown_ticks: Timer = 0
    """Counts down from `ghosts.cooldown_ticks`."""
    wisps: Annotated[int, Meta(ge=0, le=tuning.WISPS)] = 0
    wisp: tuple[StageX, Y] | None = None
    """Where the next one is. Only this ghost can take it."""
    waited_ticks: Timer = 0
    """For the next one to appear."""


class Player(Struct, frozen=True, array_like=True):
    """`x` is the middle of the character and `y` is its feet."""

    seat: SeatNumber
    x: StageX
    y: Y = tuning.FLOOR_Y
    vx: Speed = 0
    vy: Speed = 0
    facing: Literal[-1, 1] = 1
    grounded: bool = True

    hit_points: Annotated[int, Meta(ge=0, le=mode_tuning.MOST_HIT_POINTS)] = tuning.HIT_POINTS
    """At zero the character is off the stage until the next level: dead, or newly arrived."""
    since_hit_ticks: Ticks = MAX_TICKS
    since_heal_ticks: Ticks = MAX_TICKS
    survived_ticks: Ticks = 0
    """Time alive while a level's timer ran, over the whole match."""
    stats: Stats = Stats()
    gear: Gear = Gear()
    cards: Cards = ()
    """The level's, for the rules that see only a player."""
    swats: Annotated[int, Meta(ge=0, le=mode_tuning.SWATS_TO_HEAL)] = 0
    """Towards the next hit point, with the card that heals by them."""

    revivable: bool = False
    """Fallen in a boss fight and lying at (x, y), where a teammate can revive them."""
    revive_ticks: Timer = 0
    """Counts up to `REVIVE_TICKS` while a teammate does so."""
    revived: bool = False
    """Whether that has already happened in this fight."""

    ghost: Ghost | None = None
    comebacks: Counter = 0
    """How often this player has returned from being a ghost in this level."""
    grace_ticks: Timer = 0
    """How much longer nothing hurts after that, or after a dash."""
    hit_by: Cause = ""
    """What did the last hit."""

    shoved_by: SeatNumber | None = None
    """The last rival to shove, stomp or haunt this player."""
    since_shove_ticks: Ticks = MAX_TICKS
    stomp_ticks: Timer = 0
    """Counts down from `STOMP_GUARD_TICKS`, of which the first `STUN_TICKS` are a stun."""

    jump_held: bool = False
    down_held: bool = False
    coyote_ticks: Timer = 0
    """How much longer a jump works without ground underfoot."""
    buffer_ticks: Timer = 0
    """How much longer a press of Jump waits for the ground."""
    boost_ticks: Timer = 0
    """How much longer holding Jump keeps the jump's speed."""
    crouch_ticks: Timer = 0
    """How long Down has been held on this platform."""
    air_jumped: bool = False
    """Whether the boots' second jump is spent."""

    footing: Footing = -1
    camp_ticks: Ticks = 0
    """How long that has been the footing."""
    is_launched: bool = False
    """Whether `boost_ticks` runs on without Jump."""
    launcher: Launcher = Launcher.SPRING
    """Of the last launch."""
    stagger_ticks: Timer = 0
    """How much longer a hit's or a shove's knockback cannot be steered."""

    launches: Counter = 0
    jumps: Counter = 0
    landings: Counter = 0
    drops: Counter = 0
    hits: Counter = 0
    heals: Counter = 0
    shoves: Counter = 0

    @property
    def alive(self) -> bool:
        return self.hit_points > 0

    @property
    def middle_y(self) -> int:
        return self.y + tuning.PLAYER_HEIGHT // 2

    @property
    def top(self) -> int:
        return self.y + tuning.PLAYER_HEIGHT

    @property
    def safe(self) -> bool:
        """Whether the last hit is so recent that nothing can hurt."""
        return self.grace_ticks > 0 or (
            self.since_hit_ticks < tuning.SAFETY_TICKS and self.since_hit_ticks < self.safety_ticks
        )

    @property
    def safety_ticks(self) -> int:
        return tuning.SAFETY_TICKS * self.effects.safety_percent // 100

    @property
    def effects(self) -> Effects:
        return effects_of(self.cards)

    @property
    def jumps_twice(self) -> bool:
        return self.gear.powerup is Powerup.BOOTS or self.effects.jumps_twice

    @property
    def shows_hit_points(self) -> bool:
        return min(self.since_hit_ticks, self.since_heal_ticks) < tuning.SHOW_HIT_POINTS_TICKS

    @property
    def is_stunned(self) -> bool:
        return self.stomp_ticks > mode_tuning.STOMP_GUARD_TICKS - mode_tuning.STUN_TICKS

    def thrown(self, vx: int, vy: int, stagger_ticks: int) -> "Player":
        return replace(
            self,
            vx=vx,
            vy=vy,
            grounded=False,
            coyote_ticks=0,
            boost_ticks=0,
            stagger_ticks=stagger_ticks,
        )

    def within(self, x: int, y: int, distance: int) -> bool:
        """Whether the hurtbox is closer than `distance` to a point."""
        dx = abs(x - self.x) - tuning.HURTBOX_HALF_WIDTH
        if dx >= distance:
            return False
        dy = abs(y - self.y - tuning.PLAYER_HEIGHT // 2) - tuning.HURTBOX_HALF_HEIGHT
        return max(dx, 0) ** 2 + max(dy, 0) ** 2 < distance**2
