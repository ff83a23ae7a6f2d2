"""The bomb: a shockwave that shoves hazards away and reflects shots. It is never used up."""

from msgspec.structs import replace

from level5.party import SEATS
from level5.platformer.rules import cues, impacts, tuning
from level5.platformer.rules.fields import bump
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.hazards import around
from level5.platformer.rules.player import Player
from level5.platformer.rules.projectiles import Shockwave
from level5.platformer.rules.state import State
from netcode import Cue


def use(state: State, player: Player, out: list[Cue]) -> State:
    return blast(state, player, out).with_gear(player, cooldown_ticks=tuning.BOMB_COOLDOWN_TICKS)


def blast(state: State, player: Player, out: list[Cue]) -> State:
    y = min(player.middle_y, tuning.CEILING_Y)
    wave = Shockwave(state.next_id, player.x, y, tuning.LOOT_RADIUS, player.seat)
    out.append(Cue(cues.BLAST, player.seat, player.gear.uses, data=(player.x, player.y)))
    return replace(state, shockwaves=(*state.shockwaves, wave)[-SEATS:], next_id=bump(wave.id))


def act(state: State, out: list[Cue]) -> State:
    if not state.shockwaves:
        return state
    spreading = []
    for wave in state.shockwaves:
        if wave.age_ticks >= tuning.SHOCKWAVE_TICKS:
            continue
        wave = replace(wave, age_ticks=wave.age_ticks + 1)
        # It starts as wide as a shield, so that a last-moment press still saves its user.
        x, y, reach = wave.x, wave.y, max(wave.reach, tuning.SHIELD_REACH)
        met = [h for h in around(state.hazards, x, y, reach) if h.id not in wave.struck]
        for hazard in met:
            impact = impacts.outwards(Powerup.BOMB, x, y, hazard)
            state = impacts.strike(state, wave.seat, hazard, impact, out)
        state = impacts.reflect(state, wave.seat, x, y, reach, out)
        spreading.append(replace(wave, struck=impacts.noted(wave.struck, met)))
    return replace(state, shockwaves=tuple(spreading))
