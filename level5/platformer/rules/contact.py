"""What happens to players when they touch something."""

from msgspec.structs import replace

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.fields import bump, tick_up
from level5.platformer.rules.level import Floor
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import State
from netcode import Cue


def touch(state: State, out: list[Cue]) -> State:
    """Items come first, so that health taken in the tick of a hit still saves a life."""
    players, items = [], list(state.items)
    red = state.floor is Floor.RED
    for player in state.players:
        if player.alive:
            for item in tuple(items):
                if taken := item.taken_by(player):
                    player, cue = taken
                    items.remove(item)
                    out.append(cue)
            if not player.safe and ((red and player.y == tuning.FLOOR_Y) or _struck(player, state)):
                player = _hurt(player, out)
            player = replace(player, survived_ticks=tick_up(player.survived_ticks))
        players.append(player)
    return replace(state, players=tuple(players), items=tuple(items))


def _struck(player: Player, state: State) -> bool:
    return any(not hazard.warning_ticks and hazard.touches(player) for hazard in state.hazards)


def _hurt(player: Player, out: list[Cue]) -> Player:
    player = replace(
        player, hit_points=player.hit_points - 1, since_hit_ticks=0, hits=bump(player.hits)
    )
    where = (player.x, player.y)
    out.append(Cue(cues.HIT, player.seat, player.hits, data=(*where, player.hit_points)))
    if not player.alive:
        out.append(Cue(cues.DEATH, player.seat, player.hits, wait_for_seal=True, data=where))
    return player
