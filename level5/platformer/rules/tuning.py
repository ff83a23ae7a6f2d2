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
KNOCKBACK: Final = (px(2.5), px(3.5))  # away, and up
STAGGER_TICKS: Final = seconds(0.2)  # without steering
SHOW_HIT_POINTS_TICKS: Final = seconds(2)

# A level
LEVELS_PER_CYCLE: Final = 5
LAST_LEVEL: Final = 999  # it repeats, should anyone get there
LAST_CYCLE: Final = LAST_LEVEL // LEVELS_PER_CYCLE + 1
READY_TICKS: Final = seconds(2)
COUNTDOWN_SECONDS: Final = 3
CLEARED_TICKS: Final = seconds(1.5)
REPLAY_TICKS: Final = seconds(5)  # see `cues.DECIDED`
GAME_OVER_TICKS: Final = REPLAY_TICKS
SHORTEST_LEVEL_SECONDS: Final = 25
LONGEST_LEVEL_SECONDS: Final = 40
LEVEL_HEATS: Final = (0, 2, 3, 4, 0)  # see `pace`. The boss brings his own.
LEVEL_GROWTH_SECONDS: Final = 3  # from one level of a cycle to the next
OPENING_TICKS: Final = seconds(4)  # the least time before a red floor or a formation
BREATHER_TICKS: Final = seconds(2)  # a second red floor must leave this much between them all

# Platforms
PLATFORM_THICKNESS: Final = px(8)
PLATFORM_GRID: Final = px(8)
PLATFORM_WIDTHS: Final = (px(64), px(80), px(96), px(128))
PLATFORM_SPACING: Final = px(24)  # the least room between two in a row
TIER_HEIGHTS: Final = (px(44), px(48), px(52))
OPEN_TIERS: Final = 2  # the first level, and every boss's
TIERS: Final = (3, 4)
CLIMB_HEIGHT: Final = px(52)  # one jump rises this far with room to spare,
CLIMB_GAP: Final = px(40)  # while it crosses this gap
REFUGE_WIDTH: Final = px(64)
REFUGE_GAP: Final = px(112)  # the widest stretch of floor with no way up

# Moving parts
MOVING_PERCENT: Final = 60  # of a level's platforms, as far as there is room
BOSS_MOVING_PERCENT: Final = 30  # until his last third
LIFT_PERIOD_TICKS: Final = seconds(4)
LIFT_TRAVELS: Final = (px(88), px(76), px(40), px(32))
SWING_PERIOD_TICKS: Final = seconds(3)
SWING_TRAVELS: Final = (px(48), px(40), px(32), px(24), px(16))  # a shuttle's too
ROPE_LENGTH: Final = px(112)
SEESAW_WIDTHS: Final = (px(64), px(160))
SEESAW_CLIMB: Final = px(44)  # the most that a jump from its dipped end must rise, from level
SEESAW_MASS: Final = 4  # in players
MOST_TILT: Final = TURN // 22
SEESAW_TILT_BY_WIDTH: Final = px(28) * TURN * 100 // 628  # so that an end dips 14 px at most
SEESAW_DRAG_TICKS: Final = 8
SEESAW_SPRING_TICKS: Final = 160  # which levels an empty one
FLING_JOLT: Final = px(0.45)  # a seesaw that speeds up by this much in a tick flings its rider
FLING_STRENGTH: Final = px(6)
FLING_GAIN: Final = 3  # times the jolt, on top
MOST_FLING: Final = px(13)
STRENGTH_A_TICK: Final = px(0.5)  # see `player_movement.launched`
CRUMBLE_TICKS: Final = seconds(1)
CRUMBLED_TICKS: Final = seconds(2)
SPRING_WIDTH: Final = px(24)
SPRING_HEIGHT: Final = px(10)
SPRING_STRENGTH: Final = px(11.5)
SPRING_BOUNCE_PERCENT: Final = 140  # times the ball's or the crate's
CRATE_SIZE: Final = px(24)
CRATE_MASS: Final = 1.5
CRATE_FRICTION_PERCENT: Final = 60
CRATE_BOUNCE_PERCENT: Final = 60
CRATE_DRAG_TICKS: Final = 8  # which makes pushing one slower than a run
CRATE_HOP_SPEEDS: Final = (px(2.5), px(3))  # off a head: aside, and up
LOUD_SPIN: Final = TURN // 600  # a seesaw that stops from this is heard,
LOUD_KNOCK: Final = px(2.5)  # as is a crate whose speed changes by this much
SQUEEZE: Final = px(2)  # a player whom crates press further than this is put on top

