"""Immediate-mode drawing: call what should be seen, back to front, every frame.

Positions are canvas units, `WIDTH` by `HEIGHT` with y up, and are rounded to whole units. A
painter only lists quads, and needs no window; the `Canvas` that lends it shows each as a sprite.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from math import floor
from typing import Any, Literal, TypeAlias, TypeVarTuple

from level5.ui.render import font, hats, palette, pictures, sprites
from level5.ui.render.hats import Hats
from level5.ui.render.palette import Coat, Colour
from level5.ui.render.pictures import Picture, Pieces

WIDTH = 640
HEIGHT = 360
BOILS_PER_SECOND = 4

Align: TypeAlias = Literal["left", "centre", "right"]
Anchor: TypeAlias = tuple[float, float]
"""The point of a sprite that lands on its position, as shares of its width and height."""
CENTRE: Anchor = (0.5, 0.5)
FEET: Anchor = (0.5, 0.0)

Point: TypeAlias = tuple[float, float]
Rgba: TypeAlias = tuple[int, int, int, int]
Look: TypeAlias = tuple[Picture, tuple[int, int], float, Rgba]
"""With its size, its clockwise angle and its colour."""
Quad: TypeAlias = tuple[Point, Look]
"""One `arcade.Sprite`."""
Framing: TypeAlias = tuple[float, float, float]
"""A zoom, dx and dy: the camera shows (x, y) at (x * zoom + dx, y * zoom + dy)."""
Batch: TypeAlias = tuple[Framing, list[Quad]]

_Placed: TypeAlias = tuple[Look | None, float, float, float, float]
"""With the way from a sprite's anchor to its corner, and from there to its middle."""
_Arguments = TypeVarTuple("_Arguments")
_LETTERS_A_PIECE = 32
_MAX_LOOKS = 1024
_UNTINTED: Colour = (255, 255, 255)
_PLAIN_COAT = Coat(palette.WHITE, palette.SILVER)
_ALL_WHITE = frozenset((colour, _UNTINTED) for colour in palette.LETTERS.values())
_ALIGN_SHARES = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Painter:
    """Throughout, `alpha` runs from 0 (unseen) to 1, and a `frame` number wraps around."""

    def __init__(self) -> None:
        self._sprites = sprites.library()
        self.hats: Hats = ()
        self._dx = self._dy = 0
        self._cached_by_drawing: dict[int, list[tuple[object, list[Quad]]]] = {}
        self._swaps: Mapping[Colour, Colour] = {}
        self._pairs = frozenset(self._swaps.items())
        self._looks_by_drawing: list[dict[object, _Placed]] = [{} for _ in range(sprites.DRAWINGS)]
        self.begin(0.0)

    def begin(self, seconds: float) -> None:
        """Start an empty frame."""
        self.seconds = seconds
        """The time of this frame, for idle animation. It runs on while a game is paused."""
        self.drawing = int(seconds * BOILS_PER_SECOND) % sprites.DRAWINGS
        """Which drawing of a boiling outline this frame shows."""
        self.batches: list[Batch] = []
        """The frame so far, back to front, cut wherever the camera moves."""
        self._looks = self._looks_by_drawing[self.drawing]
        if len(self._looks) > _MAX_LOOKS:
            self._looks.clear()
        self._cached_before = iter(self._cached_by_drawing.get(self.drawing, ()))
        self._cached = self._cached_by_drawing[self.drawing] = []
        self._cut((1, 0, 0))

    def swap_colours(self, swaps: Mapping[Colour, Colour]) -> None:
        """Draw these colours as those, from now on."""
        if swaps != self._swaps:
            self._swaps, self._pairs = dict(swaps), frozenset(swaps.items())
            for looks in self._looks_by_drawing:
                looks.clear()

    def wear(self, worn: Hats) -> None:
        """Draw the characters in these hats, from now on."""
        self.hats = worn if any(worn) else ()

    @contextmanager
    def camera(
        self, *, shake: Point = (0, 0), zoom: float = 1.0, on: Point = (WIDTH / 2, HEIGHT / 2)
    ) -> Iterator[None]:
        """See the block through a camera that is shaken, or zoomed `on` a point that stays put.

        What is drawn outside it, such as a HUD, holds still. A camera inside another adds to it.
        """
        outer = scale, x, y = self.batches[-1][0]
        dx, dy = (_snap(shake[axis] + on[axis] * (1 - zoom)) for axis in (0, 1))
        self._cut((scale * zoom, x + scale * dx, y + scale * dy))
        try:
            yield
        finally:
            self._cut(outer)

    @contextmanager
    def shifted(self, dx: float, dy: float) -> Iterator[None]:
        """Move all that is drawn inside the block, as for a slide. Shifts add up."""
        before = self._dx, self._dy
        self._dx += _snap(dx)
        self._dy += _snap(dy)
        try:
            yield
        finally:
            self._dx, self._dy = before

    def cached(
        self, draw: Callable[["Painter", *_Arguments], object], *arguments: *_Arguments
    ) -> None:
        """Call `draw(paint, *arguments)`, or repeat what it drew if it was lately called so.

        It must depend on nothing but those arguments, which must not be changed in place, and use
        neither `camera` nor `cached`.
        """
        call = draw, arguments, self._pairs, self.hats, self._dx, self._dy
        last_call, quads = next(self._cached_before, (None, []))
        if call == last_call:
            self._quads += quads
        else:
            start = len(self._quads)
            draw(self, *arguments)
            quads = self._quads[start:]
        self._cached.append((call, quads))

    def rect(
        self,
        left: float,
        bottom: float,
        width: float,
        height: float,
        colour: Colour,
        alpha: float = 1.0,
    ) -> None:
        size = width, height = _snap(width), _snap(height)
        if width > 0 and height > 0:
            middle = _snap(left) + self._dx + width / 2, _snap(bottom) + self._dy + height / 2
            self._quads.append((middle, (pictures.SOLID, size, 0, self._rgba(colour, alpha))))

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
        if self.hats and name == hats.SPRITE:
            name = hats.worn(self.hats)
        call = name, frame, anchor, flip, scale, squash, angle, coat, tint, silhouette, alpha
        look, left, bottom, mid_x, mid_y = self._looks.get(call) or self._look(call)
        if look:  # `_snap` is spelt out, because a busy frame comes here 200 times.
            middle = floor(x + left) + mid_x + self._dx, floor(y + bottom) + mid_y + self._dy
            self._quads.append((middle, look))

    def stamp(
        self,
        name: str,
        centres: Iterable[Point],
        *,
        frame: int = 0,
        tint: Colour = _UNTINTED,
        alpha: float = 1.0,
    ) -> None:
        """Draw one sprite in many places, for a small share of what `sprite` would cost."""
        call = name, frame, CENTRE, False, 1, 0, 0, _PLAIN_COAT, tint, False, alpha
        look, left, bottom, mid_x, mid_y = self._looks.get(call) or self._look(call)
        mid_x, mid_y = mid_x + self._dx, mid_y + self._dy
        if look:
            self._quads += [
                ((floor(x + left) + mid_x, floor(y + bottom) + mid_y), look) for x, y in centres
            ]

    def tile(
        self,
        name: str,
        left: float,
        bottom: float,
        width: float,
        height: float,
        *,
        frame: int = 0,
        scroll: Point = (0.0, 0.0),
        coat: Coat = _PLAIN_COAT,
        tint: Colour = _UNTINTED,
        alpha: float = 1.0,
    ) -> None:
        """Fill a rectangle with copies of a sprite, from its top left, slid by `scroll` units."""
        art = self._sprites[name]
        x, y = -_snap(scroll[0]) % art.width, _snap(scroll[1]) % art.height
        units = range(x, x + _snap(width)), range(y, y + _snap(height))
        pieces = pictures.tiling(self._art(art, frame, coat), art, *units)
        self._assemble(pieces, left, bottom + _snap(height), tint, alpha)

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
        art = self._sprites["panel"]
        motif = self._art(art, self.drawing, Coat(fill, edge))
        pieces = pictures.panel(motif, art, _snap(width), _snap(height))
        self._assemble(pieces, left, bottom + _snap(height), _UNTINTED, alpha)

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
        left, top = x - width * _ALIGN_SHARES[align] - scale, y + (font.ASCENT + 1) * scale
        for ink, drop, bold in ((shadow, scale, outline), (outline, 0, True), (colour, 0, False)):
            if ink:
                # Laid one by one, faint outlines darken where they meet, and keep letters apart.
                letters = 1 if bold and alpha < 1 else _LETTERS_A_PIECE
                pieces = pictures.line(text, bool(bold), letters)
                self._assemble(pieces, left, top - drop, ink, alpha, scale)
        return width

    def _look(self, call: tuple[Any, ...]) -> _Placed:
        name, frame, anchor, flip, scale, squash, angle, coat, tint, silhouette, alpha = call
        art = self._sprites[name] if isinstance(name, str) else name
        across, up = scale * (1 + squash), scale * (1 - squash)
        width, height = art.cells[0] * art.pixel * across, art.cells[1] * art.pixel * up
        left = (0.5 - anchor[0]) * art.width * across - width / 2 + 0.5
        bottom = (0.5 - anchor[1]) * art.height * up - height / 2 + 0.5
        size, picture = (_snap(width), _snap(height)), self._art(art, frame, coat, flip, silhouette)
        look = (picture, size, -angle, self._rgba(tint, alpha)) if min(width, height) > 0 else None
        placed = self._looks[call] = look, left, bottom, size[0] / 2, size[1] / 2
        return placed

    def _cut(self, framing: Framing) -> None:
        self._quads: list[Quad] = []
        self.batches.append((framing, self._quads))

    def _art(
        self, art: sprites.Sprite, frame: int, coat: Coat, flip: bool = False, white: bool = False
    ) -> Picture:
        drawing = self.drawing if art.outlined else 0
        coat, swaps = (_PLAIN_COAT, _ALL_WHITE) if white else (coat, self._pairs)
        frame = art.frames.index(art.frames[frame % len(art.frames)])  # Repeats share a picture.
        return pictures.art, (art, frame, drawing, coat, swaps, flip)

    def _rgba(self, colour: Colour, alpha: float) -> Rgba:
        return *self._swaps.get(colour, colour), 255 if alpha >= 1 else max(0, int(alpha * 255))

    def _assemble(
        self, pieces: Pieces, left: float, top: float, colour: Colour, alpha: float, scale: int = 1
    ) -> None:
        left, top, rgba = _snap(left) + self._dx, _snap(top) + self._dy, self._rgba(colour, alpha)
        for picture, across, down, (width, height) in pieces:
            middle = left + (across + width / 2) * scale, top - (down + height / 2) * scale
            self._quads.append((middle, (picture, (width * scale, height * scale), 0, rgba)))


def _snap(value: float) -> int:
    # round() sends halves to the even side, which makes steady motion stutter.
    return floor(value + 0.5)
