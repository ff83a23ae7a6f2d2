"""Empty hands, with the card that gives a dash: a short leap ahead, through anything."""

from msgspec.structs import replace

from level5.platformer.rules import cues, mode_tuning
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import State
from netcode import Cue


def use(state: State, player: Player, out: list[Cue]) -> State:
    data = (player.x, player.y, player.facing)
    out.append(Cue(cues.DASH, player.seat, player.gear.uses, data=data))
    ahead, up = mode_tuning.DASH_SPEEDS
    player = player.thrown(player.facing * ahead, up, mode_tuning.DASH_TICKS)
    player = replace(player, grace_ticks=max(player.grace_ticks, mode_tuning.DASH_GRACE_TICKS))
    return state.with_gear(player, cooldown_ticks=mode_tuning.DASH_COOLDOWN_TICKS)


def act(state: State, out: list[Cue]) -> State:
    return state
