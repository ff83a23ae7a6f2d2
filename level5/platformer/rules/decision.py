"""Where a fight, a run or a round was decided: see `cues.DECIDED`."""

from collections.abc import Sequence

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.state import State
from netcode import Cue


def cue(state: State, heard: Sequence[Cue]) -> Cue:
    """`heard` has the cues of this tick so far."""
    return Cue(cues.DECIDED, state.level.number, wait_for_seal=True, data=_place(state, heard))


def _place(state: State, heard: Sequence[Cue]) -> tuple[int, int]:
    is_boss_down = state.boss is not None and not state.boss.health
    for blow in reversed(heard):
        if blow.kind == cues.BOSS_HIT and is_boss_down and blow.data[2]:
            return blow.data[0], blow.data[1]
        if blow.kind == cues.DEATH:
            return blow.data[0], blow.data[1] + tuning.PLAYER_HEIGHT // 2
    if state.living:
        return state.living[0].x, state.living[0].middle_y
    return tuning.STAGE_WIDTH // 2, tuning.FLOOR_Y
