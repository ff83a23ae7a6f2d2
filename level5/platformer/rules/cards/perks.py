"""The rules that only a card brings."""

from collections import Counter
from typing import Final

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import cues, friends, mode_tuning, use_button
from level5.platformer.rules.gear import REFLECTORS, Powerup
from level5.platformer.rules.hazards import Beam, around
from level5.platformer.rules.items.health import healed
from level5.platformer.rules.powerups import bomb
from level5.platformer.rules.state import State
from netcode import Cue

_SWATS: Final = (cues.KNOCK, cues.BLOCK, cues.REFLECT, cues.SMASH)


def open_level(state: State) -> State:
    level = state.level
    for player in state.living:
        if level.effects.heals_between_levels:
            player = replace(player, hit_points=level.effects.hit_points)
        powerup = player.gear.powerup
        if level.effects.starts_armed and not powerup:
            dice = Dice(level.seed + 4 + player.seat)
            powerup = dice.pick(REFLECTORS if level.has_boss else tuple(Powerup))
        state = state.with_gear(player, powerup=powerup)
    return state


def pound(state: State, out: list[Cue]) -> State:
    """A fast fall breaks what is underfoot, and bounces off it."""
    for player in state.living:
        if not (player.effects.pounds and player.down_held and player.vy < 0):
            continue
        near = around(state.hazards, player.x, player.y, mode_tuning.POUND_REACH)
        broken = [h for h in near if h.y < player.middle_y and not isinstance(h, Beam)]
        if broken and not player.grounded:
            player = friends.off(player, player.y)
            out += (Cue(cues.SMASH, h.id, data=(h.x, h.y, player.seat)) for h in broken)
            out.append(Cue(cues.LAUNCH, player.seat, player.launches, data=(player.x, player.y)))
            hazards = tuple([h for h in state.hazards if h not in broken])
            state = replace(state.with_player(player), hazards=hazards)
            state = state.crediting(player.seat, hazards_knocked=len(broken))
    return state


def react(state: State, out: list[Cue]) -> State:
    """To the hits and the swats of this tick, which `out` tells of."""
    hit = {cue.entity for cue in out if cue.kind == cues.HIT}
    swats = Counter(cue.data[2] for cue in out if cue.kind in _SWATS)
    for player in state.players:
        effects = player.effects
        if effects.heals_by_swatting and player.alive and swats[player.seat]:
            count = min(player.swats + swats[player.seat], mode_tuning.SWATS_TO_HEAL)
            player = replace(player, swats=count)
            if count == mode_tuning.SWATS_TO_HEAL and player.hit_points < effects.hit_points:
                player, cue = healed(replace(player, swats=0))
                out.append(cue)
            state = state.with_player(player)
        if player.seat in hit and effects.blasts_when_hit:
            player = use_button.counted(player)
            state = bomb.blast(state.with_player(player), player, out)
        if player.seat in hit and effects.fumbles and player.gear.powerup:
            state = use_button.put_down(state, use_button.counted(player), out)
    return state
