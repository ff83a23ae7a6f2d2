"""A level: everything that is settled before it starts."""

from enum import Enum, StrEnum
from typing import Annotated, Final

from msgspec import Meta, Struct
from msgspec.structs import replace

from level5.platformer.rules import mode_tuning, tuning
from level5.platformer.rules.cards.deck import Cards, Effects, effects_of
from level5.platformer.rules.fields import (
    MAX_CRATES,
    MAX_PLATFORMS,
    LevelNumber,
    Seed,
    StageX,
    Timer,
    Y,
)
from level5.platformer.rules.formations import Formation
from level5.platformer.rules.roll import Obstacle, Roll
from level5.platformer.rules.worlds import World


class Floor(Enum):
    SAFE = "safe"
    WARNING = "warning"
    """Still harmless. The refuges appear."""
    RED = "red"
    COOLING = "cooling"
    """Harmless again. The refuges are about to go."""


_RED_SPELL: Final = (
    (Floor.WARNING, tuning.FLOOR_WARNING_TICKS),
    (Floor.RED, tuning.FLOOR_RED_TICKS),
    (Floor.COOLING, tuning.FLOOR_COOLING_TICKS),
)
RED_SPELL_TICKS: Final = sum(ticks for _, ticks in _RED_SPELL)


class Kind(StrEnum):
    FIXED = "fixed"
    REFUGE = "refuge"
    """There only while the floor is anything but `Floor.SAFE`."""
    LIFT = "lift"
    """Goes `travel` down, and up again."""
    SHUTTLE = "shuttle"
    """A lift that goes `travel` to either side."""
    SWING = "swing"
    """Hangs level from ropes of `ROPE_LENGTH`, and swings `travel` to either side."""
    SEESAW = "seesaw"
    CRUMBLING = "crumbling"
    SPRING = "spring"


_PERIODS: Final = {Kind.SWING: tuning.SWING_PERIOD_TICKS}


class Platform(Struct, frozen=True, array_like=True):
    """A yellow one-way platform, at its home. `y` is its top. `Surface` has it where it is now."""

    left: StageX
    right: StageX
    y: Y
    kind: Kind = Kind.FIXED
    travel: Annotated[int, Meta(ge=0, le=max(tuning.LIFT_TRAVELS))] = 0
    phase_ticks: Timer = 0
    """How far into its period it is when the level is laid out."""

    @property
    def period_ticks(self) -> int:
        return _PERIODS.get(self.kind, tuning.LIFT_PERIOD_TICKS)

    @property
    def sweep(self) -> tuple[int, int, int, int]:
        """The left, right, bottom and top of where its top can be."""
        if self.kind is Kind.LIFT:
            return self.left, self.right, self.y - self.travel, self.y
        return self.left - self.travel, self.right + self.travel, self.y, self.y

    def spans(self, x: int) -> bool:
        """Whether a player at `x` has a foot over it."""
        return self.left - tuning.FOOT_HALF_WIDTH <= x <= self.right + tuning.FOOT_HALF_WIDTH

    def gap_to(self, other: "Platform") -> int:
        """The distance between the two, sideways. It is negative where they overlap."""
        return max(self.left - other.right, other.left - self.right)

    def leads_to(self, other: "Platform") -> bool:
        """Whether an easy jump climbs from here to there."""
        return (
            0 < other.y - self.y <= tuning.CLIMB_HEIGHT and self.gap_to(other) <= tuning.CLIMB_GAP
        )


GROUND: Final = Platform(0, tuning.STAGE_WIDTH, tuning.FLOOR_Y)
"""The floor, for code that treats every surface alike."""


