"""Keeping players and crates apart. Nobody is ever crushed: one of the two gives way.

pymunk moves first and finds contacts second, so alone it would leave them overlapping for a while.
"""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from level5.platformer.rules import tuning
from level5.platformer.rules.geometry import side
from level5.platformer.rules.player import Player
from level5.platformer.rules.terrain import FIRST_CRATE, FLOOR, Crate, Terrain

_BESIDE: Final = tuning.PLAYER_HALF_WIDTH + tuning.CRATE_SIZE // 2
"""From a crate's middle to that of a player who leans on it."""
_DEEPEST_BUMP: Final = tuning.PLAYER_HEIGHT // 2
_NEAR_A_WALL: Final = 2 * tuning.CRATE_SIZE


def way_from(crate: Crate, x: int) -> int:
    """Which way it flies when kicked from there. By a wall, that is into the open."""
    is_cornered = not _NEAR_A_WALL < crate.x < tuning.STAGE_WIDTH - _NEAR_A_WALL
    return side(tuning.STAGE_WIDTH // 2 - crate.x if is_cornered else crate.x - x)


def stop(player: Player, x: int, y: int, terrain: Terrain, before: Terrain) -> tuple[int, int, int]:
    """How far a player gets on the way to (x, y), and the crate then underfoot, or `FLOOR`."""
    footing, top = FLOOR, tuning.FLOOR_Y
    for index, crate in enumerate(terrain.crates):
        if abs(x - crate.x) < _BESIDE and crate.y < y + tuning.PLAYER_HEIGHT:
            if y < crate.top or (player.grounded and player.footing == FIRST_CRATE + index):
                x, y = _out_of(crate, before.crates[index], player, x, y, terrain)
            if y == crate.top > top:
                footing, top = FIRST_CRATE + index, y
    return x, y, footing if y == top else FLOOR


def bumped(terrain: Terrain, players: Sequence[Player]) -> Terrain:
    """A crate that meets a head hops aside, so that none pins a player down or blocks a way up."""
    crates = list(terrain.crates)
    for player in players:
        for index, crate in enumerate(crates):
            if abs(player.x - crate.x) >= _BESIDE:
                continue
            is_on_head = 0 <= player.top - crate.y <= _DEEPEST_BUMP
            if is_on_head and player.top + tuning.CRATE_SIZE <= tuning.CEILING_Y:
                vx, vy = tuning.CRATE_HOP_SPEEDS
                crates[index] = Crate(crate.x, player.top, way_from(crate, player.x) * vx, vy)
    return Terrain(terrain.platforms, tuple(crates), terrain.ticks)


def freed(player: Player, crates: Sequence[Crate]) -> Player:
    """Whoever is in a crate is put on top of the pile, or under it where the ceiling is near."""
    underfoot = player.footing - FIRST_CRATE if player.grounded else None
    near = [
        crate
        for index, crate in enumerate(crates)
        if abs(player.x - crate.x) < _BESIDE - tuning.SQUEEZE or index == underfoot
    ]
    if not near:
        return player
    y, inside = player.y, []
    for crate in sorted(near, key=lambda crate: crate.y):
        if y < crate.top and crate.y + tuning.SQUEEZE < y + tuning.PLAYER_HEIGHT:
            y = crate.top
            inside.append(crate)
    if y + tuning.PLAYER_HEIGHT > tuning.CEILING_Y and inside:
        y = max(tuning.FLOOR_Y, inside[0].y - tuning.PLAYER_HEIGHT)
    return replace(player, y=y, vy=0, grounded=False) if inside else player


def _out_of(
    crate: Crate, was: Crate, player: Player, x: int, y: int, terrain: Terrain
) -> tuple[int, int]:
    """Back out the way that it came in. Whoever would be squeezed is put on top."""
    if player.y >= was.top - tuning.LEDGE_ASSIST:
        return x, crate.top
    if player.top <= was.y + tuning.LEDGE_ASSIST:
        return x, y if player.grounded else max(crate.y - tuning.PLAYER_HEIGHT, min(y, player.y))
    out = crate.x + side(player.x - was.x) * _BESIDE
    reach = tuning.PLAYER_HALF_WIDTH - tuning.SQUEEZE
    is_squeezed = not reach <= out <= tuning.STAGE_WIDTH - reach or any(
        other.meets(out, y + tuning.PLAYER_HEIGHT // 2, reach) for other in terrain.crates
    )
    return (x, crate.top) if is_squeezed else (out, y)
