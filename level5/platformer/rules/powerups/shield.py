"""The shield: while it is up, only the red floor and the unblockable hurt. It tires."""

from msgspec.structs import replace

from level5.platformer.rules import cues, impacts, tuning
from level5.platformer.rules.gear import Gear, Powerup
from level5.platformer.rules.hazards import around
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import State
from netcode import Cue


def use(state: State, player: Player, out: list[Cue]) -> State:
    out.append(Cue(cues.RAISE, player.seat, player.gear.uses, data=(player.x, player.y)))
    stamina = max(0, player.gear.stamina - tuning.RAISE_STAMINA)
    return state.with_gear(player, blocking=True, stamina=stamina)


def act(state: State, out: list[Cue]) -> State:
    for player in state.players:
        if not player.gear.blocking:
            continue
        x, y = player.x, player.middle_y
        for hazard in around(state.hazards, x, y, tuning.SHIELD_REACH):
            impact = impacts.outwards(Powerup.SHIELD, x, y, hazard, player.facing)
            if hazard.vx * impact.dx + hazard.vy * impact.dy < 0:
                state = impacts.strike(state, player.seat, hazard, impact, out)
        state = impacts.reflect(state, player.seat, x, y, tuning.SHIELD_REACH, out)
    return state


def breathe(gear: Gear) -> Gear:
    """A tick of tiring or of recovering."""
    if gear.blocking and gear.use_held:
        stamina = max(0, gear.stamina - tuning.STAMINA_DRAIN)
        return replace(gear, stamina=stamina, blocking=stamina > 0, winded=stamina == 0)
    stamina = min(gear.stamina + 1, tuning.STAMINA)
    winded = (gear.winded or gear.stamina == 0) and stamina < tuning.SECOND_WIND
    return replace(gear, stamina=stamina, blocking=False, winded=winded)
