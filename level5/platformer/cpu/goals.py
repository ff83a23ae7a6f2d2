"""Where a CPU player wants to be, and the buttons that lead there when nothing is in the way."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.boss import Act, Boss
from level5.platformer.rules.buttons import DOWN, JUMP, LEFT, RIGHT
from level5.platformer.rules.fields import clamp
from level5.platformer.rules.gear import REFLECTORS, Powerup
from level5.platformer.rules.geometry import side
from level5.platformer.rules.items import Health, Loot
from level5.platformer.rules.level import GROUND, Floor, Platform
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import State
from level5.platformer.rules.tuning import px

_EDGE_MARGIN: Final = px(12)
_WALL_MARGIN: Final = px(96)  # balls come in at the walls
_CLOSE_ENOUGH: Final = px(5)
_TAKE_OFF_DISTANCE: Final = px(56)
_GRAB_DISTANCE: Final = px(28)
_BRAKING_TICKS: Final = 2
_BOSS_TOO_CLOSE: Final = px(80)
_BOSS_STAND_OFF: Final = px(120)
_RANK_SPACING: Final = px(28)


class Goal(NamedTuple):
    """A place on a surface. With `leap`, what is wanted hangs in the air above it."""

    x: int
    surface: Platform
    leap: bool = False


def loitering_spot(state: State, dice: Dice) -> Goal:
    """Somewhere to wait, most often on the floor, where there is room to run."""
    platforms = state.level.standing(Floor.SAFE)
    if platforms and dice.chance(35):
        surface = dice.pick(platforms)
        return _on(surface, dice.between(surface.left, surface.right))
    return Goal(dice.between(_WALL_MARGIN, tuning.STAGE_WIDTH - _WALL_MARGIN), GROUND)


def next_goal(state: State, player: Player, spot: Goal) -> Goal:
    """The next place to make for: out of the red floor's way, to an item, or else to `spot`."""
    platforms = state.platforms
    if platforms and state.floor in (Floor.WARNING, Floor.RED):
        return _refuge(player, platforms, spot)
    goal = _errand(state, player) or (_stand(player, state.boss) if state.boss else spot)
    return _first_step(player, goal, platforms)


def wants(state: State, player: Player, loot: Loot) -> bool:
    """Anything beats empty hands, but the boss is fought only with what can hurt him."""
    weapons = (*REFLECTORS, Powerup.BOW)
    if state.boss:
        return loot.powerup in weapons and player.gear.powerup not in weapons
    return player.gear.powerup is None


def pursue(player: Player, goal: Goal) -> int:
    """The buttons that take the player towards a goal at most one jump above."""
    dx = goal.x - player.x - _BRAKING_TICKS * player.vx
    buttons = RIGHT if dx > _CLOSE_ENOUGH else LEFT if dx < -_CLOSE_ENOUGH else 0
    rise = goal.surface.y - player.y
    if not player.grounded:
        return buttons | JUMP if player.vy > 0 and (rise > 0 or goal.leap) else buttons
    if rise < 0:
        return buttons if player.down_held else buttons | DOWN
    near = _TAKE_OFF_DISTANCE if rise else _GRAB_DISTANCE if goal.leap else -1
    return buttons | JUMP if abs(dx) <= near and not player.jump_held else buttons


def _errand(state: State, player: Player) -> Goal | None:
    """Health comes first, then a powerup, then a fallen teammate."""

    def distance(place: Health | Loot | Player) -> int:
        return abs(place.x - player.x) + 2 * abs(place.y - player.y)

    under = state.level.surface_under
    crosses = [item for item in state.items if isinstance(item, Health)]
    if crosses and player.hit_points < tuning.HIT_POINTS:
        cross = min(crosses, key=distance)
        surface = under(cross.home_x, cross.home_y - tuning.HEALTH_HOVER)
        return _on(surface, cross.x)._replace(leap=True)
    loot = [item for item in state.items if isinstance(item, Loot) and wants(state, player, item)]
    places: Sequence[Loot | Player] = loot or [other for other in state.players if other.revivable]
    if places:
        place = min(places, key=distance)
        return Goal(place.x, under(place.x, place.y))
    return None


def _stand(player: Player, boss: Boss) -> Goal:
    """Shots are aimed where a player stands, so it stays put to meet them, unless he is near."""
    x = boss.x if boss.act in (Act.WINDING_UP, Act.ATTACKING) else boss.goal_x
    if abs(player.x - x) > _BOSS_TOO_CLOSE:
        return _on(GROUND, player.x)
    offset = side(player.x - boss.x) * (_BOSS_STAND_OFF + player.seat * _RANK_SPACING)
    has_room = _EDGE_MARGIN < x + offset < tuning.STAGE_WIDTH - _EDGE_MARGIN
    return _on(GROUND, x + offset if has_room else x - offset)


def _refuge(player: Player, platforms: Sequence[Platform], spot: Goal) -> Goal:
    surface = _beneath(player.x, player.y, platforms)
    if surface == GROUND:
        lowest = [p for p in platforms if GROUND.leads_to(p)] or platforms
        surface = min(lowest, key=lambda p: _walk_to(p, player))
    # The middle leaves room on both sides; leaning to the spot keeps a team from standing as one.
    middle = (surface.left + surface.right) // 2
    return _on(surface, middle + (spot.x - tuning.STAGE_WIDTH // 2) // 16)


def _first_step(player: Player, goal: Goal, platforms: Sequence[Platform]) -> Goal:
    """The goal itself if it is in reach, or else the surface from which to climb on towards it."""
    here = _beneath(player.x, player.y, platforms)
    while goal.surface != here and goal.surface != GROUND:
        if _in_reach(player, here, goal.surface):
            return _on(goal.surface, player.x)
        below = [p for p in (GROUND, *platforms) if p.leads_to(goal.surface)]
        # Not by what is beneath: that changes in mid-jump, and the route would change with it.
        goal = _on(min(below, key=lambda p: _walk_to(p, player), default=GROUND), goal.x)
    return goal


def _in_reach(player: Player, here: Platform, there: Platform) -> bool:
    """Whether a drop, a jump or the jump under way gets there."""
    if there.y < player.y and there.spans(player.x):
        return True
    if player.grounded:
        return here.leads_to(there)
    speed = max(0, player.vy)
    peak = player.y + speed * player.boost_ticks + speed**2 // (2 * tuning.GRAVITY)
    return there.y <= peak and _walk_to(there, player) <= _TAKE_OFF_DISTANCE


def _walk_to(surface: Platform, player: Player) -> int:
    return abs(_on(surface, player.x).x - player.x)


def _beneath(x: int, y: int, platforms: Sequence[Platform]) -> Platform:
    return max((p for p in platforms if p.y <= y and p.spans(x)), key=lambda p: p.y, default=GROUND)


def _on(surface: Platform, x: int) -> Goal:
    return Goal(clamp(x, surface.left + _EDGE_MARGIN, surface.right - _EDGE_MARGIN), surface)
