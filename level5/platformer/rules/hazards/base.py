"""The shape of a hazard."""

from typing import ClassVar, Self

from level5.party.dice import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Counter, Speed, Timer
from level5.platformer.rules.physics import Body
from level5.platformer.rules.player import Player
from level5.platformer.rules.thing import Thing


class Hazard(Thing, frozen=True):
    """It waits, still and harmless, for `warning_ticks`. Then it moves, and hurts on touch.

    During the warning, `vx` and `vy` tell which way it will go.
    """

    graze: ClassVar[int]
    """How far inside its outline the harm begins."""

    vx: Speed
    vy: Speed
    warning_ticks: Timer
    bounces: Counter

    @property
    def dangerous(self) -> bool:
        return self.warning_ticks == 0

    def touches(self, player: Player) -> bool:
        return player.within(self.x, self.y, self.radius - self.graze)

    def body(self) -> Body | None:
        """What pymunk should move for it in this tick, if anything."""
        return None

    def moved(self, body: Body | None) -> Self | None:
        """The hazard a tick later, given where pymunk took its body, or None once it is gone."""
        raise NotImplementedError


def varied(speed: int, dice: Dice) -> int:
    """Hazards that all kept one speed would fall into a rhythm."""
    spread = tuning.SPEED_SPREAD_PERCENT
    return speed * dice.between(100 - spread, 100 + spread) // 100
