"""What the two kinds of triangle have in common: they fly straight, and turn at the edges."""

from collections.abc import Sequence
from typing import ClassVar, Final, Self

from msgspec.structs import replace

from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Timer, bump, clamp
from level5.platformer.rules.hazards.base import Hazard
from level5.platformer.rules.physics import Body
from level5.platformer.rules.player import Player

LEFT: Final = tuning.TRIANGLE_RADIUS
RIGHT: Final = tuning.STAGE_WIDTH - tuning.TRIANGLE_RADIUS
BOTTOM: Final = tuning.FLOOR_Y + tuning.TRIANGLE_RADIUS
TOP: Final = tuning.CEILING_Y - tuning.TRIANGLE_RADIUS


class Flier(Hazard, frozen=True):
    """It points the way it goes, and passes through platforms."""

    graze: ClassVar[int] = tuning.TRIANGLE_GRAZE
    is_stopped_by_crates: ClassVar[bool] = True
    is_fragile: ClassVar[bool] = True

    life_ticks: Timer
    """It vanishes when this runs out."""

    @classmethod
    def announced(cls, id: int, x: int, y: int, vx: int, vy: int, life_ticks: int) -> Self:
        return cls(id, x, y, tuning.TRIANGLE_RADIUS, vx, vy, tuning.WARNING_TICKS, 0, life_ticks)

    def moved(self, body: Body | None, players: Sequence[Player]) -> Self | None:
        if self.life_ticks <= 1:
            return None
        x, y = self.x + self.vx, self.y + self.vy
        if LEFT <= x <= RIGHT and BOTTOM <= y <= TOP:
            return replace(self, x=x, y=y, life_ticks=self.life_ticks - 1)
        return replace(
            self,
            x=clamp(x, LEFT, RIGHT),
            y=clamp(y, BOTTOM, TOP),
            vx=self.vx if LEFT <= x <= RIGHT else -self.vx,
            vy=self.vy if BOTTOM <= y <= TOP else -self.vy,
            bounces=bump(self.bounces),
            life_ticks=self.life_ticks - 1,
        )
