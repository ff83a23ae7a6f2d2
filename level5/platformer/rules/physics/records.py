"""The bodies that the rules hand to the physics, and get back a tick later."""

from typing import TypeAlias

from msgspec import Struct

from level5.platformer.rules.terrain import FLOOR


class Box(Struct, frozen=True, gc=False):
    """A player's body. `y` is its underside."""

    x: int
    y: int
    vx: int
    vy: int
    gravity: int
    footing: int = FLOOR
    is_knocked: bool = False
    """Balls and the boss pass through a player, but for the moment after a hit."""


class Disc(Struct, frozen=True, gc=False):
    """A ball's body. (x, y) is its centre, and `radius` is one of `BALL_RADII`."""

    x: int
    y: int
    vx: int
    vy: int
    gravity: int
    radius: int
    spin: int


class BossBody(Struct, frozen=True, gc=False):
    """The boss's body: a square around (x, y). `radius` is one of `BOSS_RADII`."""

    x: int
    y: int
    vx: int
    vy: int
    gravity: int
    radius: int
    footing: int = FLOOR
    """The platform that he is on, or comes down on."""
    tumbles: bool = False
    angle: int = 0
    spin: int = 0


Body: TypeAlias = Box | Disc | BossBody
