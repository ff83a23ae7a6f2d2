"""A zigzag triangle, which flies at a slant and ricochets off the edges of the stage."""

from typing import Self

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.geometry import towards
from level5.platformer.rules.hazards.base import paced
from level5.platformer.rules.hazards.flier import LEFT, RIGHT, TOP, Flier
from level5.platformer.rules.level import Level
from level5.platformer.rules.roll import Obstacle
from level5.platformer.rules.thing import Site


class Zigzag(Flier, frozen=True, tag="zigzag"):
    @classmethod
    def gap_ticks(cls, level: Level) -> int | None:
        return level.obstacle_gap_ticks(Obstacle.ZIGZAGS, tuning.ZIGZAG_GAP_TICKS)

    @classmethod
    def spawn(cls, id: int, dice: Dice, site: Site) -> Self | None:
        x = dice.between(LEFT, RIGHT)
        if not site.is_clear(x, TOP):
            return None
        across, down = dice.pick(tuning.ZIGZAG_SLANTS)
        speed = paced(tuning.ZIGZAG_SPEED, site.level, dice)
        vx, vy = towards(dice.pick((-across, across)) * speed, -down * speed, speed)
        return cls.announced(id, x, TOP, vx, vy, tuning.ZIGZAG_LIFE_TICKS)