# The red floor
FIRST_RED_FLOOR_LEVEL: Final = 2  # which always has one
RED_FLOOR_PERCENT: Final = 75  # for each of a later level's chances
FLOOR_WARNING_TICKS: Final = seconds(2.5)
FLOOR_RED_TICKS: Final = seconds(4)
FLOOR_COOLING_TICKS: Final = seconds(1)

# Hazards
WARNING_TICKS: Final = seconds(1)
WAKING_CLEARANCE: Final = px(8)  # a warning lasts for as long as a player is this close
SPAWN_CLEARANCE: Final = px(64)  # none is announced closer to a player
SPAWN_TRIES: Final = 6
TOP_PACE: Final = px(6)
TRIANGLE_RADIUS: Final = px(10)
TRIANGLE_GRAZE: Final = px(4)  # how much of its outline is harmless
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
BALL_SWAT_SPEED: Final = px(5)
BALL_SWAT_LIFT: Final = px(3)
SWATTED_TICKS: Final = seconds(1.5)
BALL_BOUNCE_PERCENT: Final = 88
GROUND_BOUNCE_PERCENT: Final = 50  # times the ball's
BALL_FRICTION_PERCENT: Final = 75
SPEED_SPREAD_PERCENT: Final = 20  # each hazard is up to this much faster or slower than the pace

# Formations. A heat is a step of difficulty: see `pace`.
CROWDED_HEAT: Final = 2  # beyond it, triangles and balls get faster but come no more often
FORMATION_HEATS: Final = (0, 4, 7)  # from which a level has one, two and three
MOST_FORMATIONS: Final = (2, 2, 3, 3, 0)  # by level of the cycle: more would not fit
FORMATION_GRADE_HEATS: Final = (2, 4, 6)  # from which the closing one is of the next grade
FORMATION_SPEED_PERCENTS: Final = (100, 110, 120, 130)  # each is proved passable
FORMATION_PERCENT_A_HEAT: Final = 2
FORMATION_WARNING_TICKS: Final = seconds(1.5)
FORMATION_LULL_TICKS: Final = seconds(1.5)  # nothing else is announced this soon before one
DIAMOND_RADIUS: Final = px(10)
DIAMOND_GRAZE: Final = px(2)

# A cycle's roll, and its obstacles
FIRST_ROLLED_CYCLE: Final = 2  # the one before it teaches the plain game
CARD_TICKS: Final = seconds(3)
SLOWEST_PERCENT: Final = 90
FASTEST_PERCENT: Final = 150
SPEED_NOTCH_PERCENT: Final = 5  # each cycle starts a notch higher,
SPEED_ROLL_NOTCHES: Final = 4  # and rolls up to this many more
MOST_OBSTACLES: Final = 4  # cycle 2 has two, and each later cycle one more
SPIKE_GAP_TICKS: Final = seconds(6)
SPIKE_RADIUS: Final = px(8)
SPIKE_GRAZE: Final = px(2)
SPIKE_SPEED: Final = px(2.75)
SPIKE_DASH_TICKS: Final = 40
SPIKE_REST_TICKS: Final = 20
SPIKE_TOSS_SPEED: Final = px(7)
BEAM_GAP_TICKS: Final = seconds(2.5)
BEAM_RADIUS: Final = px(10)
BEAM_GRAZE: Final = px(2)
BEAM_FADE_TICKS: Final = seconds(1.5)
BEAM_BURN_TICKS: Final = seconds(0.4)  # one held jump outlasts it
BEAM_OFFSETS: Final = (px(28), px(120))  # from a player
BEAM_VERTICAL_PERCENT: Final = 60
BEAM_SHOVE_DISTANCE: Final = px(96)
BOUNDER_GAP_TICKS: Final = seconds(5)
BOUNDER_SPEED: Final = px(1.5)
BOUND_SPEED: Final = px(6.5)  # upwards, from every bounce
ZIGZAG_GAP_TICKS: Final = seconds(4)
ZIGZAG_SPEED: Final = px(2.5)
ZIGZAG_SLANTS: Final = ((1, 2), (2, 3), (3, 2))  # across, down
ZIGZAG_LIFE_TICKS: Final = seconds(10)
CHASER_GAP_TICKS: Final = seconds(9)
CHASER_RADIUS: Final = px(8)
CHASER_GRAZE: Final = px(3)
CHASER_SPEED: Final = px(1.25)
CHASER_TOP_SPEED: Final = px(2.25)  # well under a run
CHASER_ACCELERATION: Final = px(0.03)
CHASER_LIFE_TICKS: Final = seconds(7)
CHASER_DAZE_TICKS: Final = seconds(1.5)
SHARD_GAP_TICKS: Final = 20  # within a shower
SHARD_RADIUS: Final = px(6)
SHARD_GRAZE: Final = px(2)
SHARD_SPEED: Final = px(3.5)
SHOWER_TICKS: Final = seconds(4)  # to cross the stage
SHOWER_EVERY_TICKS: Final = seconds(8)
SHOWER_SCATTER: Final = px(24)

