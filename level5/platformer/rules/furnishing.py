"""Giving a layout its world's moving parts: which platforms move, and where springs and crates go.

A moving platform passes through its home in every period, so the layout's ways up all stay.
"""

from collections.abc import Sequence
from typing import Final, NamedTuple, TypeAlias

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.chance import shuffled
from level5.platformer.rules.fields import MAX_PLATFORMS
from level5.platformer.rules.level import Kind, Platform
from level5.platformer.rules.tuning import px
from level5.platformer.rules.worlds import World

_CLEARANCE: Final = px(12)
_LOWEST: Final = tuning.FLOOR_Y + _CLEARANCE
_FLOOR_SPOTS: Final = tuple(px(x) for x in (56, 104, 152, 488, 536, 584))
"""Clear of where players start."""
_Places: TypeAlias = tuple[tuple[int, int], ...]


class Favourites(NamedTuple):
    kinds: tuple[Kind, ...]
    """A platform becomes the first of these that it has room for."""
    springs: int = 0
    crates: int = 0


FAVOURITES: Final = {
    World.FAIR: Favourites((Kind.SEESAW,), springs=2),
    World.FOUNDRY: Favourites((Kind.LIFT, Kind.SHUTTLE), crates=1),
    World.JUNGLE: Favourites((Kind.SWING,), springs=1),
    World.RUINS: Favourites((Kind.CRUMBLING,)),
    World.HARBOUR: Favourites((Kind.SHUTTLE,), crates=4),
}
_RUINED_SEESAW_PERCENT: Final = 20


def furnish(
    platforms: Sequence[Platform], world: World, number: int, dice: Dice
) -> tuple[tuple[Platform, ...], _Places]:
    """A level's platforms and springs, and its crates. The first level has one of each at most."""
    has_boss, (_, springs, crates) = number % tuning.LEVELS_PER_CYCLE == 0, FAVOURITES[world]
    share = tuning.BOSS_MOVING_PERCENT if has_boss else tuning.MOVING_PERCENT
    moving = (sum(p.kind is Kind.FIXED for p in platforms) * share + 99) // 100
    if number == 1:
        moving, springs, crates = 1, min(1, springs), min(1, crates)
    platforms = set_moving(platforms, world, moving, dice)
    pads, places = floor_parts(platforms, springs, crates, dice)
    return (*platforms, *pads), places


def set_moving(
    platforms: Sequence[Platform], world: World, count: int, dice: Dice
) -> list[Platform]:
    """Turn up to `count` of the fixed platforms into the world's own. All keep their index."""
    platforms = list(platforms)
    for index in shuffled(range(len(platforms)), dice):
        if not count or platforms[index].kind is not Kind.FIXED:
            continue
        kinds = FAVOURITES[world].kinds
        if world is World.RUINS and dice.chance(_RUINED_SEESAW_PERCENT):
            kinds = (Kind.SEESAW, *kinds)
        others = platforms[:index] + platforms[index + 1 :]
        fitting = (_as_kind(platforms[index], kind, others) for kind in kinds)
        if part := next(filter(None, fitting), None):
            platforms[index] = replace(part, phase_ticks=dice.between(0, part.period_ticks - 1))
            count -= 1
    return platforms


def floor_parts(
    platforms: Sequence[Platform], springs: int, crates: int, dice: Dice
) -> tuple[list[Platform], _Places]:
    """The springs, and the places of the crates. Every second crate stands on a platform."""
    half, y = tuning.SPRING_WIDTH // 2, tuning.FLOOR_Y + tuning.SPRING_HEIGHT
    pads = [Platform(x - half, x + half, y, Kind.SPRING) for x in _FLOOR_SPOTS]
    pads = shuffled((p for p in pads if not any(_crowds(p, other) for other in platforms)), dice)
    ledges = shuffled((p for p in platforms if p.kind is Kind.FIXED), dice)[: crates // 2]
    springs = min(springs, MAX_PLATFORMS - len(platforms))
    high = [((p.left + p.right) // 2, p.y) for p in ledges]
    low = [(pad.left + half, tuning.FLOOR_Y) for pad in pads[springs:][: crates - len(high)]]
    return pads[:springs], (*high, *low)


def _as_kind(platform: Platform, kind: Kind, others: Sequence[Platform]) -> Platform | None:
    """With as long a way to travel as there is room for."""
    if kind is Kind.CRUMBLING:
        return replace(platform, kind=kind)
    if kind is Kind.SEESAW:
        shortest, longest = tuning.SEESAW_WIDTHS
        fits = shortest <= platform.right - platform.left <= longest
        climbs = [other.y - platform.y for other in others if platform.leads_to(other)]
        is_climbable = all(climb <= tuning.SEESAW_CLIMB for climb in climbs)
        return replace(platform, kind=kind) if fits and is_climbable else None
    if any(o.travel and (o.leads_to(platform) or platform.leads_to(o)) for o in others):
        return None  # Two in a row might never come near each other.
    for travel in tuning.LIFT_TRAVELS if kind is Kind.LIFT else tuning.SWING_TRAVELS:
        part = replace(platform, kind=kind, travel=travel)
        left, right, bottom, _ = part.sweep
        is_on_stage = left >= 0 and right <= tuning.STAGE_WIDTH and bottom >= _LOWEST
        if is_on_stage and not any(_crowds(part, other) for other in others):
            return part
    return None


def _crowds(one: Platform, other: Platform) -> bool:
    (left, right, bottom, top), (its_left, its_right, its_bottom, its_top) = one.sweep, other.sweep
    across, up = max(left - its_right, its_left - right), max(bottom - its_top, its_bottom - top)
    return across < tuning.PLATFORM_GRID and up < _CLEARANCE
