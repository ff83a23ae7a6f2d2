"""A red triangle, which patrols a straight line from one edge of the stage to the other."""

from typing import Self

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.fields import clamp
from level5.platformer.rules.geometry import side
from level5.platformer.rules.hazards.base import Impact, varied
from level5.platformer.rules.hazards.flier import LEFT, RIGHT, TOP, Flier
from level5.platformer.rules.level import GROUND, Level
from level5.platformer.rules.thing import Site


class Triangle(Flier, frozen=True, tag="triangle"):
    @classmethod
    def gap_ticks(cls, level: Level) -> int | None:
        return None if level.has_boss else level.pace.triangle_gap_ticks

    @classmethod
    def spawn(cls, id: int, dice: Dice, site: Site) -> Self | None:
        for _ in range(tuning.SPAWN_TRIES):
            x, y, vx, vy = _patrol(dice, site)
            if site.is_clear(x, y):
                return cls.announced(id, x, y, vx, vy, tuning.TRIANGLE_LIFE_TICKS)
        return None

    def shoved(self, impact: Impact) -> Self:
        """It only ever patrols along an axis, so it takes the one that is closer to the push."""
        speed = max(abs(self.vx), abs(self.vy))
        if abs(impact.dx) >= abs(impact.dy):
            return replace(self, vx=side(impact.dx) * speed, vy=0)
        return replace(self, vx=0, vy=side(impact.dy) * speed)


def _patrol(dice: Dice, site: Site) -> tuple[int, int, int, int]:
    """Where a patrol starts, and its velocity."""
    pace = site.level.pace
    speed = varied(pace.triangle_speed, dice)
    target = dice.pick(site.players)
    aimed = dice.chance(pace.aimed_percent)
    if dice.chance(tuning.TRIANGLE_VERTICAL_PERCENT):
        x = clamp(target.x, LEFT, RIGHT) if aimed else dice.between(LEFT, RIGHT)
        return x, TOP, 0, -speed
    if aimed:
        y = target.y + tuning.TRIANGLE_LANES[0]
    else:
        surface = dice.pick((GROUND, *site.level.lasting))
        y = surface.y + dice.pick(tuning.TRIANGLE_LANES)
    x, vx = dice.pick(((LEFT, speed), (RIGHT, -speed)))
    return x, min(y, TOP), vx, 0
