"""What the two kinds of ball have in common: a pymunk disc that crosses the stage."""

from collections.abc import Sequence
from typing import ClassVar, Final, Self

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Angle, Speed, Spin, Timer, bump
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.geometry import side
from level5.platformer.rules.hazards.base import Hazard, Impact, from_the_wings, has_left
from level5.platformer.rules.physics import Body, Disc
from level5.platformer.rules.player import Player
from level5.platformer.rules.thing import Site

_TURN_PER_RADIAN: Final = 10430  # TURN over two pi


class Roller(Hazard, frozen=True):
    """It bounces off platforms, crates, other balls and the boss.

    It waits out its warning just out of sight, so a view marks the nearest edge instead.
    """

    graze: ClassVar[int] = tuning.BALL_GRAZE

    cruise_speed: Speed
    """It works its way back to this speed after a knock, and so never comes to rest."""
    spin: Spin
    angle: Angle
    swatted_ticks: Timer = 0
    """For this much longer it smashes triangles and hurts the boss."""

    @classmethod
    def entering(cls, id: int, dice: Dice, site: Site, speed: int, thrown: bool) -> Self | None:
        radius = dice.pick(tuning.BALL_RADII)
        alike = sum(isinstance(thing, Roller) and thing.radius == radius for thing in site.things)
        if alike >= tuning.BALLS_PER_RADIUS:
            return None
        x, way = from_the_wings(radius, dice)
        return cls(
            id=id,
            x=x,
            y=dice.between(*tuning.BALL_THROW_HEIGHTS) if thrown else tuning.FLOOR_Y + radius,
            radius=radius,
            vx=way * speed,
            vy=tuning.BALL_THROW_SPEED if thrown else 0,
            warning_ticks=tuning.WARNING_TICKS,
            bounces=0,
            cruise_speed=speed,
            spin=-way * speed * _TURN_PER_RADIAN // radius,
            angle=0,
        )

    def body(self) -> Body:
        vx = self.vx
        if abs(vx) < self.cruise_speed:
            vx += tuning.BALL_ACCELERATION if vx > 0 else -tuning.BALL_ACCELERATION
        return Disc(self.x, self.y, vx, self.vy, tuning.BALL_GRAVITY, self.radius, self.spin)

    def moved(self, body: Body | None, players: Sequence[Player]) -> Self | None:
        assert isinstance(body, Disc)
        x, vx, vy, spin = body.x, body.vx, body.vy, body.spin
        if has_left(x):
            return None
        knocked = abs(vx - self.vx) + abs(vy - self.vy) > tuning.BALL_KNOCK_SPEED
        bounces = bump(self.bounces) if knocked else self.bounces
        angle = (self.angle + spin) % tuning.TURN
        # By position, which is quicker than `replace`: a stage may hold 21 of these.
        return type(self)(
            *(self.id, x, body.y, self.radius, vx, vy, 0, bounces, self.cruise_speed, spin, angle),
            self.swatted_ticks and self.swatted_ticks - 1,
            knocked_by=self.knocked_by,
        )

    def struck(self, impact: Impact) -> Self:
        """A shield only turns it back. Anything else sends it flying."""
        way = side(impact.dx)
        if impact.powerup is Powerup.SHIELD:
            return replace(self, vx=way * abs(self.cruise_speed), vy=abs(self.vy), spin=0)
        vx, vy = way * tuning.BALL_SWAT_SPEED, tuning.BALL_SWAT_LIFT
        return replace(self, vx=vx, vy=vy, spin=0, swatted_ticks=tuning.SWATTED_TICKS)
