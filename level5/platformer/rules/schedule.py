"""When a level's red floors and formations come: one at a time, and a formation last."""

from typing import NamedTuple

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.formations import GRADES, PATTERNS, Formation
from level5.platformer.rules.level import RED_SPELL_TICKS


class Schedule(NamedTuple):
    floor_warnings: tuple[int, ...] = ()
    formations: tuple[Formation, ...] = ()


def plan(dice: Dice, number: int, pace: tuning.Pace, duration_ticks: int, turn: int) -> Schedule:
    """`turn` picks the pattern within each grade, so levels whose turns differ share none."""
    if not pace.formations:
        return Schedule()
    grades = GRADES[: pace.formation_grade + 1][-pace.formations :]
    *earlier, closing = (
        Formation(PATTERNS.index(g[turn % len(g)]), dice.chance(50), pace.formation_speed_percent)
        for g in grades
    )
    free_ticks = duration_ticks - tuning.OPENING_TICKS - closing.ticks * len(grades)
    spells = _red_spells(dice, number, pace, free_ticks - len(grades) * tuning.BREATHER_TICKS)
    events: list[Formation | None] = [*earlier]
    for _ in range(spells):
        events.insert(dice.between(0, len(events)), None)

    # Each may come late by a share of the spare time, and what it leaves goes to the next.
    spare_ticks = free_ticks - spells * RED_SPELL_TICKS
    share = spare_ticks // (len(events) + 1)
    warnings, formations, earliest = [], [], tuning.OPENING_TICKS
    for event in events:
        start = earliest + dice.between(share // 2, share + share // 2)
        if event:
            formations.append(replace(event, start_ticks=start))
        else:
            warnings.append(start)
        earliest += share + (event.ticks if event else RED_SPELL_TICKS)
    closing = replace(closing, start_ticks=duration_ticks - closing.ticks)
    return Schedule(tuple(warnings), (*formations, closing))


def _red_spells(dice: Dice, number: int, pace: tuning.Pace, room_ticks: int) -> int:
    """There is always room for one. A second comes only where it leaves time to breathe."""
    room = max(1, room_ticks // (RED_SPELL_TICKS + tuning.BREATHER_TICKS))
    return sum(
        number == tuning.FIRST_RED_FLOOR_LEVEL or dice.chance(tuning.RED_FLOOR_PERCENT)
        for _ in range(min(pace.red_floor_chances, room))
    )
