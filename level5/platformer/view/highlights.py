"""Which moments are played again, and what is said of them."""

from collections.abc import Sequence

from level5.platformer.rules import cues as kinds
from level5.platformer.rules import tuning
from level5.platformer.rules.state import Mode, State
from level5.platformer.view import causes
from level5.views import Highlight
from netcode import Cue

_WAIT_TICKS = tuning.seconds(0.5)
_GAME_OVER_TICKS = tuning.seconds(1.3)
_YOU_WIN_TICKS = tuning.BOSS_DYING_TICKS + tuning.seconds(1.7)
_BURST = tuning.BOSS_DYING_TICKS - 9, tuning.BOSS_DYING_TICKS + 39


def of(state: State, cues: Sequence[Cue], names: Sequence[str]) -> Highlight | None:
    if not (decided := next((cue for cue in cues if cue.kind == kinds.DECIDED), None)):
        return None
    x, y = decided.data[0] / tuning.PX, decided.data[1] / tuning.PX
    if (boss := state.boss) and not boss.health:
        seats = [cue.data[3] for cue in cues if cue.kind == kinds.BOSS_HIT and cue.data[2]]
        caption = f"{names[seats[-1]] if seats else 'The team'} fells {boss.design.name}"
        return Highlight(x, y, caption, _YOU_WIN_TICKS if state.won else _WAIT_TICKS, _BURST)
    wait = _WAIT_TICKS if state.mode is Mode.VERSUS else _GAME_OVER_TICKS
    return Highlight(x, y, _last_fall(state, cues, names), wait)


def _last_fall(state: State, cues: Sequence[Cue], names: Sequence[str]) -> str:
    seats = [cue.entity for cue in cues if cue.kind == kinds.DEATH]
    if not (fallen := state.player(seats[-1]) if seats else None):
        return "Made it!" if state.won else ""
    cause = causes.name(fallen.hit_by)
    for cue in cues:
        if cue.kind == kinds.FRIENDLY_FIRE and cue.entity == fallen.seat:
            return f"{names[cue.data[2]]} gets {names[fallen.seat]} with {cause}"
    return f"{names[fallen.seat]} falls to {cause}"
