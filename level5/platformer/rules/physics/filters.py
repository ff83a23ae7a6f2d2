"""What meets what: each shape's category, and each body's mask for one tick."""

from typing import Final, TypeAlias

from level5.platformer.rules import tuning
from level5.platformer.rules.physics.records import BossBody, Box, Disc
from level5.platformer.rules.terrain import FIRST_CRATE, Crate, Surface, Terrain

EDGES, WALL, PLAYER, BALL, BOSS, CRATE, FIRST_PLATFORM = (1 << n for n in range(7))
LOOSE: Final = PLAYER | BALL | BOSS | CRATE
GIVE: Final = tuning.px(3)
"""How far into a moving platform something may be, and still count as above it."""
_HALF_CRATE: Final = tuning.CRATE_SIZE // 2

Solid: TypeAlias = list[tuple[Surface, int]]
"""The platforms that are there, each with its category."""


def solid(terrain: Terrain) -> Solid:
    return [(s, FIRST_PLATFORM << n) for n, s in enumerate(terrain.platforms) if s.solid]


def of_box(box: Box, terrain: Terrain) -> int:
    """Only a platform underfoot is solid, so a box never meets a side or a corner."""
    mask = EDGES | WALL | CRATE | (BALL | BOSS if box.is_knocked else 0)
    if 0 <= box.footing < len(terrain.platforms):
        surface = terrain.platforms[box.footing]
        if surface.solid and surface.spans(box.x):
            return mask | FIRST_PLATFORM << box.footing
    return mask


def of_boss(boss: BossBody) -> int:
    underfoot = FIRST_PLATFORM << boss.footing if 0 <= boss.footing < FIRST_CRATE else 0
    return EDGES | WALL | BALL | PLAYER | underfoot


def of_disc(disc: Disc, platforms: Solid) -> int:
    mask, x, y = EDGES | LOOSE, disc.x, disc.y
    for s, category in platforms:
        top = s.height(x, 0) if s.tilt else s.y
        if y >= top and (y - disc.radius >= top - GIVE or not s.left < x < s.right):
            mask |= category
    return mask


def of_crate(crate: Crate, platforms: Solid) -> int:
    mask, x, reach = EDGES | WALL | PLAYER | BALL | CRATE, crate.x, _HALF_CRATE // 2
    for s, category in platforms:
        if s.left - reach <= x <= s.right + reach and crate.y >= s.height(x, _HALF_CRATE):
            mask |= category
    return mask
