"""A homing chaser, which follows the nearest player until it burns out."""

from collections.abc import Sequence
from typing import ClassVar, Self

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Speed, Timer, clamp
from level5.platformer.rules.geometry import towards
from level5.platformer.rules.hazards.base import Hazard, Impact, paced
from level5.platformer.rules.level import Level
from level5.platformer.rules.physics import Body
from level5.platformer.rules.player import Player
from level5.platformer.rules.roll import Obstacle
from level5.platformer.rules.thing import Site


class Chaser(Hazard, frozen=True, tag="chaser"):
    """It is slower than a run and turns wide, so a late jump sends it past."""

    graze: ClassVar[int] = tuning.CHASER_GRAZE
    is_stopped_by_crates: ClassVar[bool] = True

    top_speed: Speed
    life_ticks: Timer = tuning.CHASER_LIFE_TICKS
    """It vanishes when this runs out."""
    dazed_ticks: Timer = 0
    """After an impact it drifts for this long, following nobody."""

    @classmethod
    def gap_ticks(cls, level: Level) -> int | None:
        return level.obstacle_gap_ticks(Obstacle.CHASERS, tuning.CHASER_GAP_TICKS)

    @classmethod
    def spawn(cls, id: int, dice: Dice, site: Site) -> Self | None:
        radius = tuning.CHASER_RADIUS
        x, y = dice.between(radius, tuning.STAGE_WIDTH - radius), tuning.CEILING_Y - radius
        if not site.is_clear(x, y):
            return None
        speed = min(paced(tuning.CHASER_SPEED, site.level, dice), tuning.CHASER_TOP_SPEED)
        return cls(id, x, y, radius, 0, -speed, tuning.WARNING_TICKS, 0, speed)

    def moved(self, body: Body | None, players: Sequence[Player]) -> Self | None:
        if self.life_ticks <= 1:
            return None
        vx, vy = self.vx, self.vy
        if players and not self.dazed_ticks:
            prey = min(players, key=lambda p: (p.x - self.x) ** 2 + (p.middle_y - self.y) ** 2)
            want_x, want_y = towards(prey.x - self.x, prey.middle_y - self.y, self.top_speed)
            vx += clamp(want_x - vx, -tuning.CHASER_ACCELERATION, tuning.CHASER_ACCELERATION)
            vy += clamp(want_y - vy, -tuning.CHASER_ACCELERATION, tuning.CHASER_ACCELERATION)
        return replace(
            self,
            x=clamp(self.x + vx, self.radius, tuning.STAGE_WIDTH - self.radius),
            y=clamp(self.y + vy, tuning.FLOOR_Y + self.radius, tuning.CEILING_Y - self.radius),
            vx=vx,
            vy=vy,
            life_ticks=self.life_ticks - 1,
            dazed_ticks=max(0, self.dazed_ticks - 1),
        )

    def struck(self, impact: Impact) -> Self | None:
        turned = super().struck(impact)
        return turned and replace(turned, dazed_ticks=tuning.CHASER_DAZE_TICKS)
