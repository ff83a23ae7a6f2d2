"""A zigzag triangle, which flies at a slant and ricochets off the edges of the stage."""

from collections.abc import Sequence
from typing import ClassVar, Final, Self

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Timer, bump, clamp
from level5.platformer.rules.geometry import towards
from level5.platformer.rules.hazards.base import Hazard, paced
from level5.platformer.rules.level import Level
from level5.platformer.rules.physics import Body
from level5.platformer.rules.player import Player
from level5.platformer.rules.roll import Obstacle
from level5.platformer.rules.thing import Site

_LEFT: Final = tuning.ZIGZAG_RADIUS
_RIGHT: Final = tuning.STAGE_WIDTH - tuning.ZIGZAG_RADIUS
_BOTTOM: Final = tuning.FLOOR_Y + tuning.ZIGZAG_RADIUS
_TOP: Final = tuning.CEILING_Y - tuning.ZIGZAG_RADIUS


class Zigzag(Hazard, frozen=True, tag="zigzag"):
    """It points the way it goes, and passes through platforms."""

    graze: ClassVar[int] = tuning.TRIANGLE_GRAZE

    life_ticks: Timer = tuning.ZIGZAG_LIFE_TICKS
    """It vanishes when this runs out."""

    @classmethod
    def gap_ticks(cls, level: Level) -> int | None:
        return level.obstacle_gap_ticks(Obstacle.ZIGZAGS, tuning.ZIGZAG_GAP_TICKS)

    @classmethod
    def spawn(cls, id: int, dice: Dice, site: Site) -> Self | None:
        x = dice.between(_LEFT, _RIGHT)
        if not site.is_clear(x, _TOP):
            return None
        across, down = dice.pick(tuning.ZIGZAG_SLANTS)
        speed = paced(tuning.ZIGZAG_SPEED, site.level, dice)
        vx, vy = towards(dice.pick((-across, across)) * speed, -down * speed, speed)
        return cls(id, x, _TOP, tuning.ZIGZAG_RADIUS, vx, vy, tuning.WARNING_TICKS, 0)

    def moved(self, body: Body | None, players: Sequence[Player]) -> Self | None:
        if self.life_ticks <= 1:
            return None
        x, y = self.x + self.vx, self.y + self.vy
        if _LEFT <= x <= _RIGHT and _BOTTOM <= y <= _TOP:
            return replace(self, x=x, y=y, life_ticks=self.life_ticks - 1)
        return replace(
            self,
            x=clamp(x, _LEFT, _RIGHT),
            y=clamp(y, _BOTTOM, _TOP),
            vx=self.vx if _LEFT <= x <= _RIGHT else -self.vx,
            vy=self.vy if _BOTTOM <= y <= _TOP else -self.vy,
            bounces=bump(self.bounces),
            life_ticks=self.life_ticks - 1,
        )
