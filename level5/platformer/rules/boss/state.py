"""The boss, at one tick."""

from enum import Enum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from level5.party import SEATS
from level5.platformer.rules import mode_tuning, tuning
from level5.platformer.rules.boss.design import Attack, Crest, Design, Hand
from level5.platformer.rules.fields import (
    MAX_TICKS,
    Angle,
    Counter,
    Footing,
    Speed,
    Spin,
    StageX,
    Ticks,
    Y,
)
from level5.platformer.rules.player import Player


class Act(Enum):
    ENTERING = "entering"
    """He drops in under his name card, harmless, during the `BOSS_READY_TICKS` of `Phase.READY`."""
    ROAMING = "roaming"
    CROUCHING = "crouching"
    """For `BOSS_CROUCH_TICKS`, before a leap that will land at `goal_x`."""
    LEAPING = "leaping"
    VANISHING = "vanishing"
    """Out of reach and harmless for at least `BOSS_VANISH_TICKS`. Then he is at the goal."""
    WINDING_UP = "winding up"
    """For `Boss.wind_up_ticks`, and `attack` says what is coming."""
    ATTACKING = "attacking"
    CHARGING = "charging"
    """The horns' move: straight for the wall that he faces. No shield stops him."""
    STUNNED = "stunned"
    """After that, for `BOSS_STUN_TICKS`. He is harmless, and a stomp on his head hurts him."""
    DYING = "dying"
    """Harmless, he tumbles. After `BOSS_DYING_TICKS` he bursts, and `State.boss` is None."""


class Boss(Struct, frozen=True, array_like=True):
    """(x, y) is his centre."""

    design: Design
    x: StageX
    y: Y
    health: Annotated[int, Meta(ge=0, le=2**20)]
    full_health: Annotated[int, Meta(ge=1, le=2**20)]
    rivals: Annotated[int, Meta(ge=1, le=SEATS)] = 1
    """How many players his health was measured for."""
    vx: Speed = 0
    vy: Speed = 0
    facing: Literal[-1, 1] = -1
    act: Act = Act.ENTERING
    act_ticks: Ticks = 0
    """Counts up from the start of the act."""
    goal_x: StageX = 0
    goal_y: Y = tuning.FLOOR_Y
    """Where he runs, leaps, flies or teleports to."""
    since_hit_ticks: Ticks = MAX_TICKS
    grounded: bool = False
    footing: Footing = -1
    angle: Angle = 0
    spin: Spin = 0
    """He turns only as he dies."""

    moves: Counter = 0
    """How many moves he has begun since his last attack."""
    attacks: Counter = 0
    """How many attacks he has finished, of every sort."""
    beat: Counter = 0
    """How many volleys, or beats of a special move, this attack has had."""
    acts: Counter = 0
    """Counts his acts and his volleys, to name their cues and seed their dice."""
    hits: Counter = 0
    landings: Counter = 0

    haste_percent: Annotated[int, Meta(ge=100, le=mode_tuning.MOST_BOSS_HASTE_PERCENT)] = 100
    least_anger: Annotated[int, Meta(ge=0, le=tuning.MOST_ANGER)] = 0
    """Both come from the team's cards."""

    @property
    def agility_percent(self) -> int:
        return self.design.agility_percent * self.haste_percent // 100

    @property
    def radius(self) -> int:
        """Half the side of his body."""
        return tuning.BOSS_RADII[self.design.size]

    @property
    def feet(self) -> int:
        return self.y - self.radius

    @property
    def pattern(self) -> Attack:
        """The pattern of shots under way, or else the next."""
        return self.design.attacks[(self.attacks + 1) // 2 % len(self.design.attacks)]

    @property
    def attack(self) -> Attack | Hand | Crest:
        """The one under way, or else the next. A crest or a hand follows each pattern."""
        if self.attacks % 2 == 0:
            return self.pattern
        return self.design.look.crest if self.attacks % 4 == 1 else self.design.look.hand

    @property
    def wind_up_ticks(self) -> int:
        return tuning.SPECIAL_WIND_UP_TICKS if self.attacks % 2 else tuning.BOSS_WIND_UP_TICKS

    @property
    def anger(self) -> int:
        """0, 1 or 2: it rises with each third of his health that he loses."""
        lost = max(0, self.full_health - self.health)
        thirds = lost * (tuning.MOST_ANGER + 1) // self.full_health
        return min(tuning.MOST_ANGER, max(self.least_anger, thirds))

    @property
    def solid(self) -> bool:
        """Whether he can be hurt and, unless he is stunned, hurts on touch."""
        return self.act not in (Act.ENTERING, Act.VANISHING, Act.DYING)

    def touches(self, player: Player) -> bool:
        is_within = player.within(self.x, self.y, self.radius - tuning.BOSS_GRAZE)
        return is_within and self.solid and self.act is not Act.STUNNED

    def is_hit_by(self, x: int, y: int, radius: int) -> bool:
        """His whole square counts, though only a circle inside it hurts: both favour the player."""
        reach = self.radius + radius
        return abs(x - self.x) < reach and abs(y - self.y) < reach and self.solid
