"""The shape of a hazard."""

from collections.abc import Sequence
from math import isqrt
from typing import ClassVar, NamedTuple, Self

from msgspec.structs import replace

from level5.party import Dice, SeatNumber
from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Counter, Speed, Timer
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.geometry import side, towards
from level5.platformer.rules.level import Level
from level5.platformer.rules.physics import Body
from level5.platformer.rules.player import Player
from level5.platformer.rules.terrain import Terrain
from level5.platformer.rules.thing import Thing


class Impact(NamedTuple):
    """A powerup meeting a hazard. It comes from (x, y) and pushes along (dx, dy)."""

    powerup: Powerup
    x: int
    y: int
    dx: int
    dy: int


class _Marked(Thing, frozen=True, kw_only=True):
    """What players have done to a hazard. As keywords, these come after a kind's own fields."""

    knocked_by: SeatNumber | None = None
    """It wears this seat's mark from then on."""
    frozen_ticks: Timer = 0
    """A ghost holds it still and harmless for this much longer."""


class Hazard(_Marked, frozen=True):
    """It waits, still and harmless, for `warning_ticks`. Then it moves, and hurts on touch.

    During the warning, `vx` and `vy` tell which way it will go.
    """

    graze: ClassVar[int]
    """How far inside its outline the harm begins."""
    stops_arrows: ClassVar[bool] = True
    is_stopped_by_crates: ClassVar[bool] = False
    is_fragile: ClassVar[bool] = False
    """Whether a swatted ball smashes it."""

    vx: Speed
    vy: Speed
    warning_ticks: Timer
    bounces: Counter
    """Counts its turns, of its own or from an impact."""

    @property
    def dangerous(self) -> bool:
        return not (self.warning_ticks or self.frozen_ticks)

    @property
    def tangible(self) -> bool:
        """Whether a powerup can meet it."""
        return self.warning_ticks == 0

    def nearest(self, x: int, y: int) -> tuple[int, int]:
        """The point of its core that is closest to this one. Most cores are a point."""
        return self.x, self.y

    def touches(self, player: Player) -> bool:
        return player.within(self.x, self.y, self.radius - self.graze)

    def warned(self, players: Sequence[Player]) -> Self:
        """Run the warning down, but never so far that the hazard wakes on top of someone."""
        reach = self.radius + tuning.WAKING_CLEARANCE
        if self.warning_ticks == 1 and any(p.within(self.x, self.y, reach) for p in players):
            return self
        return replace(self, warning_ticks=self.warning_ticks - 1)

    def thawing(self) -> Self:
        return replace(self, frozen_ticks=self.frozen_ticks - 1)

    def obstructed(self, terrain: Terrain) -> Self | None:
        """After it has moved. To those that it stops, a crate is as a shield."""
        for crate in terrain.crates if self.is_stopped_by_crates else ():
            if crate.meets(self.x, self.y, self.radius - self.graze):
                x, y = crate.x, crate.y + tuning.CRATE_SIZE // 2
                if self.vx * (self.x - x) + self.vy * (self.y - y) < 0:
                    return self.struck(Impact(Powerup.SHIELD, x, y, -self.vx, -self.vy))
        return self

    def body(self) -> Body | None:
        """What pymunk should move for it in this tick, if anything."""
        return None

    def moved(self, body: Body | None, players: Sequence[Player]) -> Self | None:
        """The hazard a tick later, given where pymunk took its body, or None once it is gone."""
        raise NotImplementedError

    def struck(self, impact: Impact) -> Self | None:
        """The hazard after an impact: None if that broke it, or itself if it took no notice."""
        return self.flipped(impact) if impact.powerup is Powerup.SWORD else self.shoved(impact)

    def flipped(self, impact: Impact) -> Self:
        """Sideways and vertical speed trade places. It goes up, unless the sword is above it."""
        up = side(impact.dy + tuning.PLAYER_HEIGHT // 2)
        return replace(self, vx=side(impact.dx) * abs(self.vy), vy=up * abs(self.vx))

    def shoved(self, impact: Impact) -> Self:
        speed = min(isqrt(self.vx**2 + self.vy**2), tuning.MAX_SPEED)
        vx, vy = towards(impact.dx, impact.dy, speed)
        return replace(self, vx=vx, vy=vy)


def varied(speed: int, dice: Dice) -> int:
    """Hazards that all kept one speed would fall into a rhythm."""
    spread = tuning.SPEED_SPREAD_PERCENT
    return speed * dice.between(100 - spread, 100 + spread) // 100


def paced(speed: int, level: Level, dice: Dice) -> int:
    """The speed of one obstacle on this level, given that of its kind."""
    return varied(min(speed * level.pace.obstacle_speed_percent // 100, tuning.TOP_PACE), dice)


def from_the_wings(radius: int, dice: Dice) -> tuple[int, int]:
    """An x just out of sight, and the way in. Nobody can hold that back by standing at the wall."""
    offset = radius + tuning.WAKING_CLEARANCE
    return dice.pick(((-offset, 1), (tuning.STAGE_WIDTH + offset, -1)))


def has_left(x: int) -> bool:
    return not -tuning.WINGS_WIDTH < x < tuning.STAGE_WIDTH + tuning.WINGS_WIDTH
