"""What a sprite can show: a frame of art, a patch of a tiling or a panel, or a few letters."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import TypeAlias

from PIL import Image, ImageDraw, ImageFilter

from level5.ui.render import font
from level5.ui.render.sprites import Sprite

Picture: TypeAlias = tuple[Callable[..., Image.Image], tuple[Hashable, ...]]
"""A function that paints an image, and its arguments. Naming an image costs next to nothing."""
Size: TypeAlias = tuple[int, int]
Pieces: TypeAlias = list[tuple[Picture, int, int, Size]]
"""The parts of what may be too large for an atlas: how far right and down each is, and its size."""

SOLID: Picture = Image.new, ("RGBA", (1, 1), "white")
_PATCH_WIDTH, _PATCH_HEIGHT = 256, 64
_PANEL_CORNER = 5

art = lru_cache(maxsize=64)(Sprite.picture)


@lru_cache(maxsize=128)
def tiling(motif: Picture, sprite: Sprite, across: range, down: range) -> Pieces:
    """These units of a plane that is covered with the motif."""
    xs = [x // sprite.pixel % sprite.cells[0] for x in across]
    return _patches(motif, xs, [y // sprite.pixel % sprite.cells[1] for y in down])


@lru_cache(maxsize=128)
def panel(motif: Picture, sprite: Sprite, width: int, height: int) -> Pieces:
    """The motif's corners stay as they are, and its sides and middle repeat."""
    spans, corner = [], _PANEL_CORNER
    for cells, units in zip(sprite.cells, (width, height), strict=True):
        middle = [corner + unit % (cells - 2 * corner) for unit in range(units - 2 * corner)]
        spans.append([*range(corner), *middle, *range(cells - corner, cells)])
    return _patches(motif, *spans)


@lru_cache(maxsize=512)
def line(text: str, bold: bool, letters_a_piece: int) -> Pieces:
    """White letters, with a margin of one unit that bold ones grow into."""
    glyphs, pieces, left = tuple(font.glyphs(text)), Pieces(), 0
    for start in range(0, len(glyphs), letters_a_piece):
        some = glyphs[start : start + letters_a_piece]
        advance = sum(glyph.advance for glyph in some)
        size = _padded(advance + 1, font.LINE_HEIGHT + 2)
        pieces.append(((_letters, (some, bold, size)), left, 0, size))
        left += advance
    return pieces


def _letters(glyphs: Sequence[font.Glyph], bold: bool, size: Size) -> Image.Image:
    ink = Image.new("L", size)
    pen, left = ImageDraw.Draw(ink), 1
    for glyph in glyphs:
        pen.point([(left + x, font.ASCENT - y) for x, y in glyph.pixels], 255)
        left += glyph.advance
    return Image.merge("RGBA", [ink.filter(ImageFilter.MaxFilter(3)) if bold else ink] * 4)


def _patches(motif: Picture, columns: list[int], rows: list[int]) -> Pieces:
    """Each unit shows the motif's cell in its column and row."""
    pieces = Pieces()
    for top in range(0, len(rows), _PATCH_HEIGHT):
        for left in range(0, len(columns), _PATCH_WIDTH):
            xs, ys = columns[left : left + _PATCH_WIDTH], rows[top : top + _PATCH_HEIGHT]
            size = _padded(len(xs), len(ys))
            pieces.append(((_patch, (motif, tuple(xs), tuple(ys), size)), left, top, size))
    return pieces


def _patch(motif: Picture, xs: Sequence[int], ys: Sequence[int], size: Size) -> Image.Image:
    image = motif[0](*motif[1])
    for picks in (ys, xs):  # Rows are quick to copy, so columns are copied as rows too.
        data, stride = image.tobytes(), 4 * image.width
        picked = b"".join([data[row * stride : (row + 1) * stride] for row in picks])
        image = Image.frombytes("RGBA", (image.width, len(picks)), picked)
        image = image.transpose(Image.Transpose.TRANSPOSE)
    return image.crop((0, 0, *size))


def _padded(width: int, height: int) -> Size:
    """Pieces come in few sizes, so that a new one fits an old one's texture."""
    return 1 << (width - 1).bit_length(), 1 << (height - 1).bit_length()
