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
_LETTERS = {_CLEAR, *_COAT_LETTERS, *palette.LETTERS}
_CLEAR_CODE, _INK = ord(_CLEAR), ord("k")
_MASK = bytes(0 if code == _CLEAR_CODE else 255 for code in range(256))
_TILE = 16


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
        colours, swapped = (
            palette.LETTERS | dict(zip(_COAT_LETTERS, coat, strict=True)),
            dict(swaps),
        )
        cells = "".join(self.frames[frame]).encode()
        letters = Image.frombytes("L", (len(self.frames[0][0]), len(self.frames[0])), cells)
        letters = _outlined(letters, drawing) if self.outlined else letters
        table = bytearray(4 * 128)
        for code in {*cells, _INK} - {_CLEAR_CODE}:
            colour = colours[chr(code)]
            table[4 * code : 4 * code + 4] = *swapped.get(colour, colour), 255
        letters.putpalette(table, "RGBA")
        return (ImageOps.mirror(letters) if flip else letters).convert("RGBA")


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
    if strays := set("".join(map("".join, frames))) - _LETTERS:
        raise ValueError(f"the palette has no {min(strays)!r}")
    pixel = 2
    for option in options:
        if option.startswith("pixel="):
            pixel = int(option.removeprefix("pixel="))
        elif option != "outline":
            raise ValueError(f"there is no option {option!r}")
    return Sprite(name, frames, pixel, "outline" in options)


def _outlined(letters: Image.Image, drawing: int) -> Image.Image:
    """Close a shape with ink. Each drawing fills other corners, as a hand would."""
    shape = Image.frombytes("L", letters.size, letters.tobytes().translate(_MASK))
    result = Image.new("L", (letters.width + 2, letters.height + 2), _CLEAR_CODE)
    for corner in ((0, 0), (0, 2), (2, 0), (2, 2)):
        result.paste(_INK, corner, shape)
    for left in range(0, result.width, _TILE):
        for top in range(0, result.height, _TILE):
            result.paste(_CLEAR_CODE, (left, top), _open_corners(left, top, drawing))
    for side in ((0, 1), (2, 1), (1, 0), (1, 2)):
        result.paste(_INK, side, shape)
    result.paste(letters, (1, 1), shape)
    return result


@cache
def _open_corners(left: int, top: int, drawing: int) -> Image.Image:
    """One tile of the mask of the cells in which this drawing leaves a corner without ink."""
    cells = ((x, y) for y in range(top, top + _TILE) for x in range(left, left + _TILE))
    is_open = (zlib.crc32(repr(cell).encode()) % DRAWINGS != drawing for cell in cells)
    return Image.frombytes("L", (_TILE, _TILE), bytes(255 * each for each in is_open))
