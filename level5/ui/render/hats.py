"""Hats that were won. One takes the place of its wearer's frame in the sprite `hat`.

So every game shows them, whichever way it draws a character.
"""

from functools import cache, lru_cache
from typing import TypeAlias

from level5.ui.render import sprites
from level5.ui.render.sprites import Sprite

Hats: TypeAlias = tuple[str, ...]
"""By colour: the name of a hat, or "" for that colour's own."""

SPRITE = "hat"
_BEHIND_THE_NUMBER = "pBwiY"
"""By colour: the palette's letter for the main colour of its own hat, on which its number reads."""


@cache
def names() -> tuple[str, ...]:
    """Of all that can be won. A friend or a file may name another, which is then not shown."""
    kinds = (name.partition("_") for name in sprites.library())
    return tuple(hat for kind, _, hat in kinds if kind == SPRITE and hat not in ("", "number"))


@lru_cache(maxsize=16)
def worn(hats: Hats) -> Sprite:
    library = sprites.library()
    frames = list(library[SPRITE].frames)
    for colour, hat in enumerate(hats):
        if hat in names():
            rows = library[f"{SPRITE}_{hat}"].frames[0]
            frames[colour] = tuple(row.replace("1", _BEHIND_THE_NUMBER[colour]) for row in rows)
    columns, height = max(len(rows[0]) for rows in frames), max(map(len, frames))
    padded = (("",) * (height - len(rows)) + rows for rows in frames)
    grids = tuple(tuple(row.center(columns, ".") for row in rows) for rows in padded)
    return Sprite(" ".join((SPRITE, *hats)), grids, outlined=True)


def of_one(colour: int, hat: str) -> Hats:
    return *[""] * colour, hat