class Level(Struct, frozen=True, array_like=True):
    number: LevelNumber
    """Counts straight through the cycles: 6 is cycle 2, level 1."""
    seed: Seed
    """Decides the layout and the hazards. A view may draw its backdrop from it."""
    duration_ticks: Annotated[
        int,
        Meta(
            ge=tuning.seconds(tuning.SHORTEST_LEVEL_SECONDS),
            le=tuning.seconds(tuning.LONGEST_LEVEL_SECONDS),
        ),
    ]
    """A boss fight has no timer, and ignores this."""
    platforms: Annotated[tuple[Platform, ...], Meta(max_length=MAX_PLATFORMS)]
    floor_warnings: Annotated[tuple[Timer, ...], Meta(max_length=4)]
    """The ticks of play at which the floor starts to warn."""
    roll: Roll = Roll()
    """The cycle's."""
    world: World = World.FAIR
    formations: Annotated[tuple[Formation, ...], Meta(max_length=max(tuning.MOST_FORMATIONS))] = ()
    crates: Annotated[tuple[tuple[StageX, Y], ...], Meta(max_length=MAX_CRATES)] = ()
    """Where each begins."""
    is_arena: bool = False
    """It is a round of Versus, and `number` counts the rounds."""
    cards: Cards = ()
    """The team's, in the order of the votes."""

    @property
    def effects(self) -> Effects:
        return effects_of(self.cards)

    @property
    def cycle(self) -> int:
        return (self.number - 1) // tuning.LEVELS_PER_CYCLE + 1

    @property
    def in_cycle(self) -> int:
        """The level as players count it, from 1 to 5."""
        return (self.number - 1) % tuning.LEVELS_PER_CYCLE + 1

    @property
    def has_boss(self) -> bool:
        return self.number % tuning.LEVELS_PER_CYCLE == 0 and not self.is_arena

    @property
    def ready_ticks(self) -> int:
        """The length of `Phase.READY`."""
        return tuning.BOSS_READY_TICKS if self.has_boss else tuning.READY_TICKS

    @property
    def cleared_ticks(self) -> int:
        """The length of `Phase.CLEARED`."""
        if self.is_arena:
            return mode_tuning.SCORE_TICKS
        return tuning.CLEARED_TICKS + (tuning.BOSS_DYING_TICKS if self.has_boss else 0)

    @property
    def pace(self) -> tuning.Pace:
        number = mode_tuning.ARENA_PACE_LEVEL if self.is_arena else self.number
        pace = tuning.pace(number, self.roll.speed_percent)
        return _changed(pace, self.effects) if self.cards else pace

    @property
    def fixed(self) -> tuple[Platform, ...]:
        return tuple([platform for platform in self.platforms if platform.kind is Kind.FIXED])

    @property
    def lasting(self) -> tuple[Platform, ...]:
        """Those that can be stood on whatever the floor does."""
        return tuple([p for p in self.platforms if p.kind not in (Kind.REFUGE, Kind.SPRING)])

    def obstacle_gap_ticks(self, obstacle: Obstacle, usual_ticks: int) -> int | None:
        """The mean time between two of a kind, if any come. The roll and a card each bring some."""
        sources = (obstacle in self.roll.obstacles) + (obstacle in self.effects.obstacles)
        if not sources:
            return None
        return max(1, usual_ticks * self.pace.obstacle_gap_percent // (100 * sources))

    def surface_under(self, x: int, y: int) -> Platform:
        """The fixed surface that something let go here would land on."""
        below = (p for p in self.fixed if p.y <= y and p.spans(x))
        return max(below, key=lambda platform: platform.y, default=GROUND)

    def floor_at(self, play_ticks: int) -> tuple[Floor, int]:
        """The state of the floor, and for how many ticks it has been so (0 while it is safe)."""
        for start in self.floor_warnings:
            age = play_ticks - start
            for floor, ticks in _RED_SPELL:
                if 0 <= age < ticks:
                    return floor, age
                age -= ticks
        return Floor.SAFE, 0

    def formation_at(self, play_ticks: int, lead_ticks: int = 0) -> Formation | None:
        """The one that has the stage, or that will be announced within `lead_ticks`."""
        for formation in self.formations:
            if formation.start_ticks - lead_ticks <= play_ticks < formation.end_ticks:
                return formation
        return None


def _changed(pace: tuning.Pace, effects: Effects) -> tuning.Pace:
    """No card changes a formation, each of which is proved passable at its speed."""
    gap, speed = effects.hazard_gap_percent, effects.hazard_speed_percent
    return replace(
        pace,
        triangle_gap_ticks=pace.triangle_gap_ticks * gap // 100,
        triangle_speed=min(tuning.TOP_PACE, pace.triangle_speed * speed // 100),
        ball_gap_ticks=pace.ball_gap_ticks * gap // 100,
        ball_speed=min(tuning.TOP_PACE, pace.ball_speed * speed // 100),
        obstacle_gap_percent=pace.obstacle_gap_percent * gap // 100,
        obstacle_speed_percent=pace.obstacle_speed_percent * speed // 100,
    )
