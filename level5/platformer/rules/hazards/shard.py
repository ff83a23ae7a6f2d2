"""A shard of the rain that sweeps across the stage in showers."""

from collections.abc import Sequence
from typing import ClassVar, Final, Self

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Y
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.hazards.base import Hazard, Impact, has_left, paced
from level5.platformer.rules.level import Kind, Level
from level5.platformer.rules.physics import Body
from level5.platformer.rules.player import Player
from level5.platformer.rules.roll import Obstacle
from level5.platformer.rules.terrain import Terrain
from level5.platformer.rules.thing import Site

_EAVES: Final = tuning.FOOT_HALF_WIDTH


class Shard(Hazard, frozen=True, tag="shard"):
    """It hangs from the ceiling, then falls and breaks on the first lasting surface: a roof."""

    graze: ClassVar[int] = tuning.SHARD_GRAZE
    is_stopped_by_crates: ClassVar[bool] = True

    end_y: Y
    """For its warning: the fixed surface that it will break on, if the stage stays as it is."""

    @classmethod
    def gap_ticks(cls, level: Level) -> int | None:
        return level.obstacle_gap_ticks(Obstacle.SHARDS, tuning.SHARD_GAP_TICKS)

    @classmethod
    def spawn(cls, id: int, dice: Dice, site: Site) -> Self | None:
        shower, ticks = divmod(site.play_ticks, tuning.SHOWER_EVERY_TICKS)
        radius, scatter = tuning.SHARD_RADIUS, tuning.SHOWER_SCATTER
        x = tuning.STAGE_WIDTH * ticks // tuning.SHOWER_TICKS + dice.between(-scatter, scatter)
        x, y = tuning.STAGE_WIDTH - x if shower % 2 else x, tuning.CEILING_Y - radius
        if not (radius <= x <= tuning.STAGE_WIDTH - radius and site.is_clear(x, y)):
            return None
        vy = -paced(tuning.SHARD_SPEED, site.level, dice)
        end_y = site.level.surface_under(x, y).y
        return cls(id, x, y, radius, 0, vy, tuning.WARNING_TICKS, 0, end_y)

    def moved(self, body: Body | None, players: Sequence[Player]) -> Self | None:
        x, y = self.x + self.vx, self.y + self.vy
        if has_left(x) or not tuning.FLOOR_Y < y <= tuning.CEILING_Y:
            return None
        return replace(self, x=x, y=y)

    def obstructed(self, terrain: Terrain) -> Self | None:
        footing, _ = terrain.landing(self.x, self.y, self.x - self.vx, self.y - self.vy, _EAVES, 0)
        is_roofed = footing >= 0 and terrain.platforms[footing].home.kind is not Kind.REFUGE
        return None if is_roofed else super().obstructed(terrain)

    def struck(self, impact: Impact) -> Self | None:
        return None if impact.powerup in (Powerup.SHIELD, Powerup.BOW) else super().struck(impact)
