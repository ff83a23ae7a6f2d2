"""What must never happen between a player and the moving parts."""

from itertools import product

from level5.party.game import SEATS
from level5.platformer.rules import bodies, tuning
from level5.platformer.rules.buttons import JUMP, LEFT, RIGHT
from level5.platformer.rules.terrain import Crate
from level5.platformer.rules.tuning import px

GRAZE = px(2)
"""An overlap that the outlines of the two sprites hide."""


def depth_in(crate, player):
    across = tuning.PLAYER_HALF_WIDTH + tuning.CRATE_SIZE // 2 - abs(player.x - crate.x)
    return min(across, crate.top - player.y, player.top - crate.y)


def rest_height(terrain, player):
    match terrain.under(player.footing):
        case None:
            return tuning.FLOOR_Y
        case Crate() as crate:
            return crate.top
        case surface:
            return surface.height(player.x)


def of_state(state):
    for player in state.living:
        if any(depth_in(crate, player) > GRAZE for crate in state.crates):
            yield "in a crate", player
        if player.grounded and player.y < rest_height(state.terrain, player):
            yield "sunk", player


def of_step(before, after):
    """Those of the new state, and whoever went down through a platform without pressing Down."""
    yield from of_state(after)
    if before.level is not after.level:
        return
    for was in before.living:
        now = after.player(was.seat)
        for old, new in zip(before.platforms, after.platforms, strict=False):
            is_over = old.solid and new.solid and old.spans(was.x) and new.spans(now.x)
            is_through = was.y >= old.height(was.x) and now.y < new.height(now.x)
            if is_over and is_through and now.alive and now.drops == was.drops:
                yield "fell through", now


def is_stuck(state, player):
    """Whether no run to either side, with or without jumps, gets them a crate's width away."""
    for way, jumps in product((LEFT, RIGHT), (JUMP, 0)):
        terrain, me = state.terrain, player
        for tick in range(tuning.seconds(1.5)):
            buttons = [way | jumps * (tick % 30 > 0)] * SEATS
            terrain, [me], *_ = bodies.move(terrain, state.floor, [me], buttons)
            if abs(me.x - player.x) > tuning.CRATE_SIZE:
                return False
    return True
