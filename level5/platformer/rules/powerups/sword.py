"""The sword: a swing flips hazards, knocks balls back and reflects shots."""

from level5.platformer.rules import cues, impacts, tuning
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.hazards import around
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import State
from netcode import Cue


def use(state: State, player: Player, out: list[Cue]) -> State:
    out.append(
        Cue(cues.SWING, player.seat, player.gear.uses, data=(player.x, player.y, player.facing))
    )
    return state.with_gear(
        player,
        swing_ticks=tuning.SWING_TICKS,
        cooldown_ticks=tuning.SWORD_COOLDOWN_TICKS * player.effects.sword_cooldown_percent // 100,
        struck=(),
    )


def act(state: State, out: list[Cue]) -> State:
    """The cut lasts and covers the back too, so a swing may be early or face the wrong way."""
    for player in state.players:
        if not player.gear.swing_ticks:
            continue
        seat, struck = player.seat, player.gear.struck
        x, y = player.x + player.facing * tuning.SWORD_LEAD, player.middle_y
        reach = tuning.SWORD_REACH * player.effects.sword_reach_percent // 100
        met = [h for h in around(state.hazards, x, y, reach) if h.id not in struck]
        if met:
            state = state.with_gear(player, struck=impacts.noted(struck, met))
        for hazard in met:
            impact = impacts.outwards(Powerup.SWORD, player.x, y, hazard, player.facing)
            state = impacts.strike(state, seat, hazard, impact, out)
        state = impacts.reflect(state, seat, x, y, reach, out)
    return state
