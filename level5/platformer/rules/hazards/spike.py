"""A spike, which scuttles along the ground from one side of the stage to the other."""

from collections.abc import Sequence
from typing import ClassVar, Final, Self

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Speed, Timer, clamp
from level5.platformer.rules.geometry import side
from level5.platformer.rules.hazards.base import Hazard, Impact, from_the_wings, has_left, paced
from level5.platformer.rules.level import Level
from level5.platformer.rules.physics import Body
from level5.platformer.rules.player import Player
from level5.platformer.rules.roll import Obstacle
from level5.platformer.rules.thing import Site

_GROUND_Y: Final = tuning.FLOOR_Y + tuning.SPIKE_RADIUS


class Spike(Hazard, frozen=True, tag="spike"):
    """It dashes and pauses by turns. Like a ball, it waits out its warning just out of sight."""

    graze: ClassVar[int] = tuning.SPIKE_GRAZE
    is_stopped_by_crates: ClassVar[bool] = True

    dash_speed: Speed
    """Its sign is the way that it faces. `vx` is zero while it pauses or is in the air."""
    stride_ticks: Timer = 0

    @classmethod
    def gap_ticks(cls, level: Level) -> int | None:
        return level.obstacle_gap_ticks(Obstacle.SPIKES, tuning.SPIKE_GAP_TICKS)

    @classmethod
    def spawn(cls, id: int, dice: Dice, site: Site) -> Self | None:
        x, way = from_the_wings(tuning.SPIKE_RADIUS, dice)
        vx = way * paced(tuning.SPIKE_SPEED, site.level, dice)
        return cls(id, x, _GROUND_Y, tuning.SPIKE_RADIUS, vx, 0, tuning.WARNING_TICKS, 0, vx)

    def moved(self, body: Body | None, players: Sequence[Player]) -> Self | None:
        if self.vy > 0 or self.y > _GROUND_Y:
            y = clamp(self.y + self.vy, _GROUND_Y, tuning.CEILING_Y)
            vy = max(self.vy - tuning.BALL_GRAVITY, -tuning.MAX_SPEED) if y > _GROUND_Y else 0
            return replace(self, y=y, vy=vy)
        stride_ticks = (self.stride_ticks + 1) % (tuning.SPIKE_DASH_TICKS + tuning.SPIKE_REST_TICKS)
        vx = self.dash_speed if stride_ticks < tuning.SPIKE_DASH_TICKS else 0
        if has_left(self.x + vx):
            return None
        return replace(self, x=self.x + vx, vx=vx, stride_ticks=stride_ticks)

    def flipped(self, impact: Impact) -> Self:
        """It is tossed straight up, and runs away once it is down."""
        return replace(self.shoved(impact), vx=0, vy=tuning.SPIKE_TOSS_SPEED)

    def shoved(self, impact: Impact) -> Self:
        vx = side(impact.dx) * abs(self.dash_speed)
        return replace(self, vx=vx, dash_speed=vx, stride_ticks=0)
