"""What flies without pymunk's help. Each has an id that no other thing on the stage has."""

from enum import Enum

from level5.party import SeatNumber
from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Ids, Speed, Timer
from level5.platformer.rules.thing import Thing


class Missile(Enum):
    """The four patterns' shots, and the two heavy things that a hand throws."""

    AIMED = "aimed"
    SPREAD = "spread"
    RING = "ring"
    RAIN = "rain"
    FIST = "fist"
    AXE = "axe"


class Shot(Thing, frozen=True, gc=False):
    """The boss's. It flies straight, through platforms, and is spent on a player or a crate."""

    vx: Speed
    vy: Speed
    warning_ticks: Timer = 0
    """Rain hangs under the ceiling for this long, still and harmless."""
    reflected_by: SeatNumber | None = None
    kind: Missile = Missile.AIMED
    timer_ticks: Timer = 0
    """Until an axe turns back; or, once reflected, until a second player can strike it."""
    frozen_ticks: Timer = 0
    """A ghost holds it still and harmless for this much longer. It can be reflected meanwhile."""
    is_relayed: bool = False
    """A second player has struck it again."""

    @property
    def damage(self) -> int:
        is_heavy = self.kind in (Missile.FIST, Missile.AXE)
        damage = tuning.HEAVY_DAMAGE if is_heavy else tuning.SHOT_DAMAGE
        return damage * tuning.RELAY_FACTOR if self.is_relayed else damage

    @property
    def reflected(self) -> bool:
        """A reflected shot is green, spares the players and homes in on the boss."""
        return self.reflected_by is not None

    @property
    def dangerous(self) -> bool:
        return self.reflected_by is None and not (self.warning_ticks or self.frozen_ticks)


class Arrow(Thing, frozen=True):
    """It flies straight, and is spent on the boss or on the first hazard that it meets."""

    vx: Speed
    vy: Speed
    seat: SeatNumber


class Shockwave(Thing, frozen=True):
    """A bomb's ring. It stays where it went off, and `reach` grows to `SHOCKWAVE_REACH`."""

    seat: SeatNumber
    age_ticks: Timer = 0
    struck: Ids = ()
    """The hazards that it has already shoved."""

    @property
    def reach(self) -> int:
        return tuning.SHOCKWAVE_REACH * self.age_ticks // tuning.SHOCKWAVE_TICKS
