"""Platforms and ropes of any length, put together from a world's sprites.

Each is one sprite, so that it can be turned as a whole.
"""

from functools import lru_cache
from itertools import cycle, islice

from level5.platformer.rules.worlds import World
from level5.views import (
    Sprite,
    sprite_library,
)

_CELL = 2
_THIN_ROWS = 3


@lru_cache(maxsize=64)
def platform(world: World, width: int, thin: bool = False, cracked: bool = False) -> Sprite:
    library = sprite_library()
    [middle], [end] = (library[f"{world.value}_platform{part}"].frames for part in ("", "_end"))
    between = max(0, width // _CELL - 2 * len(end[0]))
    rows = [
        cap + "".join(islice(cycle(row), between)) + cap[::-1]
        for row, cap in zip(middle, end, strict=True)
    ]
    if cracked:
        [cracks] = library["cracks"].frames
        rows = [
            "".join(cell if mask == "w" else mask for cell, mask in zip(row, cycle(masks)))
            for row, masks in zip(rows, cracks, strict=True)
        ]
    name = f"{world.value}_platform {width} {thin} {cracked}"
    return Sprite(name, (tuple(rows[:_THIN_ROWS] if thin else rows),), outlined=True)


@lru_cache(maxsize=8)
def rope(world: World, length: int) -> Sprite:
    art = sprite_library()[f"{world.value}_rope"]
    return Sprite(f"{art.name} {length}", (tuple(islice(cycle(art.frames[0]), length // _CELL)),))