# Powerups
LOOT_GAP_TICKS: Final = seconds(8)
BOSS_LOOT_GAP_TICKS: Final = seconds(20)  # Use picks up before it parries, so litter is a trap
LOOT_LIFE_TICKS: Final = seconds(15)
LOOT_RADIUS: Final = px(8)
LOOT_REACH: Final = px(6)  # beyond its outline
LOOT_DROP_HEIGHT: Final = px(36)
LOOT_FALL_SPEED: Final = px(5)
THROW_RUN_SPEED: Final = px(1.5)  # Drop throws from this speed on
THROW_SPEEDS: Final = (px(5.5), px(4))  # ahead, and up
LOOT_GRAVITY: Final = px(0.25)
CATCH_REACH: Final = px(8)  # beyond its outline
USE_BUFFER_TICKS: Final = seconds(0.1)
SWING_TICKS: Final = seconds(0.2)
SWORD_COOLDOWN_TICKS: Final = seconds(0.4)  # from the start of a swing
SWORD_REACH: Final = px(26)  # around a point
SWORD_LEAD: Final = px(8)  # this far in front of the player's middle
SHIELD_REACH: Final = px(16)  # all around the player's middle
STAMINA: Final = 240  # a point comes back in each tick that the shield is down
STAMINA_DRAIN: Final = 2  # in each tick that it is up
RAISE_STAMINA: Final = 10  # so that fluttering the button saves nothing
SECOND_WIND: Final = 120
BOW_COOLDOWN_TICKS: Final = seconds(0.6)
ARROW_RADIUS: Final = px(5)
ARROW_SPEED: Final = px(7)
BOMB_COOLDOWN_TICKS: Final = seconds(2)
SHOCKWAVE_REACH: Final = px(80)
SHOCKWAVE_TICKS: Final = seconds(0.25)
REVIVE_REACH: Final = px(20)
REVIVE_TICKS: Final = seconds(1)

