"""A beam of light right across the stage, which fades in and hurts only at full opacity."""

from collections.abc import Sequence
from typing import ClassVar, Self

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Timer, clamp
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.geometry import side
from level5.platformer.rules.hazards.base import Hazard, Impact
from level5.platformer.rules.level import Level
from level5.platformer.rules.physics import Body
from level5.platformer.rules.player import Player
from level5.platformer.rules.roll import Obstacle
from level5.platformer.rules.thing import Site


class Beam(Hazard, frozen=True, tag="beam"):
    """A line through (x, y), with `radius` as half its width. Its fading in is its warning."""

    graze: ClassVar[int] = tuning.BEAM_GRAZE
    stops_arrows: ClassVar[bool] = False

    vertical: bool
    life_ticks: Timer = tuning.BEAM_BURN_TICKS
    """How much longer it burns, once it does."""

    @classmethod
    def gap_ticks(cls, level: Level) -> int | None:
        return level.obstacle_gap_ticks(Obstacle.BEAMS, tuning.BEAM_GAP_TICKS)

    @classmethod
    def spawn(cls, id: int, dice: Dice, site: Site) -> Self | None:
        """Close to a player, where it cuts off a way out, but never on one."""
        radius = tuning.BEAM_RADIUS
        for _ in range(tuning.SPAWN_TRIES):
            near = dice.pick(site.players)
            offset = dice.pick((-1, 1)) * dice.between(*tuning.BEAM_OFFSETS)
            x = clamp(near.x + offset, radius, tuning.STAGE_WIDTH - radius)
            y = clamp(near.middle_y + offset // 2, tuning.FLOOR_Y + radius, tuning.CEILING_Y)
            vertical = dice.chance(tuning.BEAM_VERTICAL_PERCENT)
            beam = cls(id, x, y, radius, 0, 0, tuning.BEAM_FADE_TICKS, 0, vertical)
            clearance = radius + tuning.WAKING_CLEARANCE
            if not any(p.within(*beam.nearest(p.x, p.middle_y), clearance) for p in site.players):
                return beam
        return None

    @property
    def opacity_percent(self) -> int:
        return 100 * max(0, tuning.BEAM_FADE_TICKS - self.warning_ticks) // tuning.BEAM_FADE_TICKS

    @property
    def tangible(self) -> bool:
        return True

    def nearest(self, x: int, y: int) -> tuple[int, int]:
        return (self.x, y) if self.vertical else (x, self.y)

    def touches(self, player: Player) -> bool:
        return player.within(*self.nearest(player.x, player.middle_y), self.radius - self.graze)

    def warned(self, players: Sequence[Player]) -> Self:
        """It waits for nobody: whoever stands in it has watched it brighten."""
        return replace(self, warning_ticks=self.warning_ticks - 1)

    def moved(self, body: Body | None, players: Sequence[Player]) -> Self | None:
        return replace(self, life_ticks=self.life_ticks - 1) if self.life_ticks > 1 else None

    def struck(self, impact: Impact) -> Self:
        """A sword turns it and a shockwave moves it. Either way it must fade in again."""
        vertical = self.vertical != (impact.powerup is Powerup.SWORD)
        distance = tuning.BEAM_SHOVE_DISTANCE
        return replace(
            self,
            x=clamp(impact.x + side(impact.dx) * distance, 0, tuning.STAGE_WIDTH),
            y=clamp(impact.y + side(impact.dy) * distance, tuning.FLOOR_Y, tuning.CEILING_Y),
            vertical=vertical,
            warning_ticks=tuning.BEAM_FADE_TICKS,
            life_ticks=tuning.BEAM_BURN_TICKS,
        )
