"""The large letters of a banner."""

import math

from level5.views import WIDTH, Painter, measure, palette

DROP_SECONDS = 0.18

_SCALE = 4
_LETTER_LAG_SECONDS = 0.025


def draw_title(
    paint: Painter,
    title: str,
    baseline: float,
    colour: palette.Colour,
    age: float,
    middle: float = WIDTH / 2,
) -> None:
    """Large, bold letters, which drop in one after another, and then bob."""
    left = middle - (measure(title, _SCALE) + len(title) * _SCALE) / 2
    for index, letter in enumerate(title):
        landed = min(1, (age - index * _LETTER_LAG_SECONDS) / DROP_SECONDS)
        if landed > 0:
            y = baseline + 28 * (1 - landed) ** 2 + 2 * math.sin(age * 6 - index * 0.7)
            # Each letter twice, half a stroke apart, makes a bold face of the one font.
            for x in (left, left + _SCALE / 2):
                paint.text(
                    letter, x, y, palette.INK, scale=_SCALE, outline=palette.INK, shadow=palette.INK
                )
            for x in (left, left + _SCALE / 2):
                paint.text(letter, x, y, colour, scale=_SCALE)
        left += (measure(letter) + 2) * _SCALE
