"""A painter that remembers what it was asked to draw."""

from typing import NamedTuple

from level5.ui.render import font
from level5.ui.render.painter import Painter


class Text(NamedTuple):
    text: str
    left: float
    right: float
    y: float
    scale: int
    colour: tuple

    def overlaps(self, other):
        return (
            self.left < other.right
            and other.left < self.right
            and self.y < other.y + font.CAP_HEIGHT * other.scale
            and other.y < self.y + font.CAP_HEIGHT * self.scale
        )


class Recorder(Painter):
    def begin(self, seconds):
        super().begin(seconds)
        self.texts, self.sprites = [], []

    @property
    def quads(self):
        return [quad for _, quads in self.batches for quad in quads]

    def cached(self, draw, *arguments):
        draw(self, *arguments)

    def sprite(self, name, x, y, **options):
        self.sprites.append(name)
        super().sprite(name, x, y, **options)

    def text(self, text, x, y, colour=(0, 0, 0), *, scale=1, align="left", **options):
        width = super().text(text, x, y, colour, scale=scale, align=align, **options)
        left = x - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        self.texts.append(Text(text, left, left + width, y, scale, colour))
        return width
