"""The pixel font: its glyphs, and measuring and fitting text. None of it needs a window.

Sizes are in canvas units at scale 1. Text stands on its baseline: capitals rise `CAP_HEIGHT` above
it, accents reach `ASCENT`, and tails hang `DESCENT` below.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from level5.ui import assets
from level5.ui.render import shaping

CAP_HEIGHT = 7
ASCENT = 10
DESCENT = 2
LINE_HEIGHT = ASCENT + DESCENT
ELLIPSIS = "…"
CACHED_GLYPHS = 1024

_composed = partial(unicodedata.normalize, "NFC")
_GAP = 1
_MISSING = "\ufffd"
_BELOW = {202, 220}  # the combining classes of marks that hang under a letter
_SYSTEM_SIZE = 11
_SYSTEM_FONTS = (
    "DejaVuSans.ttf",
    "NotoSans-Regular.ttf",
    "NotoSansCJK-Regular.ttc",
    "DroidSansFallbackFull.ttf",
    "wqy-microhei.ttc",
    "Arial Unicode.ttf",
    "segoeui.ttf",
    "msyh.ttc",
    "malgun.ttf",
    "seguisym.ttf",
)


class Glyph(NamedTuple):
    """`pixels` are (x, y), with y up from the baseline. `advance` includes the gap after it."""

    advance: int
    pixels: frozenset[tuple[int, int]]


@lru_cache(maxsize=512)
def measure(text: str, scale: int = 1) -> int:
    """Return the width of one line."""
    return max(0, sum(shape.advance for shape in glyphs(text)) - _GAP) * scale


def truncate(text: str, width: int, scale: int = 1) -> str:
    """Return the text if it fits the width, or else as much as fits with an ellipsis."""
    if measure(text, scale) <= width:
        return text
    room = width // scale - glyph(ELLIPSIS).advance
    if room < -_GAP:
        return ""
    text = _composed(text)
    kept = text[: _fitting(text, room)].rstrip()
    # With the mark, the ellipsis stands where the reader of such a word finds its end.
    return kept + ELLIPSIS + shaping.direction_mark(kept[::-1])


def wrap(text: str, width: int, scale: int = 1) -> list[str]:
    """Break text into lines that fit: at newlines, at spaces, and inside words that must be."""
    return [line for part in _composed(text).split("\n") for line in _wrap(part, width // scale)]


def glyphs(text: str) -> list[Glyph]:
    """Return the glyphs that spell a line, from left to right."""
    text = _composed(text)
    if shaping.has_rtl(text):
        return [glyph(placed.form) for placed in shaping.arrange(text)]
    return [glyph(character) for character in text]


def advances(text: str) -> list[int]:
    """Return the room that each character takes, in the text's own order."""
    return [glyph(form).advance for form in shaping.forms(text)]


def spans(text: str) -> list[tuple[int, int]]:
    """Return where each character begins and ends on the line. In Hebrew it begins on the right."""
    found, left = {}, 0
    for at, form, is_rtl in shaping.arrange(text):
        right = left + glyph(form).advance
        found[at], left = (right, left) if is_rtl else (left, right), right
    return [found[at] for at in range(len(text))]


@lru_cache(maxsize=CACHED_GLYPHS)
def glyph(character: str) -> Glyph:
    """Return our own drawing of a character, or else a system font's, or else a box."""
    category = unicodedata.category(character)
    if category in ("Mn", "Me", "Cf"):
        # A mark that found no letter to sit on would pile up over its neighbours.
        return Glyph(0, frozenset())
    if category == "Zs":
        character = " "
    return (
        _drawn().get(character) or _accented(character) or _borrow(character) or _drawn()[_MISSING]
    )


def _fitting(text: str, width: int) -> int:
    """Count the leading characters that fit."""
    count = sum(end - _GAP <= width for end in accumulate(advances(text)))
    # An Arabic letter that is left last takes another form, which may be wider.
    while count and shaping.has_rtl(text) and measure(text[:count]) > width:
        count -= 1
    return count


def _wrap(text: str, width: int) -> Iterator[str]:
    while (count := max(1, _fitting(text, width))) < len(text):
        space = text.rfind(" ", 0, count + 1)
        end = space if space > 0 else count
        yield text[:end].rstrip(" ")
        text = text[end:].lstrip(" ")
        if not text:
            return
    yield text


@cache
def _drawn() -> dict[str, Glyph]:
    drawn = {}
    for file, text in assets.sources("font", ".txt"):
        for line, (names, *rows) in assets.paragraphs(text):
            try:
                for name, grid in zip(names, assets.grids(rows), strict=True):
                    character = name if len(name) == 1 else chr(int(name.removeprefix("U+"), 16))
                    pixels = frozenset(
                        (x, CAP_HEIGHT - 1 - down)
                        for down, row in enumerate(grid)
                        for x, cell in enumerate(row)
                        if cell == "#"
                    )
                    drawn[character] = Glyph(len(grid[0]) + _GAP, pixels)
            except ValueError as error:
                raise assets.AssetError(f"{file}, line {line}: {error}") from error
    return drawn


def _accented(character: str) -> Glyph | None:
    parts = unicodedata.normalize("NFD", character)
    if len(parts) != 2 or any(part not in _drawn() for part in parts):
        return None
    below = unicodedata.combining(parts[1]) in _BELOW
    letter = _drawn()["ı" if parts[0] == "i" and not below else parts[0]]
    mark = _drawn()[parts[1]]
    heights = [y for _, y in mark.pixels]
    lift = -1 - max(heights) if below else max(y for _, y in letter.pixels) + 2 - min(heights)
    advance = max(letter.advance, mark.advance)
    return Glyph(
        advance,
        frozenset(
            {(x + (advance - letter.advance) // 2, y) for x, y in letter.pixels}
            | {(x + (advance - mark.advance + 1) // 2, y + lift) for x, y in mark.pixels}
        ),
    )


def _borrow(character: str) -> Glyph | None:
    if not character.isprintable():
        return None
    for name in _SYSTEM_FONTS:
        if face := _system_font(name):
            shape = _trace(face, character)
            # Pillow cannot say whether a font has a character, but no font has U+FFFF.
            if shape.pixels and shape != _trace(face, "\uffff"):
                return shape._replace(
                    advance=shape.advance - _GAP * shaping.joins_rightwards(character)
                )
    return None


@cache
def _system_font(name: str) -> ImageFont.FreeTypeFont | None:
    try:
        return ImageFont.truetype(name, _SYSTEM_SIZE, layout_engine=ImageFont.Layout.BASIC)
    except (OSError, ImportError):
        return None


def _trace(face: ImageFont.FreeTypeFont, character: str) -> Glyph:
    image = Image.new("1", (2 * LINE_HEIGHT, LINE_HEIGHT))
    ImageDraw.Draw(image).text((1, ASCENT), character, fill=1, font=face, anchor="ls")
    left, top, right, bottom = image.getbbox() or (0, 0, 0, 0)
    pixels = frozenset(
        (x - left, ASCENT - 1 - down)
        for down in range(top, bottom)
        for x in range(left, right)
        if image.getpixel((x, down))
    )
    return Glyph(right - left + _GAP, pixels)
