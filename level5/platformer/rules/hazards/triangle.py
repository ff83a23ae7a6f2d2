"""A red triangle, which patrols a straight line from one edge of the stage to the other."""

from collections.abc import Sequence
from typing import ClassVar, Final, Self

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Timer, bump, clamp
from level5.platformer.rules.geometry import side
from level5.platformer.rules.hazards.base import Hazard, Impact, varied
from level5.platformer.rules.level import GROUND, Floor, Level
from level5.platformer.rules.physics import Body
from level5.platformer.rules.player import Player
from level5.platformer.rules.thing import Site

_LEFT: Final = tuning.TRIANGLE_RADIUS
_RIGHT: Final = tuning.STAGE_WIDTH - tuning.TRIANGLE_RADIUS
_BOTTOM: Final = tuning.FLOOR_Y + tuning.TRIANGLE_RADIUS
_TOP: Final = tuning.CEILING_Y - tuning.TRIANGLE_RADIUS


class Triangle(Hazard, frozen=True, tag="triangle"):
    """It points the way it goes, and passes through platforms."""

    graze: ClassVar[int] = tuning.TRIANGLE_GRAZE

    life_ticks: Timer
    """It vanishes when this runs out."""

    @classmethod
    def gap_ticks(cls, level: Level) -> int | None:
        return None if level.has_boss else level.pace.triangle_gap_ticks

    @classmethod
    def spawn(cls, id: int, dice: Dice, site: Site) -> Self | None:
        for _ in range(tuning.SPAWN_TRIES):
            x, y, vx, vy = _patrol(dice, site)
            if site.is_clear(x, y):
                return cls(
                    id=id,
                    x=x,
                    y=y,
                    radius=tuning.TRIANGLE_RADIUS,
                    vx=vx,
                    vy=vy,
                    warning_ticks=tuning.WARNING_TICKS,
                    bounces=0,
                    life_ticks=tuning.TRIANGLE_LIFE_TICKS,
                )
        return None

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
            vx=-self.vx,
            vy=-self.vy,
            bounces=bump(self.bounces),
            life_ticks=self.life_ticks - 1,
        )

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
        x = clamp(target.x, _LEFT, _RIGHT) if aimed else dice.between(_LEFT, _RIGHT)
        return x, _TOP, 0, -speed
    if aimed:
        y = target.y + tuning.TRIANGLE_LANES[0]
    else:
        surface = dice.pick((GROUND, *site.level.standing(Floor.SAFE)))
        y = surface.y + dice.pick(tuning.TRIANGLE_LANES)
    x, vx = dice.pick(((_LEFT, speed), (_RIGHT, -speed)))
    return x, min(y, _TOP), vx, 0
