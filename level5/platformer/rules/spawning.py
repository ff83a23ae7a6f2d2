"""When hazards and items come. The timetable follows from the level's seed, and needs no state."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import cues, tuning
from level5.platformer.rules.fields import MAX_HAZARDS, MAX_ITEMS, bump
from level5.platformer.rules.formations import Formation
from level5.platformer.rules.gear import BASIC_POWERUPS, REFLECTORS
from level5.platformer.rules.geometry import side
from level5.platformer.rules.hazards import HAZARD_KINDS, AnyHazard, Diamond
from level5.platformer.rules.items import ITEM_KINDS, AnyItem, Loot
from level5.platformer.rules.level import Level
from level5.platformer.rules.state import State
from level5.platformer.rules.thing import Site, Thing
from netcode import TICKS_PER_SECOND, Cue

T = TypeVar("T", bound=Thing)
_Arrivals = dict[int, list[tuple[type[T], int]]]
"""By tick, the kinds that are due, each with the seed of its dice."""


def spawn(state: State, out: list[Cue]) -> State:
    """Add whatever is due in this tick."""
    hazards, items = _timetable(state.level, state.play_ticks // TICKS_PER_SECOND)
    formation = state.level.formation_at(state.play_ticks, tuning.FORMATION_LULL_TICKS)
    if formation and formation.start_ticks == state.play_ticks:
        state = _form_up(state, formation, out)
    for hazard_kind, seed in () if formation else hazards.get(state.play_ticks, ()):
        hazard = hazard_kind.spawn(state.next_id, Dice(seed), _site(state))
        if hazard and len(state.hazards) < MAX_HAZARDS:
            state = replace(state, hazards=(*state.hazards, hazard), next_id=bump(hazard.id))
            out.append(Cue(cues.WARNING, hazard.id, data=(hazard.x, hazard.y)))
    for item_kind, seed in items.get(state.play_ticks, ()):
        if item := item_kind.spawn(state.next_id, Dice(seed), _site(state)):
            state = _announce(state, item, out)
    return state


def arm(state: State, out: list[Cue]) -> State:
    """In a boss fight, a reflector lies on the floor for every player who holds none."""
    unarmed = [player for player in state.living if player.gear.powerup not in REFLECTORS]
    if not (unarmed and state.boss):
        return state
    lying = sum(
        isinstance(item, Loot)
        and item.powerup in REFLECTORS
        and (item.footing is None or item.y <= tuning.FLOOR_Y + tuning.CRATE_SIZE + item.radius)
        for item in state.items
    )
    if lying >= len(unarmed):
        return state
    player = unarmed[lying]
    powerup = Dice(state.level.seed + state.next_id).pick(BASIC_POWERUPS)
    x = player.x + side(player.x - state.boss.x) * tuning.ARMING_DISTANCE
    y = tuning.FLOOR_Y + tuning.LOOT_DROP_HEIGHT
    return _announce(state, Loot.dropped(state.next_id, powerup, x, y), out)


def lay(state: State, item: AnyItem) -> State:
    """Put an item with the id `state.next_id` on the stage. If that is full, the oldest goes."""
    return replace(state, items=(*state.items, item)[-MAX_ITEMS:], next_id=bump(item.id))


def _form_up(state: State, formation: Formation, out: list[Cue]) -> State:
    """Every other hazard goes, since any of them could close a gap."""
    out.append(Cue(cues.FORMATION, state.level.number, state.level.formations.index(formation)))
    diamonds = tuple(Diamond.all_of(formation, state.next_id))
    return replace(state, hazards=diamonds, next_id=bump(diamonds[-1].id))


def _announce(state: State, item: AnyItem, out: list[Cue]) -> State:
    out.append(Cue(cues.ITEM, item.id, data=(item.x, item.y)))
    return lay(state, item)


@lru_cache(maxsize=16)
def _timetable(level: Level, second: int) -> tuple[_Arrivals[AnyHazard], _Arrivals[AnyItem]]:
    """Worked out a second at a time, which saves rolling for every kind in every tick."""
    ticks = range(second * TICKS_PER_SECOND, (second + 1) * TICKS_PER_SECOND)
    return (
        _arrivals(level, ticks, HAZARD_KINDS, salt=0),
        _arrivals(level, ticks, ITEM_KINDS, salt=len(HAZARD_KINDS)),
    )


def _arrivals(level: Level, ticks: range, kinds: Sequence[type[T]], salt: int) -> _Arrivals[T]:
    """Each kind comes once in each of its gaps, at a random tick: irregular, but never in droughts.

    Every arrival has dice of its own, so what players do to one cannot change the next.
    """
    arrivals: _Arrivals[T] = {}
    for index, kind in enumerate(kinds, salt):
        if gap_ticks := kind.gap_ticks(level):
            for window in range(ticks[0] // gap_ticks, ticks[-1] // gap_ticks + 1):
                dice = Dice(level.seed + (index << 16) + window)
                tick = window * gap_ticks + dice.between(0, gap_ticks - 1)
                arrivals.setdefault(tick, []).append((kind, dice.seed))
    return arrivals


def _site(state: State) -> Site:
    return Site(state.level, state.living, state.hazards + state.items, state.play_ticks)