# The boss. Where there are three numbers, his anger picks one.
BOSS_RADII: Final = (px(24), px(28), px(32))
BOSS_GRAZE: Final = px(9)  # a held jump clears the biggest
BOSS_STATS: Final = (90, 110)  # the range of each, in percent
BOSS_READY_TICKS: Final = seconds(3.5)
BOSS_DYING_TICKS: Final = seconds(2.5)
BOSS_CROUCH_TICKS: Final = seconds(0.5)
BOSS_VANISH_TICKS: Final = seconds(1)
BOSS_WIND_UP_TICKS: Final = seconds(0.8)
SPECIAL_WIND_UP_TICKS: Final = seconds(1)
BOSS_STUN_TICKS: Final = seconds(2)
FIRST_BOSS_ATTACKS: Final = 2  # and one more in every second cycle
MOST_ANGER: Final = 2
BOSS_HEALTH: Final = 420  # against one player
BOSS_HEALTH_PERCENTS: Final = (77, 100, 120, 114)  # by movement: a pest is harder to hit back
BOSS_HEALTH_A_TEAMMATE: Final = 110
BOSS_HEALTH_A_TARGET: Final = 220  # on top, if every attack of his picks on everyone at once
WALKER_CROWD_HEALTH: Final = 300  # on top, for each player past two: he walks into shields
SHOT_DAMAGE: Final = 10
HEAVY_DAMAGE: Final = 25  # of a ball, a fist or an axe. From this on, a hit knocks him back
RELAY_FACTOR: Final = 3
ARROW_DAMAGE: Final = 3
ARMING_DISTANCE: Final = px(32)  # from an unarmed player to the reflector that drops
BOSS_ENTRANCE_OFFSET: Final = px(200)  # from the middle
BOSS_GAP_PERCENT: Final = 130  # balls and obstacles come this much further apart
BOSS_MASS: Final = 16  # in balls
BOSS_GRAVITY: Final = px(0.25)
BOSS_ACCELERATION: Final = px(0.125)
BOSS_BRAKING_TICKS: Final = 16
BOSS_ROAM_TICKS: Final = (seconds(2.2), seconds(1.9), seconds(1.6))
BOSS_LEAP_SPEED: Final = px(7.5)
BOSS_LEAP_REACH: Final = px(160)
BOSS_LEAP_HEIGHT: Final = px(104)
BOSS_STEP: Final = px(6)  # how far up or down a slope he keeps to it in a tick
BOSS_GOAL_SLACK: Final = px(16)  # platforms up to this far above his goal still hold him
BOSS_LOUD_FALL: Final = px(2)
BOSS_KNOCKBACK: Final = px(3.5)
BOSS_REBOUND: Final = px(2.5)  # from the wall
BOSS_TUMBLE: Final = (px(3), px(5), TURN // 45)  # across, up, spin
SHAKE_REACH: Final = px(72)  # of his landing
SHAKE_SPEED: Final = px(4.5)  # at which a ball jumps
SCATTER_SPEEDS: Final = (px(4.5), px(7))  # of a crate: away, and up
WALKER_SPEEDS: Final = (px(1.3), px(1.6), px(1.9))
WALKER_OVERRUN: Final = px(96)
HOPS: Final = (2, 2, 3)
FLYER_SPEEDS: Final = (px(3), px(3.4), px(3.8))
FLYER_ROAM_TICKS: Final = (seconds(1.3), seconds(1.1), seconds(0.9))
FLYER_SWEEP: Final = (px(80), px(220))  # past the middle
FLYER_HEIGHTS: Final = (px(130), px(200))
FLYER_SWOOP_HEIGHT: Final = px(20)
TELEPORTER_REST_TICKS: Final = (seconds(0.7), seconds(0.5), seconds(0.3))
TELEPORTER_OFFSETS: Final = (px(120), px(200))  # from his prey
TELEPORTER_HEIGHTS: Final = (0, px(64), px(128))

# His shots
SHOT_RADIUS: Final = px(6)
SHOT_GRAZE: Final = px(2)
SHOT_SPEEDS: Final = (px(2.4), px(2.8), px(3.2))
VOLLEYS: Final = (3, 3, 4)
VOLLEY_GAP_TICKS: Final = seconds(0.6)
AIMED_SPEED_PERCENT: Final = 125
SPREAD_SHOTS: Final = (3, 5, 5)
SPREAD_STEPS: Final = 4  # of five degrees, between two shots
RING_SHOTS: Final = (9, 12, 18)
RING_SPEED_PERCENT: Final = 80
RAIN_STRAYS: Final = (4, 7, 10)
RAIN_SPACING: Final = px(32)
RAIN_WARNING_TICKS: Final = seconds(0.6)
REFLECTED_SPEED: Final = px(6)
HOMING_ACCELERATION: Final = px(0.6)
RELAY_TICKS: Final = 10  # so that neither a huddle nor two who swing as one make a relay
AIMED_SWAT_SPEED: Final = px(6.5)

# His hands and crests. A size is a half width and a height.
STRIKE_WARNING_TICKS: Final = seconds(0.65)
STRIKE_SPACING: Final = px(20)
HEAVY_SHOT_RADIUS: Final = px(11)
FIST_SPEED: Final = px(4)
AXE_SPEED: Final = px(3.5)
AXE_OVERRUN: Final = px(96)
AXE_HANG_TICKS: Final = seconds(0.3)
LOBBED_RADIUS: Final = px(12)
LOB_TICKS: Final = seconds(1)
LOB_SPEEDS: Final = (px(1.5), px(5))
WAVE_SIZE: Final = (px(7), px(16))
WAVE_SPEED: Final = px(3.5)
SLASH_HALF_WIDTH: Final = px(44)  # on the floor
SLASH_HEIGHT: Final = px(28)
SLASH_TICKS: Final = seconds(0.2)
TORN_OUT_TICKS: Final = seconds(10)
CHARGE_SPEED: Final = px(5)
CHARGE_REACH: Final = px(40)  # crates fly this far ahead of it, or a ball would jam against one
LONGEST_CHARGE_TICKS: Final = seconds(4)  # should he be held up all the same
CHARGE_ACCELERATION: Final = px(0.25)
ROCK_SIZE: Final = (px(12), px(24))
ROCK_SPEED: Final = px(5)
ROCK_STRAYS: Final = (2, 3, 5)
SPIKES_SIZE: Final = (px(14), px(52))
SPIKES_TICKS: Final = seconds(0.4)
GUARD_SIZE: Final = (px(7), px(24))
GUARD_SPEED: Final = px(3)
GUARD_FILE_TICKS: Final = (0, 7)  # one timed jump clears both, and a blind hop seldom does
BOLT_HALF_WIDTH: Final = px(10)
BOLT_TICKS: Final = seconds(0.3)
FIRE_HALF_WIDTH: Final = px(48)  # on the floor
FIRE_HEIGHT: Final = px(20)
FIRE_WARNING_TICKS: Final = seconds(0.9)
FIRE_TICKS: Final = seconds(1.6)

# Friends and ghosts
HEAD_HALF_WIDTH: Final = px(13)  # between the middles of the two
HEAD_BOUNCE_STRENGTH: Final = px(4.75)
SHIELD_BOUNCE_STRENGTH: Final = px(11)
GHOST_RADIUS: Final = px(10)
GHOST_SPEED: Final = px(3.25)
GHOST_ACCELERATION: Final = px(0.4)
FREEZE_REACH: Final = px(56)
FREEZE_TICKS: Final = seconds(1)
FREEZE_COOLDOWN_TICKS: Final = seconds(2)
WISPS: Final = 3
WISP_REACH: Final = px(18)
WISP_DISTANCE: Final = px(88)
WISP_MARGIN: Final = px(32)
WISP_DELAY_TICKS: Final = seconds(0.25)
WISP_DELAY_GROWTH_TICKS: Final = seconds(0.15)  # for each comeback in a level
LONGEST_WISP_DELAY_TICKS: Final = seconds(10)
COMEBACK_GRACE_TICKS: Final = seconds(3)

# Health pickups
FIRST_HEALTH_LEVEL: Final = 2
HEALTH_GAP_TICKS: Final = seconds(18)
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
    obstacle_gap_percent: int
    obstacle_speed_percent: int
    formations: int
    formation_grade: int
    """That of the closing one. Each before it is a grade gentler than the next."""
    formation_speed_percent: int


@lru_cache(maxsize=16)
def pace(level_number: int, speed_percent: int = 100) -> Pace:
    """Each level is harder than the last, and than the same level a cycle earlier."""
    cycles, levels = divmod(level_number - 1, LEVELS_PER_CYCLE)
    has_boss = levels == LEVELS_PER_CYCLE - 1
    heat = cycles + LEVEL_HEATS[levels]
    gap_percent = (BOSS_GAP_PERCENT if has_boss else 100) * 100 // speed_percent
    crowding = min(heat, CROWDED_HEAT)
    haste_percent = max(100, speed_percent + FORMATION_PERCENT_A_HEAT * heat)
    return Pace(
        triangle_gap_ticks=max(5, seconds(10) // (3 + 2 * crowding) * gap_percent // 100),
        triangle_speed=min(TOP_PACE, (px(1.5) + heat * px(0.15)) * speed_percent // 100),
        aimed_percent=min(60, 35 + 5 * heat),
        ball_gap_ticks=max(20, seconds(25) // (5 + crowding) * gap_percent // 100),
        ball_speed=min(TOP_PACE, (px(1.75) + heat * px(0.15)) * speed_percent // 100),
        thrown_percent=min(50, max(0, 15 * (heat - 1))),
        red_floor_chances=0 if has_boss or heat == 0 else min(2, 1 + heat // 3),
        obstacle_gap_percent=max(25, gap_percent * 16 // (14 + heat)),
        obstacle_speed_percent=speed_percent + 2 * heat,
        formations=min(MOST_FORMATIONS[levels], sum(heat >= h for h in FORMATION_HEATS)),
        formation_grade=sum(heat >= h for h in FORMATION_GRADE_HEATS),
        formation_speed_percent=max(p for p in FORMATION_SPEED_PERCENTS if p <= haste_percent),
    )
