"""What happens to players when they touch something."""

from typing import Final

from msgspec.structs import replace

from level5.platformer.rules import cues, roster, tuning
from level5.platformer.rules.fields import bump, tick_up
from level5.platformer.rules.hazards import beside
from level5.platformer.rules.level import Floor
from level5.platformer.rules.player import Player
from level5.platformer.rules.projectiles import Shot
from level5.platformer.rules.state import State
from netcode import Cue

_SHOT_CORE: Final = tuning.SHOT_RADIUS - tuning.SHOT_GRAZE
_SHOT_NEAR: Final = _SHOT_CORE + tuning.HURTBOX_HALF_WIDTH


def touch(state: State, out: list[Cue]) -> State:
    """Items come first, so that health taken in the tick of a hit still saves a life."""
    players, items, shots = [], list(state.items), state.shots
    red = state.floor is Floor.RED
    for player in state.players:
        if player.hit_points:
            for item in tuple(items):
                if taken := item.taken_by(player):
                    player, cue = taken
                    items.remove(item)
                    out.append(cue)
            player = replace(player, survived_ticks=tick_up(player.survived_ticks))
            if not player.safe:
                shot = _shot_into(player, shots)
                if shot:
                    shots = tuple([other for other in shots if other is not shot])
                if shot or (red and player.y == tuning.FLOOR_Y) or _struck(player, state):
                    player = _hurt(player, state, out)
        players.append(player)
    return replace(state, players=tuple(players), items=tuple(items), shots=shots)


def _shot_into(player: Player, shots: tuple[Shot, ...]) -> Shot | None:
    """A raised shield needs no say here: it has already reflected every shot this close."""
    left, right = player.x - _SHOT_NEAR, player.x + _SHOT_NEAR
    for shot in [shot for shot in shots if left < shot.x < right]:
        if player.within(shot.x, shot.y, _SHOT_CORE) and shot.dangerous:
            return shot
    return None


def _struck(player: Player, state: State) -> bool:
    if player.gear.blocking:
        return False
    for hazard in beside(state.hazards, player.x, tuning.HURTBOX_HALF_WIDTH):
        if not hazard.warning_ticks and hazard.touches(player):
            return True
    return state.boss is not None and state.boss.touches(player)


def _hurt(player: Player, state: State, out: list[Cue]) -> Player:
    player = replace(
        player,
        hit_points=player.hit_points - 1,
        since_hit_ticks=0,
        hits=bump(player.hits),
        stats=player.stats.plus(hits_taken=1),
    )
    where = (player.x, player.y)
    out.append(Cue(cues.HIT, player.seat, player.hits, data=(*where, player.hit_points)))
    if player.alive:
        return player
    out.append(Cue(cues.DEATH, player.seat, player.hits, wait_for_seal=True, data=where))
    return roster.fallen(player, state)
