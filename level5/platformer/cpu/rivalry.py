"""A CPU player in Versus: whom it goes for, from which side, and when it strikes."""

from typing import Final

from msgspec.structs import replace

from level5.platformer.cpu import route
from level5.platformer.cpu.route import Goal
from level5.platformer.rules import tuning
from level5.platformer.rules.fields import clamp
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.geometry import side
from level5.platformer.rules.intent import Verb
from level5.platformer.rules.level import Floor
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import State
from level5.platformer.rules.tuning import px
from level5.platformer.rules.versus import arena, shoves

_STAND_OFFS: Final = {Powerup.SWORD: px(22), Powerup.BOW: px(72), Powerup.BOMB: px(40)}
_ARMS_LENGTH: Final = px(14)
_WALL_LEAD_TICKS: Final = tuning.seconds(2.5)
_THROW: Final = px(96)
"""About how far a shove carries."""
_LANE: Final = px(40)
_FLIGHT_TICKS: Final = 14
_BOW_RANGE: Final = px(200)
_BOMB_RANGE: Final = px(64)


def prey_of(state: State, x: int, y: int, seat: int | None = None) -> Player | None:
    """The nearest rival."""
    rivals = [player for player in state.living if player.seat != seat]
    return min(rivals, key=lambda p: abs(p.x - x) + 2 * abs(p.y - y), default=None)


def harm_side(state: State, prey: Player) -> int:
    """Which way a shove would throw someone into harm: -1, 1, or 0 if neither would."""
    if not state.ticks_left and arena.is_in_a_wall(
        prey, arena.wall_width(state.play_ticks) + _THROW
    ):
        return side(prey.x - arena.MIDDLE_X)
    if state.floor is Floor.RED:
        under = route.surface_of(route.beneath(prey.x, prey.y, state.terrain), state.terrain)
        return side(prey.x - under.middle)
    offsets = [
        hazard.x + _FLIGHT_TICKS * hazard.vx - prey.x
        for hazard in state.hazards
        if hazard.dangerous and abs(hazard.y + _FLIGHT_TICKS * hazard.vy - prey.middle_y) < _LANE
    ]
    nearest = min(offsets, key=abs, default=_THROW)
    return side(nearest) if abs(nearest) < _THROW else 0


def goal(state: State, player: Player) -> Goal | None:
    """Beside the nearest rival, so that they stand between it and harm; or else on their head."""
    if not (prey := prey_of(state, player.x, player.y, player.seat)):
        return None
    way = harm_side(state, prey)
    if not (way or player.gear.powerup or prey.stomp_ticks):
        return route.at(prey.x, prey.y, state.terrain)._replace(leap=prey.grounded)
    stand_off = _STAND_OFFS.get(player.gear.powerup or Powerup.BOOTS, _ARMS_LENGTH)
    there = route.at(prey.x, prey.y, state.terrain)
    return there._replace(x=(there.x or 0) - (way or side(prey.x - player.x)) * stand_off)


def inside_the_walls(state: State, wanted: Goal) -> Goal:
    """It keeps well ahead of them, and leaves a platform that they are about to take."""
    width = arena.wall_width(state.play_ticks + _WALL_LEAD_TICKS)
    if not width or wanted.x is None:
        return wanted
    x = clamp(wanted.x, width, tuning.STAGE_WIDTH - width)
    return wanted if x == wanted.x else Goal(x)


def strikes(state: State, player: Player, verb: Verb, delay_ticks: int) -> bool:
    """Whether Use would now throw a rival into harm, or off a place that is worth having."""
    me = _led(player, delay_ticks)
    for rival in state.living:
        if rival.seat == player.seat or not shoves.can_be_shoved(rival):
            continue
        rival = _led(rival, delay_ticks)
        if _reaches(me, verb, rival):
            is_into_harm = harm_side(state, rival) == side(rival.x - me.x or me.facing)
            if is_into_harm or rival.is_stunned or not state.ticks_left or verb is Verb.SHOOT:
                return True
    return False


def _led(player: Player, ticks: int) -> Player:
    return replace(player, x=player.x + ticks * player.vx)


def _reaches(player: Player, verb: Verb, rival: Player) -> bool:
    match verb:
        case Verb.SHOVE:
            return shoves.by_hand(player).meets(rival)
        case Verb.SWING:
            return shoves.by_sword(player).meets(rival)
        case Verb.SHOOT:
            is_level = abs(rival.y - player.y) < tuning.PLAYER_HEIGHT // 2
            return is_level and 0 < (rival.x - player.x) * player.facing < _BOW_RANGE
    reach = _BOMB_RANGE if verb is Verb.BLAST else tuning.SHIELD_REACH
    return rival.within(player.x, player.middle_y, reach)
