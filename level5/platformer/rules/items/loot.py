"""A powerup that lies on the stage."""

from typing import Self

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Timer, Y, clamp
from level5.platformer.rules.gear import BASIC_POWERUPS, Powerup
from level5.platformer.rules.items.base import Item
from level5.platformer.rules.level import GROUND, Floor, Level
from level5.platformer.rules.player import Player
from level5.platformer.rules.thing import Site


class Loot(Item, frozen=True, tag="loot"):
    """It falls to a lasting surface and waits there. Use picks it up; touching it does nothing."""

    powerup: Powerup
    rest_y: Y
    life_ticks: Timer
    """It vanishes when this runs out."""

    @classmethod
    def gap_ticks(cls, level: Level) -> int:
        return tuning.BOSS_LOOT_GAP_TICKS if level.has_boss else tuning.LOOT_GAP_TICKS

    @classmethod
    def spawn(cls, id: int, dice: Dice, site: Site) -> Self | None:
        level = site.level
        powerup = dice.pick(BASIC_POWERUPS if level.cycle == 1 else tuple(Powerup))
        surface = dice.pick((GROUND, GROUND, *level.standing(Floor.SAFE)))
        x = dice.between(surface.left + tuning.LOOT_RADIUS, surface.right - tuning.LOOT_RADIUS)
        return cls.dropped(id, powerup, x, surface.y + tuning.LOOT_DROP_HEIGHT, level)

    @classmethod
    def dropped(cls, id: int, powerup: Powerup, x: int, y: int, level: Level) -> Self:
        radius = tuning.LOOT_RADIUS
        x, y = clamp(x, radius, tuning.STAGE_WIDTH - radius), min(y, tuning.CEILING_Y)
        rest_y = min(level.surface_under(x, y).y + radius, tuning.CEILING_Y)
        return cls(id, x, max(y, rest_y), radius, powerup, rest_y, tuning.LOOT_LIFE_TICKS)

    def moved(self) -> Self | None:
        if self.life_ticks <= 1:
            return None
        y = max(self.rest_y, self.y - tuning.LOOT_FALL_SPEED)
        return replace(self, y=y, life_ticks=self.life_ticks - 1)

    def under(self, player: Player) -> bool:
        """Whether the player is close enough to pick it up."""
        return player.within(self.x, self.y, self.radius + tuning.LOOT_REACH)
