"""What the boss's unblockable moves put on the stage. No powerup has any effect on one."""

from enum import Enum
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Counter, Footing, Speed, Timer, X, Y, clamp
from level5.platformer.rules.player import Player
from level5.platformer.rules.terrain import FLOOR, Surface, Terrain


class Form(Enum):
    WAVE = "wave"
    """Runs along the floor from the mace."""
    SLASH = "slash"
    """Claws rake a surface. A platform under it is torn out."""
    ROCK = "rock"
    """Falls from the ceiling, through every platform."""
    SPIKES = "spikes"
    GUARD = "guard"
    """Marches in a straight line, over gaps too."""
    BOLT = "bolt"
    """From the floor to the ceiling."""
    FIRE = "fire"


class Strike(Struct, frozen=True, array_like=True):
    """A rectangle on (x, y). It is only marked for `warning_ticks`; then it moves and hurts."""

    id: Counter
    form: Form
    x: X
    y: Y
    half_width: Annotated[int, Meta(ge=1, le=tuning.STAGE_WIDTH)]
    height: Annotated[int, Meta(ge=1, le=tuning.CEILING_Y)]
    warning_ticks: Timer
    life_ticks: Timer
    vx: Speed = 0
    vy: Speed = 0
    footing: Footing = FLOOR
    """The platform that it is on, and goes along with."""

    def carried(self, terrain: Terrain) -> Self:
        surface = terrain.under(self.footing)
        if not (isinstance(surface, Surface) and (surface.vx or surface.vy)):
            return self
        x = clamp(self.x + surface.vx, 0, tuning.STAGE_WIDTH)
        return replace(self, x=x, y=clamp(self.y + surface.vy, tuning.FLOOR_Y, tuning.CEILING_Y))

    def moved(self) -> Self | None:
        if self.warning_ticks:
            return replace(self, warning_ticks=self.warning_ticks - 1)
        x, y = self.x + self.vx, self.y + self.vy
        is_on_stage = 0 <= x <= tuning.STAGE_WIDTH and tuning.FLOOR_Y <= y <= tuning.CEILING_Y
        if self.life_ticks <= 1 or not is_on_stage:
            return None
        return replace(self, x=x, y=y, life_ticks=self.life_ticks - 1)

    def touches(self, player: Player, margin: int = 0) -> bool:
        across = self.half_width + tuning.HURTBOX_HALF_WIDTH + margin
        up = self.height // 2 + tuning.HURTBOX_HALF_HEIGHT + margin
        return (
            abs(player.x - self.x) < across
            and abs(player.middle_y - self.y - self.height // 2) < up
            and not self.warning_ticks
        )
