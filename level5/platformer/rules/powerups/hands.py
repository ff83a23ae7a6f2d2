"""Empty hands, in Versus: they shove a rival, and do nothing to a hazard. See `versus.shoves`."""

from level5.platformer.rules import cues, mode_tuning
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import State
from netcode import Cue


def use(state: State, player: Player, out: list[Cue]) -> State:
    data = (player.x, player.y, player.facing)
    out.append(Cue(cues.LUNGE, player.seat, player.gear.uses, data=data))
    return state.with_gear(
        player, shove_ticks=mode_tuning.HAND_TICKS, cooldown_ticks=mode_tuning.HAND_COOLDOWN_TICKS
    )


def act(state: State, out: list[Cue]) -> State:
    return state
