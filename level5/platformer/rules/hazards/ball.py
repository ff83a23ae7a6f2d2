"""A red ball, which rolls in from one side of the stage and out at either."""

from typing import ClassVar, Final, Self

from msgspec.structs import replace

from level5.party.dice import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.fields import Angle, Speed, Spin, bump
from level5.platformer.rules.hazards.base import Hazard, varied
from level5.platformer.rules.level import Level
from level5.platformer.rules.physics import Body, Disc
from level5.platformer.rules.thing import Site

_TURN_PER_RADIAN: Final = 10430  # TURN over two pi


class Ball(Hazard, frozen=True, tag="ball"):
    """A pymunk body that bounces off platforms and other balls.

    It waits out its warning just out of sight, so a view marks the nearest edge instead.
    """

    graze: ClassVar[int] = tuning.BALL_GRAZE

    cruise_speed: Speed
    """It works its way back to this speed after a knock, and so never comes to rest."""
    spin: Spin
    angle: Angle

    @classmethod
    def gap_ticks(cls, level: Level) -> int:
        return tuning.pace(level.number).ball_gap_ticks

    @classmethod
    def spawn(cls, id: int, dice: Dice, site: Site) -> Self | None:
        radius = dice.pick(tuning.BALL_RADII)
        alike = sum(isinstance(thing, Ball) and thing.radius == radius for thing in site.things)
        if alike >= tuning.BALLS_PER_RADIUS:
            return None
        pace = tuning.pace(site.level.number)
        speed = varied(pace.ball_speed, dice)
        # Far enough out that nobody can hold it back by standing at the wall.
        offset = radius + tuning.WAKING_CLEARANCE
        x, vx = dice.pick(((-offset, speed), (tuning.STAGE_WIDTH + offset, -speed)))
        thrown = dice.chance(pace.thrown_percent)
        return cls(
            id=id,
            x=x,
            y=dice.between(*tuning.BALL_THROW_HEIGHTS) if thrown else tuning.FLOOR_Y + radius,
            radius=radius,
            vx=vx,
            vy=tuning.BALL_THROW_SPEED if thrown else 0,
            warning_ticks=tuning.WARNING_TICKS,
            bounces=0,
            cruise_speed=speed,
            spin=-vx * _TURN_PER_RADIAN // radius,
            angle=0,
        )

    def body(self) -> Body:
        vx = self.vx
        if abs(vx) < self.cruise_speed:
            vx += tuning.BALL_ACCELERATION if vx > 0 else -tuning.BALL_ACCELERATION
        return Disc(self.x, self.y, vx, self.vy, tuning.BALL_GRAVITY, self.radius, self.spin)

    def moved(self, body: Body | None) -> Self | None:
        assert isinstance(body, Disc)
        if not -tuning.WINGS_WIDTH < body.x < tuning.STAGE_WIDTH + tuning.WINGS_WIDTH:
            return None
        knocked = abs(body.vx - self.vx) + abs(body.vy - self.vy) > tuning.BALL_KNOCK_SPEED
        return replace(
            self,
            x=body.x,
            y=body.y,
            vx=body.vx,
            vy=body.vy,
            spin=body.spin,
            angle=(self.angle + body.spin) % tuning.TURN,
            bounces=bump(self.bounces) if knocked else self.bounces,
        )
