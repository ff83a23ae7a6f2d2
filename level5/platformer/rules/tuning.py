"""Every number that decides how the game feels. A change here needs a new `Platformer.version`.

A name that ends in no unit is a length, a speed (a length a tick) or a change of speed a tick.
"""

from functools import lru_cache
from typing import Final

from msgspec import Struct

from netcode import TICKS_PER_SECOND

PX: Final = 256
TURN: Final = 65536
"""Angles and spins count in these parts of a full turn, anticlockwise."""


def px(pixels: float) -> int:
    return round(pixels * PX)


def seconds(count: float) -> int:
    return round(count * TICKS_PER_SECOND)


# The stage
STAGE_WIDTH: Final = px(640)
STAGE_HEIGHT: Final = px(360)
FLOOR_Y: Final = px(24)
CEILING_Y: Final = px(336)  # the HUD has the rest
WINGS_WIDTH: Final = px(48)  # out of sight on either side, where balls come and go
MAX_SPEED: Final = px(8)  # pymunk has no continuous collision
MAX_SPIN: Final = TURN // 4

# A player's shape. The sprite is 20 px by 20.
PLAYER_HALF_WIDTH: Final = px(8)
PLAYER_HEIGHT: Final = px(20)
FOOT_HALF_WIDTH: Final = px(7)  # how far past an edge one can stand
HURTBOX_HALF_WIDTH: Final = px(5)
HURTBOX_HALF_HEIGHT: Final = px(7)
SPAWN_SPACING: Final = px(48)

# Running
RUN_SPEED: Final = px(3.25)
GROUND_ACCELERATION: Final = px(0.8125)
AIR_ACCELERATION: Final = px(0.5625)

# Jumping and falling
JUMP_SPEED: Final = px(4.75)
JUMP_HOLD_TICKS: Final = 9  # how long a held jump keeps its speed
GRAVITY: Final = px(0.5)
APEX_GRAVITY: Final = px(0.25)
APEX_SPEED: Final = px(1.25)  # slower than this, a held jump floats
FALL_SPEED: Final = px(5.5)
FAST_FALL_SPEED: Final = px(7.5)  # while Down is held
COYOTE_TICKS: Final = seconds(0.1)
JUMP_BUFFER_TICKS: Final = seconds(0.1)
LEDGE_ASSIST: Final = px(4)  # a jump that peaks this close under a platform still makes it
DROP_SPEED: Final = px(1.5)
DROP_TICKS: Final = 8  # how long Down is held on landing before it drops through again

# Health
HIT_POINTS: Final = 3
SAFETY_TICKS: Final = seconds(1)
SHOW_HIT_POINTS_TICKS: Final = seconds(2)

# A level
LEVELS_PER_CYCLE: Final = 5
LAST_LEVEL: Final = 999  # it repeats, should anyone get there
READY_TICKS: Final = seconds(2)
COUNTDOWN_SECONDS: Final = 3
CLEARED_TICKS: Final = seconds(1.5)
GAME_OVER_TICKS: Final = seconds(3)
SHORTEST_LEVEL_SECONDS: Final = 25
LONGEST_LEVEL_SECONDS: Final = 40
LEVEL_GROWTH_SECONDS: Final = 3  # from one level of a cycle to the next

# Platforms
PLATFORM_THICKNESS: Final = px(8)
PLATFORM_GRID: Final = px(8)
PLATFORM_WIDTHS: Final = (px(64), px(80), px(96), px(128))
PLATFORM_SPACING: Final = px(24)  # the least room between two in a row
TIER_HEIGHTS: Final = (px(44), px(48), px(52))
FIRST_LEVEL_TIERS: Final = 2
TIERS: Final = (3, 4)
CLIMB_HEIGHT: Final = px(52)  # one jump rises this far with room to spare,
CLIMB_GAP: Final = px(40)  # while it crosses this gap
REFUGE_WIDTH: Final = px(64)
REFUGE_GAP: Final = px(112)  # the widest stretch of floor with no way up

