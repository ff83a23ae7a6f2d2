"""The way to a place, and the buttons that follow it when nothing is in the way.

A way is planned by the platforms' homes, which do not move. Each jump waits for its moment.
"""

from typing import Final, NamedTuple

from level5.platformer.rules import tuning
from level5.platformer.rules.buttons import DOWN, JUMP, LEFT, RIGHT
from level5.platformer.rules.fields import clamp
from level5.platformer.rules.level import GROUND, Kind
from level5.platformer.rules.player import Player
from level5.platformer.rules.terrain import FIRST_CRATE, FLOOR, Surface, Terrain
from level5.platformer.rules.tuning import px

EDGE_MARGIN: Final = px(12)

_GROUND: Final = Surface.of(GROUND)
_CLOSE_ENOUGH: Final = px(5)
_TAKE_OFF_DISTANCE: Final = px(56)
_HIGHEST_CLIMB: Final = px(61)
_GRAB_DISTANCE: Final = px(28)
_CRATE_AHEAD: Final = px(36)
_BRAKING_TICKS: Final = 2
_JUMP_TICKS: Final = 16


class Goal(NamedTuple):
    """A place on a surface, as it lies when that is at home. Without `x`, the nearest will do.

    With `leap`, what is wanted hangs in the air above it.
    """

    x: int | None
    footing: int = FLOOR
    leap: bool = False


def surface_of(footing: int, terrain: Terrain) -> Surface:
    return terrain.platforms[footing] if 0 <= footing < len(terrain.platforms) else _GROUND


def beneath(x: int, y: int, terrain: Terrain) -> int:
    """The platform that something let go here would end up on."""
    footing, _ = terrain.landing(x, 0, x, y + px(2), tuning.FOOT_HALF_WIDTH, 0)
    return FLOOR if surface_of(footing, terrain).home.kind is Kind.SPRING else footing


def at(x: int, y: int, terrain: Terrain) -> Goal:
    surface = surface_of(footing := beneath(x, y, terrain), terrain)
    return Goal(x - surface.left + surface.home.left, footing)


def distance(surface: Surface, player: Player) -> int:
    return abs(_within(surface, player.x) - player.x)


def first_step(player: Player, goal: Goal, terrain: Terrain) -> Goal:
    """The goal itself if it is in reach, or else the surface from which to climb on towards it."""
    is_on_platform = player.grounded and player.footing < FIRST_CRATE
    here = player.footing if is_on_platform else beneath(player.x, player.y, terrain)
    while goal.footing not in (here, FLOOR):
        there = surface_of(goal.footing, terrain)
        if _in_reach(player, surface_of(here, terrain), there):
            return Goal(None, goal.footing)
        below = [
            footing
            for footing in range(FLOOR, len(terrain.platforms))
            if (s := surface_of(footing, terrain)).home.leads_to(there.home)
            and s.home.kind is not Kind.SPRING
            and (s.solid or s.home.kind is not Kind.REFUGE)
        ]
        # Not by what is beneath: that changes in mid-jump, and the route would change with it.
        footing = min(below, key=lambda f: _home_distance(f, player, terrain), default=FLOOR)
        goal = Goal(there.middle, footing)
    return goal


def pursue(player: Player, goal: Goal, terrain: Terrain) -> int:
    """The buttons that take the player towards a goal at most one jump above."""
    there = surface_of(goal.footing, terrain)
    x = player.x if goal.x is None else goal.x + there.left - there.home.left
    x = _within(there, x) if goal.footing != FLOOR else x
    is_there = player.grounded and player.footing == goal.footing
    braking = _braking(player)
    dx = x - player.x - braking
    buttons = RIGHT if dx > _CLOSE_ENOUGH else LEFT if dx < -_CLOSE_ENOUGH else 0
    rise = 0 if is_there else there.height(x) - player.y
    is_blocked = terrain.crates and buttons and _is_behind_a_crate(player, dx, terrain)
    if not player.grounded:
        return (
            buttons | JUMP if player.vy > 0 and (rise > 0 or goal.leap or is_blocked) else buttons
        )
    jump = 0 if player.jump_held else JUMP
    if is_blocked or (is_there and goal.leap and abs(dx) <= _GRAB_DISTANCE):
        return buttons | jump
    if is_there:
        return buttons
    if rise <= 0 and player.footing >= FIRST_CRATE:
        return buttons if abs(dx) > tuning.CRATE_SIZE else _off_a_crate(player)
    if rise <= 0 and there.spans(player.x):
        return buttons if player.down_held else buttons | DOWN
    ahead = _within(there, player.x - _JUMP_TICKS * there.vx) + _JUMP_TICKS * there.vx - player.x
    is_near = max(abs(ahead), distance(there, player)) <= _TAKE_OFF_DISTANCE
    if is_near and there.solid and rise + _JUMP_TICKS * there.vy <= _HIGHEST_CLIMB:
        return buttons | jump
    here = surface_of(player.footing, terrain)
    step = player.x + braking + (px(4) if dx > 0 else -px(4))
    return buttons if here.spans(step, px(2)) else 0


def _braking(player: Player) -> int:
    """How far it takes to stop."""
    distance = _BRAKING_TICKS * player.vx
    if player.cards and player.grounded:
        return distance * player.effects.run_percent // player.effects.grip_percent
    return distance


def _in_reach(player: Player, here: Surface, there: Surface) -> bool:
    """Whether a drop, a jump or the jump under way gets there."""
    if there.solid and there.y < player.y and there.spans(player.x):
        return True
    if player.grounded:
        return here.home.leads_to(there.home)
    speed = max(0, player.vy)
    peak = player.y + speed * player.boost_ticks + speed**2 // (2 * tuning.GRAVITY)
    is_near = distance(there, player) <= _TAKE_OFF_DISTANCE
    return there.height(player.x) <= peak + tuning.LEDGE_ASSIST and is_near and there.solid


def _off_a_crate(player: Player) -> int:
    """Down does nothing there, so it walks off the side that has room."""
    is_cornered = not 2 * tuning.CRATE_SIZE < player.x < tuning.STAGE_WIDTH - 2 * tuning.CRATE_SIZE
    way = tuning.STAGE_WIDTH // 2 - player.x if is_cornered else player.facing
    return RIGHT if way > 0 else LEFT


def _is_behind_a_crate(player: Player, dx: int, terrain: Terrain) -> bool:
    """One that stands on the goal is better pushed than climbed."""
    return any(
        0 < (crate.x - player.x if dx > 0 else player.x - crate.x) < _CRATE_AHEAD
        and crate.y - tuning.PLAYER_HEIGHT < player.y < crate.top
        and abs(dx) > abs(crate.x - player.x) + tuning.CRATE_SIZE
        for crate in terrain.crates
    )


def _home_distance(footing: int, player: Player, terrain: Terrain) -> int:
    home = surface_of(footing, terrain).home
    return max(0, home.left - player.x, player.x - home.right)


def _within(surface: Surface, x: int) -> int:
    return clamp(x, surface.left + EDGE_MARGIN, surface.right - EDGE_MARGIN)
