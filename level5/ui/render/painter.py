"""Immediate-mode drawing: call what should be seen, back to front, every frame.

Positions are canvas units, `WIDTH` by `HEIGHT` with y up, and are rounded to whole units. A
painter only lists quads, and needs no window; the `Canvas` that lends it shows them in one draw.
"""

import math
import struct
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, TypeAlias

from PIL import Image

from level5.ui.render import font, palette, sprites
from level5.ui.render.atlas import SOLID, Atlas, Region
from level5.ui.render.palette import Coat, Colour

WIDTH = 640
HEIGHT = 360
BOILS_PER_SECOND = 4

Align: TypeAlias = Literal["left", "centre", "right"]
Anchor: TypeAlias = tuple[float, float]
"""The point of a sprite that lands on its position, as shares of its width and height."""
CENTRE: Anchor = (0.5, 0.5)
FEET: Anchor = (0.5, 0.0)
CORNER: Anchor = (0.0, 0.0)

QUAD = struct.Struct("=4f4f4f2f4B")
"""Left, bottom, width, height; atlas region; the texels shown, as start and extent from the
region's top left, repeating; angle, and whether the colour replaces the texels'; RGBA."""

_PLACE = struct.Struct("=2f")
_UNTINTED: Colour = (255, 255, 255)
_PLAIN_COAT = Coat(palette.WHITE, palette.SILVER)
_ALIGN_SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0}
_PANEL_CORNER = 5
_CACHED_LINES = 512


