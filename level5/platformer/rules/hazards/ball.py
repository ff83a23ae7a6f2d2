"""A red ball, which rolls in from one side of the stage and out at either."""

from typing import Self

from level5.party import Dice
from level5.platformer.rules.hazards.base import varied
from level5.platformer.rules.hazards.roller import Roller
from level5.platformer.rules.level import Level
from level5.platformer.rules.thing import Site


class Ball(Roller, frozen=True, tag="ball"):
    """Some are thrown in high, and drop onto whatever lies below."""

    @classmethod
    def gap_ticks(cls, level: Level) -> int | None:
        return None if level.effects.balls_bound else level.pace.ball_gap_ticks

    @classmethod
    def spawn(cls, id: int, dice: Dice, site: Site) -> Self | None:
        pace = site.level.pace
        speed = varied(pace.ball_speed, dice)
        return cls.entering(id, dice, site, speed, thrown=dice.chance(pace.thrown_percent))
