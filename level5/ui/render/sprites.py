"""Sprites: read from the text grids in assets/sprites, and turned into pictures."""

import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import TypeAlias

from PIL import Image, ImageOps

from level5.ui import assets
from level5.ui.render import palette
from level5.ui.render.palette import Coat, Colour

Swaps: TypeAlias = Iterable[tuple[Colour, Colour]]
DRAWINGS = 3
"""How many drawings an outline boils between."""

_CLEAR = "."
_COAT_LETTERS = "123"


@dataclass(frozen=True)
class Sprite:
    """Frames of equal size, each a tuple of rows, top first. `pixel` is a cell's width in units."""

    name: str
    frames: tuple[tuple[str, ...], ...] = field(hash=False)
    pixel: int = 2
    outlined: bool = False

    @cached_property
    def width(self) -> int:
        """In canvas units, without the outline, as is `height`."""
        return len(self.frames[0][0]) * self.pixel

    @cached_property
    def height(self) -> int:
        return len(self.frames[0]) * self.pixel

    @cached_property
    def cells(self) -> tuple[int, int]:
        """The columns and rows of a picture, with the outline."""
        return len(self.frames[0][0]) + 2 * self.outlined, len(self.frames[0]) + 2 * self.outlined

    def headroom(self, frame: int) -> int:
        """Return how many units at the top of a frame are empty."""
        return self._headrooms[frame % len(self.frames)]

    @cached_property
    def _headrooms(self) -> list[int]:
        firsts = ((n for n, row in enumerate(rows) if row.strip(_CLEAR)) for rows in self.frames)
        return [self.pixel * next(first, len(self.frames[0])) for first in firsts]

    def picture(
        self, frame: int, drawing: int, coat: Coat, swaps: Swaps = (), flip: bool = False
    ) -> Image.Image:
        """Paint a frame, a texel to a cell. An outline adds one cell on every side."""
        colours = palette.LETTERS | dict(zip(_COAT_LETTERS, coat, strict=True))
        colours = {letter: dict(swaps).get(c, c) for letter, c in colours.items()}
        margin = int(self.outlined)
        cells = {
            (x + margin, y + margin): colours[letter]
            for y, row in enumerate(self.frames[frame])
            for x, letter in enumerate(row)
            if letter != _CLEAR
        }
        if self.outlined:
            cells |= dict.fromkeys(_outline(set(cells), drawing), colours["k"])
        image = Image.new("RGBA", self.cells)
        across, down = range(image.width), range(image.height)
        image.putdata([cells.get((x, y), (0, 0, 0, 0)) for y in down for x in across])
        return ImageOps.mirror(image) if flip else image


@cache
def library() -> Mapping[str, Sprite]:
    """Return every sprite under assets/sprites, by name."""
    return _Library(parse(assets.sources("sprites", ".txt")))


def icon(size: int) -> Image.Image:
    """Return the program's icon, for the window and the executable."""
    picture = library()["icon"].picture(0, 0, palette.PLAYER_COATS[0])
    return picture.resize((size, size), Image.Resampling.NEAREST)


class _Library(dict[str, Sprite]):
    """Another package's game has no files here, and gives a sprite's source in place of a name."""

    def __missing__(self, source: str) -> Sprite:
        if "\n" not in source:
            raise KeyError(source)
        [sprite] = parse([("a sprite in the code", source)]).values()
        self[source] = replace(sprite, name=source)
        return self[source]


def parse(sources: Iterable[tuple[str, str]]) -> dict[str, Sprite]:
    """Read sprites from (file name, text) pairs. Raise `AssetError` at the first slip."""
    found: dict[str, Sprite] = {}
    for file, text in sources:
        for line, ((name, *options), *rows) in assets.paragraphs(text):
            try:
                if name in found:
                    raise ValueError("the name is taken")
                found[name] = _sprite(name, options, rows)
            except ValueError as error:
                raise assets.AssetError(f"{file}, line {line}, {name}: {error}") from error
    return found


def _sprite(name: str, options: list[str], rows: list[list[str]]) -> Sprite:
    frames = tuple(assets.grids(rows))
    if len({len(frame[0]) for frame in frames}) != 1:
        raise ValueError("its frames differ in width")
    letters = {letter for frame in frames for row in frame for letter in row}
    if strays := letters - {_CLEAR, *_COAT_LETTERS, *palette.LETTERS}:
        raise ValueError(f"the palette has no {min(strays)!r}")
    pixel = 2
    for option in options:
        if option.startswith("pixel="):
            pixel = int(option.removeprefix("pixel="))
        elif option != "outline":
            raise ValueError(f"there is no option {option!r}")
    return Sprite(name, frames, pixel, "outline" in options)


def _outline(filled: set[tuple[int, int]], drawing: int) -> set[tuple[int, int]]:
    """Close a shape with ink. Each drawing fills other corners, as a hand would."""
    sides = {(x + dx, y + dy) for x, y in filled for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    corners = {(x + dx, y + dy) for x, y in filled for dx in (-1, 1) for dy in (-1, 1)}
    inked = {cell for cell in corners if zlib.crc32(repr(cell).encode()) % DRAWINGS == drawing}
    return (sides | inked) - filled