# The red floor
FIRST_RED_FLOOR_LEVEL: Final = 2  # which always has one
RED_FLOOR_PERCENT: Final = 75  # for each of a later level's chances
FLOOR_CALM_TICKS: Final = seconds(4)  # the least time before a warning
FLOOR_WARNING_TICKS: Final = seconds(2.5)
FLOOR_RED_TICKS: Final = seconds(4)
FLOOR_COOLING_TICKS: Final = seconds(1)

# Hazards
WARNING_TICKS: Final = seconds(1)
WAKING_CLEARANCE: Final = px(8)  # a warning lasts for as long as a player is this close
TRIANGLE_RADIUS: Final = px(10)
TRIANGLE_GRAZE: Final = px(4)  # how much of its outline is harmless
TRIANGLE_CLEARANCE: Final = px(64)  # none is announced closer to a player
TRIANGLE_LIFE_TICKS: Final = seconds(10)
TRIANGLE_VERTICAL_PERCENT: Final = 55
TRIANGLE_LANES: Final = (px(12), px(12), px(36))  # heights over a surface: to jump, or stay under
BALL_RADII: Final = (px(8), px(12), px(16))
BALLS_PER_RADIUS: Final = 7
BALL_GRAZE: Final = px(2)
BALL_GRAVITY: Final = px(0.25)
BALL_ACCELERATION: Final = px(0.0625)  # back up to speed after a knock
BALL_KNOCK_SPEED: Final = px(1.5)  # a change of speed beyond this is heard as a bounce
BALL_THROW_HEIGHTS: Final = (px(96), px(256))
BALL_THROW_SPEED: Final = px(3)  # upwards
BALL_BOUNCE_PERCENT: Final = 88
GROUND_BOUNCE_PERCENT: Final = 50  # times the ball's
BALL_FRICTION_PERCENT: Final = 75
SPEED_SPREAD_PERCENT: Final = 20  # each hazard is up to this much faster or slower than the pace

# Health pickups
FIRST_HEALTH_LEVEL: Final = 2
HEALTH_GAP_TICKS: Final = seconds(12)
HEALTH_LIFE_TICKS: Final = seconds(12)
HEALTH_RADIUS: Final = px(8)
HEALTH_REACH: Final = px(6)  # beyond its outline
HEALTH_HOVER: Final = px(40)  # over a surface
HEALTH_SWAY: Final = px(40)
HEALTH_SWAY_TICKS: Final = seconds(6)
HEALTH_BOB: Final = px(10)
HEALTH_BOB_TICKS: Final = seconds(2.2)


class Pace(Struct, frozen=True):
    """How hard a level presses. A gap is the mean time between two hazards of a kind."""

    triangle_gap_ticks: int
    triangle_speed: int
    aimed_percent: int
    """The share of triangles whose patrol runs through a player, so that no spot stays safe."""
    ball_gap_ticks: int
    ball_speed: int
    thrown_percent: int
    """The share of balls that come in high, and drop onto whatever lies below."""
    red_floor_chances: int


@lru_cache(maxsize=16)
def pace(level_number: int) -> Pace:
    """Each level is harder than the last, until the stage holds no more."""
    heat = level_number - 1
    return Pace(
        triangle_gap_ticks=max(5, seconds(10) // (3 + 2 * heat)),
        triangle_speed=min(px(6), px(1.5) + heat * px(0.15)),
        aimed_percent=min(60, 35 + 5 * heat),
        ball_gap_ticks=max(20, seconds(25) // (5 + heat)),
        ball_speed=min(px(6), px(1.75) + heat * px(0.15)),
        thrown_percent=min(50, max(0, 15 * (heat - 1))),
        red_floor_chances=0 if level_number < FIRST_RED_FLOOR_LEVEL else min(2, 1 + heat // 3),
    )
