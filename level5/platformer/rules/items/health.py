"""A green cross, which floats about and gives a hurt player one hit point back."""

from typing import Self

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import cues, tuning
from level5.platformer.rules.fields import StageX, Timer, Y, bump, clamp
from level5.platformer.rules.geometry import wave
from level5.platformer.rules.items.base import Item
from level5.platformer.rules.level import GROUND, Level
from level5.platformer.rules.player import Player
from level5.platformer.rules.terrain import Terrain
from level5.platformer.rules.thing import Site
from netcode import Cue


class Health(Item, frozen=True, tag="health"):
    """It sways and bobs around a home that lies a small jump above some lasting surface."""

    home_x: StageX
    home_y: Y
    life_ticks: Timer
    """It vanishes when this runs out."""

    @classmethod
    def gap_ticks(cls, level: Level) -> int | None:
        has_any = level.number >= tuning.FIRST_HEALTH_LEVEL and not level.is_arena
        return tuning.HEALTH_GAP_TICKS if has_any and not level.effects.lacks_crosses else None

    @classmethod
    def spawn(cls, id: int, dice: Dice, site: Site) -> Self | None:
        surface = dice.pick((GROUND, GROUND, *site.level.fixed))
        margin = tuning.HEALTH_SWAY + tuning.HEALTH_RADIUS
        x = clamp(dice.between(surface.left, surface.right), margin, tuning.STAGE_WIDTH - margin)
        y = min(surface.y + tuning.HEALTH_HOVER, tuning.CEILING_Y)
        return cls(id, x, y, tuning.HEALTH_RADIUS, x, y, tuning.HEALTH_LIFE_TICKS).moved(Terrain())

    def moved(self, terrain: Terrain) -> Self | None:
        life_ticks = self.life_ticks - 1
        if life_ticks <= 0:
            return None
        x = self.home_x + wave(life_ticks, tuning.HEALTH_SWAY_TICKS, tuning.HEALTH_SWAY)
        y = self.home_y + wave(life_ticks, tuning.HEALTH_BOB_TICKS, tuning.HEALTH_BOB)
        y = clamp(y, tuning.FLOOR_Y, tuning.CEILING_Y)
        return replace(self, x=x, y=y, life_ticks=life_ticks)

    def taken_by(self, player: Player) -> tuple[Player, Cue] | None:
        hurt = 0 < player.hit_points < player.effects.hit_points
        if not (hurt and player.within(self.x, self.y, self.radius + tuning.HEALTH_REACH)):
            return None
        return healed(replace(player, stats=player.stats.plus(health_taken=1)))


def healed(player: Player) -> tuple[Player, Cue]:
    player = replace(
        player, hit_points=player.hit_points + 1, since_heal_ticks=0, heals=bump(player.heals)
    )
    data = (player.x, player.y, player.hit_points)
    return player, Cue(cues.HEAL, player.seat, player.heals, data=data)
