"""What flies without pymunk's help. Each has an id that no other thing on the stage has."""

from level5.party import SeatNumber
from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Ids, Speed, Timer
from level5.platformer.rules.thing import Thing


class Shot(Thing, frozen=True, gc=False):
    """The boss's. It flies straight and through platforms, and is spent on whom it hurts."""

    vx: Speed
    vy: Speed
    warning_ticks: Timer = 0
    """Rain hangs under the ceiling for this long, still and harmless."""
    reflected_by: SeatNumber | None = None

    @property
    def reflected(self) -> bool:
        """A reflected shot is green, spares the players and homes in on the boss."""
        return self.reflected_by is not None

    @property
    def dangerous(self) -> bool:
        return self.reflected_by is None and not self.warning_ticks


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
