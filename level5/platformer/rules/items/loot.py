"""A powerup that lies on the stage."""

from typing import Self

from msgspec.structs import replace

from level5.party import Dice, SeatNumber
from level5.platformer.rules import cues, mode_tuning, tuning
from level5.platformer.rules.fields import Footing, Speed, Timer, clamp
from level5.platformer.rules.gear import BASIC_POWERUPS, Powerup
from level5.platformer.rules.items.base import Item
from level5.platformer.rules.level import GROUND, Level
from level5.platformer.rules.player import Player
from level5.platformer.rules.terrain import FIRST_CRATE, FLOOR, Surface, Terrain
from level5.platformer.rules.thing import Site
from netcode import Cue


class Loot(Item, frozen=True, tag="loot"):
    """It falls to a surface and rides it. Use picks it up, and empty hands catch a thrown one."""

    powerup: Powerup
    life_ticks: Timer = tuning.LOOT_LIFE_TICKS
    """It vanishes when this runs out."""
    vx: Speed = 0
    vy: Speed = 0
    footing: Footing | None = None
    """None while it is in the air."""
    thrown_by: SeatNumber | None = None
    """Until it lands."""

    @classmethod
    def gap_ticks(cls, level: Level) -> int:
        if level.is_arena:
            return mode_tuning.ARENA_LOOT_GAP_TICKS
        return tuning.BOSS_LOOT_GAP_TICKS if level.has_boss else tuning.LOOT_GAP_TICKS

    @classmethod
    def spawn(cls, id: int, dice: Dice, site: Site) -> Self | None:
        level = site.level
        is_basic = level.cycle == 1 and not level.is_arena
        powerup = dice.pick(BASIC_POWERUPS if is_basic else tuple(Powerup))
        surface = dice.pick((GROUND, GROUND, *level.fixed))
        x = dice.between(surface.left + tuning.LOOT_RADIUS, surface.right - tuning.LOOT_RADIUS)
        return cls.dropped(id, powerup, x, surface.y + tuning.LOOT_DROP_HEIGHT)

    @classmethod
    def dropped(cls, id: int, powerup: Powerup, x: int, y: int) -> Self:
        radius = tuning.LOOT_RADIUS
        x, y = clamp(x, radius, tuning.STAGE_WIDTH - radius), min(y, tuning.CEILING_Y)
        return cls(id, x, y, radius, powerup)

    def moved(self, terrain: Terrain) -> Self | None:
        if self.life_ticks <= 1:
            return None
        life_ticks, radius = self.life_ticks - 1, self.radius
        for index, crate in enumerate(terrain.crates, FIRST_CRATE):
            half = tuning.CRATE_SIZE // 2
            if abs(self.x - crate.x) < half + radius and crate.y < self.y <= crate.top + radius:
                x = clamp(self.x + crate.vx, crate.x - half, crate.x + half)
                x = clamp(x, radius, tuning.STAGE_WIDTH - radius)
                y = min(crate.top + radius, tuning.CEILING_Y)
                return type(self)(self.id, x, y, radius, self.powerup, life_ticks, footing=index)
        if self.footing == FLOOR:
            return replace(self, life_ticks=life_ticks)
        vx, vy = self.vx, max(self.vy - tuning.LOOT_GRAVITY, -tuning.LOOT_FALL_SPEED)
        x, y = self.x + vx, self.y - radius + vy
        if self.footing is not None and (carrier := terrain.under(self.footing)):
            x += carrier.vx
            y = min(y, carrier.height(x, 0)) if isinstance(carrier, Surface) else y
        if not radius <= x <= tuning.STAGE_WIDTH - radius:
            x, vx = clamp(x, radius, tuning.STAGE_WIDTH - radius), -vx // 2
        footing, top = terrain.landing(x, y, self.x, self.y - radius, 0, 0)
        if y > top:
            y = min(y + radius, tuning.CEILING_Y)
            return replace(self, x=x, y=y, vx=vx, vy=vy, life_ticks=life_ticks, footing=None)
        y = min(top + radius, tuning.CEILING_Y)
        return type(self)(self.id, x, y, radius, self.powerup, life_ticks, footing=footing)

    def taken_by(self, player: Player) -> tuple[Player, Cue] | None:
        if self.thrown_by in (None, player.seat) or player.gear.powerup:
            return None
        if not player.within(self.x, self.y, self.radius + tuning.CATCH_REACH):
            return None
        gear = replace(player.gear, powerup=self.powerup)
        player = replace(player, gear=gear, stats=player.stats.plus(powerups_taken=1))
        return player, Cue(cues.CATCH, player.seat, self.id, data=(player.x, player.y))

    def under(self, player: Player) -> bool:
        """Whether the player is close enough to pick it up."""
        return player.within(self.x, self.y, self.radius + tuning.LOOT_REACH)