class Painter:
    """Throughout, `alpha` runs from 0 (unseen) to 1, and a `frame` number wraps around."""

    def __init__(self) -> None:
        self.seconds = 0.0
        """The time of this frame, for idle animation. It runs on while a game is paused."""
        self.atlas = Atlas()
        self.quads = bytearray()
        self._sprites = sprites.library()
        self.drawing = 0
        """Which drawing of a boiling outline this frame shows."""
        self._dx = self._dy = 0
        self._swaps: Mapping[Colour, Colour] = {}
        # Most quads of a frame are text that was in the same place a frame ago.
        self._line = lru_cache(maxsize=_CACHED_LINES)(self._set_line)

    def begin(self, seconds: float) -> None:
        """Start an empty frame."""
        self.seconds = seconds
        self.drawing = int(seconds * BOILS_PER_SECOND) % sprites.DRAWINGS
        self.quads.clear()
        if self.atlas.full:
            self.atlas.clear()
            self._line.cache_clear()

    def swap_colours(self, swaps: Mapping[Colour, Colour]) -> None:
        """Draw these colours as those. Call it before anything else in a frame."""
        if swaps != self._swaps:
            self._swaps = swaps
            self.atlas.clear()
            self._line.cache_clear()

    @contextmanager
    def shifted(self, dx: float, dy: float) -> Iterator[None]:
        """Move all that is drawn inside the block: a shake, or a slide. Shifts add up."""
        before = self._dx, self._dy
        self._dx += _snap(dx)
        self._dy += _snap(dy)
        try:
            yield
        finally:
            self._dx, self._dy = before

    def rect(
        self,
        left: float,
        bottom: float,
        width: float,
        height: float,
        colour: Colour,
        alpha: float = 1.0,
    ) -> None:
        self._quad(left, bottom, width, height, SOLID, (0, 0, 1, 1), colour, alpha)

    def sprite(
        self,
        name: str | sprites.Sprite,
        x: float,
        y: float,
        *,
        frame: int = 0,
        anchor: Anchor = CENTRE,
        flip: bool = False,
        scale: float = 1.0,
        squash: float = 0.0,
        angle: float = 0.0,
        coat: Coat = _PLAIN_COAT,
        tint: Colour = _UNTINTED,
        silhouette: bool = False,
        alpha: float = 1.0,
    ) -> None:
        """Draw a sprite from assets/sprites, or one made from those under a name of its own.

        `flip` mirrors left and right. `squash` of 0.2 is a fifth wider and a fifth lower; below
        zero it stretches. `angle` is in degrees, anticlockwise about the sprite's middle. `tint`
        multiplies the colours, or replaces them in a `silhouette`.
        """
        art = self._sprites[name] if isinstance(name, str) else name
        region = self._region(art, frame, coat)
        _, _, columns, rows = region
        across, up = scale * (1 + squash), scale * (1 - squash)
        width, height = columns * art.pixel * across, rows * art.pixel * up
        left = x + (0.5 - anchor[0]) * art.width * across - width / 2
        bottom = y + (0.5 - anchor[1]) * art.height * up - height / 2
        texels = (columns, 0, -columns, rows) if flip else (0, 0, columns, rows)
        self._quad(left, bottom, width, height, region, texels, tint, alpha, angle, silhouette)

    def stamp(
        self,
        name: str,
        centres: Iterable[tuple[float, float]],
        *,
        frame: int = 0,
        tint: Colour = _UNTINTED,
        alpha: float = 1.0,
    ) -> None:
        """Draw one sprite in many places, for a small share of what `sprite` would cost."""
        art = self._sprites[name]
        region = _, _, columns, rows = self._region(art, frame, _PLAIN_COAT)
        width, height = columns * art.pixel, rows * art.pixel
        quad = QUAD.pack(
            0,
            0,
            width,
            height,
            *region,
            0,
            0,
            columns,
            rows,
            0,
            0,
            *self._swaps.get(tint, tint),
            _byte(alpha),
        )
        rest, place, floor = quad[_PLACE.size :], _PLACE.pack, math.floor
        dx, dy = self._dx + (1 - width) / 2, self._dy + (1 - height) / 2
        self.quads += b"".join([place(floor(x + dx), floor(y + dy)) + rest for x, y in centres])

    def tile(
        self,
        name: str,
        left: float,
        bottom: float,
        width: float,
        height: float,
        *,
        frame: int = 0,
        scroll: tuple[float, float] = (0.0, 0.0),
        coat: Coat = _PLAIN_COAT,
        tint: Colour = _UNTINTED,
        alpha: float = 1.0,
    ) -> None:
        """Fill a rectangle with copies of a sprite, from its top left, slid by `scroll` units."""
        art = self._sprites[name]
        width, height = _snap(width), _snap(height)
        texels = (
            -_snap(scroll[0]) % art.width / art.pixel,
            _snap(scroll[1]) % art.height / art.pixel,
            width / art.pixel,
            height / art.pixel,
        )
        self._quad(left, bottom, width, height, self._region(art, frame, coat), texels, tint, alpha)

    def panel(
        self,
        left: float,
        bottom: float,
        width: float,
        height: float,
        *,
        fill: Colour = palette.NIGHT,
        edge: Colour = palette.SLATE,
        alpha: float = 1.0,
    ) -> None:
        """Draw a box with a hand-drawn edge, at least 10 units each way.

        The edge lies inside the rectangle and takes up to 4 units. Each pair of colours is painted
        once and kept, so fade a panel by `alpha`, not by mixing.
        """
        x, y, columns, rows = self._region(self._sprites["panel"], self.drawing, Coat(fill, edge))
        for down, texels_high, top, high in _slices(rows, _snap(height)):
            for across, texels_wide, start, wide in _slices(columns, _snap(width)):
                region = (x + across, y + down, texels_wide, texels_high)
                at = left + start, bottom + _snap(height) - top - high
                self._quad(*at, wide, high, region, (0, 0, wide, high), _UNTINTED, alpha)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        colour: Colour = palette.WHITE,
        *,
        scale: int = 1,
        align: Align = "left",
        shadow: Colour | None = None,
        outline: Colour | None = None,
        alpha: float = 1.0,
    ) -> int:
        """Draw one line with its baseline at `y`, and return its width. `font` fits text.

        A `shadow` falls below it. An `outline` goes all round, for text over a busy picture.
        """
        width = font.measure(text, scale)
        left, base = _snap(x - width * _ALIGN_SHARES[align]) + self._dx, _snap(y) + self._dy
        opacity = _byte(alpha)
        if shadow:
            self.quads += self._line(
                text, left, base - scale, scale, shadow, opacity, bool(outline)
            )
        if outline:
            self.quads += self._line(text, left, base, scale, outline, opacity, True)
        self.quads += self._line(text, left, base, scale, colour, opacity, False)
        return width

    def _set_line(
        self, text: str, x: int, y: int, scale: int, colour: Colour, opacity: int, bold: bool
    ) -> bytes:
        left, bottom = x - scale, y - (font.DESCENT + 1) * scale
        red, green, blue = self._swaps.get(colour, colour)
        quads = []
        for glyph in font.glyphs(text):
            if glyph.pixels:
                key = glyph, bold
                region = self.atlas.regions.get(key) or self.atlas.add(key, _stencil(glyph, bold))
                _, _, columns, rows = region
                box = left, bottom, columns * scale, rows * scale
                quads.append(
                    QUAD.pack(*box, *region, 0, 0, columns, rows, 0, 0, red, green, blue, opacity)
                )
            left += glyph.advance * scale
        return b"".join(quads)

    def _region(self, art: sprites.Sprite, frame: int, coat: Coat) -> Region:
        frame %= len(art.frames)
        drawing = self.drawing if art.outlined else 0
        key = art.name, frame, drawing, coat
        return self.atlas.regions.get(key) or self.atlas.add(
            key, art.picture(frame, drawing, coat, self._swaps)
        )

    def _quad(
        self,
        left: float,
        bottom: float,
        width: float,
        height: float,
        region: Region,
        texels: tuple[float, float, float, float],
        colour: Colour,
        alpha: float,
        angle: float = 0.0,
        silhouette: bool = False,
    ) -> None:
        if width > 0 and height > 0:
            # `_snap` and `_byte` are spelt out, because a busy frame comes here 200 times.
            x, y = math.floor(left + 0.5) + self._dx, math.floor(bottom + 0.5) + self._dy
            opacity = 255 if alpha >= 1 else _byte(alpha)
            colour = self._swaps.get(colour, colour) if self._swaps else colour
            self.quads += QUAD.pack(
                x, y, width, height, *region, *texels, angle, silhouette, *colour, opacity
            )


def _snap(value: float) -> int:
    # round() sends halves to the even side, which makes steady motion stutter.
    return math.floor(value + 0.5)


def _byte(share: float) -> int:
    return 255 if share >= 1 else max(0, int(share * 255))


def _slices(texels: int, units: int) -> tuple[tuple[int, int, int, int], ...]:
    """Cut one axis of a panel in three: where each part is in the art, and where it goes."""
    corner = _PANEL_CORNER
    return (
        (0, corner, 0, corner),
        (corner, texels - 2 * corner, corner, units - 2 * corner),
        (texels - corner, corner, units - corner, corner),
    )


def _stencil(glyph: font.Glyph, bold: bool) -> Image.Image:
    """Paint a glyph in white, with a margin of one texel that a bold one grows into."""
    image = Image.new("RGBA", (glyph.advance + 1, font.LINE_HEIGHT + 2))
    reach = int(bold)
    for x, y in glyph.pixels:
        left, top = x + 1, font.ASCENT - y
        image.paste("white", (left - reach, top - reach, left + 1 + reach, top + 1 + reach))
    return image
