"""A bounding ball, which crosses the stage in high bounces that never die down."""

from collections.abc import Sequence
from typing import Self

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.hazards.base import paced
from level5.platformer.rules.hazards.roller import Roller
from level5.platformer.rules.level import Level
from level5.platformer.rules.physics import Body
from level5.platformer.rules.player import Player
from level5.platformer.rules.roll import Obstacle
from level5.platformer.rules.thing import Site


class Bounder(Roller, frozen=True, tag="bounder"):
    """Run under it. It has a ball's sizes and fields."""

    @classmethod
    def gap_ticks(cls, level: Level) -> int | None:
        own = level.obstacle_gap_ticks(Obstacle.BOUNDERS, tuning.BOUNDER_GAP_TICKS)
        if not level.effects.balls_bound:
            return own
        balls = level.pace.ball_gap_ticks  # They all come as bounders, on top of its own.
        return own * balls // (own + balls) if own else balls

    @classmethod
    def spawn(cls, id: int, dice: Dice, site: Site) -> Self | None:
        speed = paced(tuning.BOUNDER_SPEED, site.level, dice)
        return cls.entering(id, dice, site, speed, thrown=True)

    def moved(self, body: Body | None, players: Sequence[Player]) -> Self | None:
        moved = super().moved(body, players)
        if moved and self.vy <= 0 <= moved.vy:
            return replace(moved, vy=tuning.BOUND_SPEED)
        return moved
