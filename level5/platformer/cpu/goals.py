"""Where a CPU player wants to be."""

from collections.abc import Sequence
from typing import Final

from level5.party import Dice
from level5.platformer.cpu import ballot, rivalry, route
from level5.platformer.cpu.route import Goal
from level5.platformer.rules import tuning
from level5.platformer.rules.boss import Act, Boss
from level5.platformer.rules.fields import clamp
from level5.platformer.rules.gear import REFLECTORS, Powerup
from level5.platformer.rules.geometry import side
from level5.platformer.rules.items import Health, Loot
from level5.platformer.rules.level import GROUND, Floor, Kind
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Phase, State
from level5.platformer.rules.terrain import FLOOR, Crate, Terrain
from level5.platformer.rules.tuning import px

_WALL_MARGIN: Final = px(96)  # balls come in at the walls
_BOSS_TOO_CLOSE: Final = px(80)
_BOSS_STAND_OFF: Final = px(120)
_RANK_SPACING: Final = px(28)
_NO_PLACE_TO_WAIT: Final = (Kind.REFUGE, Kind.SPRING, Kind.CRUMBLING)


def loitering_spot(state: State, dice: Dice) -> Goal:
    """Somewhere to wait, most often on the floor, where there is room to run."""
    homes = [(n, s.home) for n, s in enumerate(state.platforms)]
    homes = [(n, home) for n, home in homes if home.kind not in _NO_PLACE_TO_WAIT]
    if homes and dice.chance(35):
        footing, home = dice.pick(homes)
        return Goal(dice.between(home.left, home.right), footing)
    return Goal(dice.between(_WALL_MARGIN, tuning.STAGE_WIDTH - _WALL_MARGIN))


def next_goal(state: State, player: Player, spot: Goal, hunts: bool = False) -> Goal:
    """Where to make for: out of the red floor's way, to an item or a rival, or else to `spot`."""
    if state.vote and state.phase is Phase.VOTE:
        return ballot.goal(state, state.vote, player)
    if state.platforms and state.floor in (Floor.WARNING, Floor.RED):
        return _refuge(player, state.terrain, spot)
    if state.boss:
        spot = _stand(player, state.boss)
    elif hunts and state.phase is Phase.PLAY:
        spot = rivalry.goal(state, player) or spot
    goal = _pickup(state, player) or spot
    if state.versus:
        goal = rivalry.inside_the_walls(state, goal)
    return route.first_step(player, goal, state.terrain)


def wants(state: State, player: Player, loot: Loot) -> bool:
    """Anything beats empty hands, but the boss is fought only with what can hurt him."""
    weapons = (*REFLECTORS, Powerup.BOW)
    if state.boss:
        return loot.powerup in weapons and player.gear.powerup not in weapons
    return player.gear.powerup is None


def _pickup(state: State, player: Player) -> Goal | None:
    """Health comes first, then a powerup, then a fallen teammate."""

    def distance(place: Health | Loot | Player) -> int:
        return abs(place.x - player.x) + 2 * abs(place.y - player.y)

    crosses = [item for item in state.items if isinstance(item, Health)]
    if crosses and player.hit_points < player.effects.hit_points:
        cross = min(crosses, key=distance)
        footing = route.beneath(cross.home_x, cross.home_y - tuning.HEALTH_HOVER, state.terrain)
        return Goal(cross.x, footing, leap=True)
    loot = [item for item in state.items if isinstance(item, Loot) and wants(state, player, item)]
    places: Sequence[Loot | Player] = loot or [other for other in state.players if other.revivable]
    if places:
        place = min(places, key=distance)
        carrier = None if place.footing is None else state.terrain.under(place.footing)
        if isinstance(carrier, Crate):  # It may jut out over nothing.
            return route.at(carrier.x, carrier.y, state.terrain)._replace(leap=True)
        return route.at(place.x, place.y, state.terrain)
    return None


def _stand(player: Player, boss: Boss) -> Goal:
    """Shots are aimed where a player stands, so it stays put to meet them, unless he is near."""
    left, right = route.EDGE_MARGIN, tuning.STAGE_WIDTH - route.EDGE_MARGIN
    x = boss.x if boss.act in (Act.WINDING_UP, Act.ATTACKING, Act.STUNNED) else boss.goal_x
    if abs(player.x - x) > _BOSS_TOO_CLOSE or boss.act is Act.CHARGING:
        return Goal(clamp(player.x, left, right))
    offset = side(player.x - boss.x) * (_BOSS_STAND_OFF + player.seat * _RANK_SPACING)
    return Goal(clamp(x + offset if left < x + offset < right else x - offset, left, right))


def _refuge(player: Player, terrain: Terrain, spot: Goal) -> Goal:
    footing = route.beneath(player.x, player.y, terrain)
    if footing == FLOOR:
        footings = [n for n, s in enumerate(terrain.platforms) if s.home.kind is not Kind.SPRING]
        lowest = [n for n in footings if GROUND.leads_to(terrain.platforms[n].home)] or footings
        footing = min(lowest, key=lambda n: route.distance(terrain.platforms[n], player), default=0)
    # The middle leaves room on both sides; leaning to the spot keeps a team from standing as one.
    home = terrain.platforms[footing].home
    lean = ((spot.x or 0) - tuning.STAGE_WIDTH // 2) // 16
    return Goal((home.left + home.right) // 2 + lean, footing)
