"""When hazards and items come. The timetable follows from the level's seed, and needs no state."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from level5.party.dice import Dice
from level5.platformer.rules import cues
from level5.platformer.rules.fields import MAX_HAZARDS, MAX_ITEMS, bump
from level5.platformer.rules.hazards import HAZARD_KINDS
from level5.platformer.rules.items import ITEM_KINDS
from level5.platformer.rules.state import State
from level5.platformer.rules.thing import Site, Thing
from netcode import Cue

T = TypeVar("T", bound=Thing)


def spawn(state: State, out: list[Cue]) -> State:
    """Add whatever is due in this tick."""
    for hazard_kind, dice in _due(state, HAZARD_KINDS, salt=0):
        hazard = hazard_kind.spawn(state.next_id, dice, _site(state))
        if hazard and len(state.hazards) < MAX_HAZARDS:
            state = replace(state, hazards=(*state.hazards, hazard), next_id=bump(hazard.id))
            out.append(Cue(cues.WARNING, hazard.id, data=(hazard.x, hazard.y)))
    for item_kind, dice in _due(state, ITEM_KINDS, salt=len(HAZARD_KINDS)):
        item = item_kind.spawn(state.next_id, dice, _site(state))
        if item and len(state.items) < MAX_ITEMS:
            state = replace(state, items=(*state.items, item), next_id=bump(item.id))
            out.append(Cue(cues.ITEM, item.id, data=(item.x, item.y)))
    return state


def _due(state: State, kinds: Sequence[type[T]], salt: int) -> Iterator[tuple[type[T], Dice]]:
    """Each kind comes once in each of its gaps, at a random tick: irregular, but never in droughts.

    Every arrival has dice of its own, so what players do to one cannot change the next.
    """
    for index, kind in enumerate(kinds, salt):
        if gap_ticks := kind.gap_ticks(state.level):
            window, tick = divmod(state.play_ticks, gap_ticks)
            dice = Dice(state.level.seed + (index << 16) + window)
            if tick == dice.between(0, gap_ticks - 1):
                yield kind, dice


def _site(state: State) -> Site:
    return Site(state.level, state.living, state.hazards + state.items)
