"""Text of unknown length, kept inside the room that it is given."""

from functools import lru_cache

from level5.ui.render import font, palette
from level5.ui.render.painter import Align, Painter
from level5.ui.render.palette import Colour


@lru_cache(maxsize=256)
def fit(text: str, width: int, max_lines: int) -> tuple[str, ...]:
    """Wrap text. If it needs more lines than it may have, the last ends in an ellipsis."""
    lines = font.wrap(text, width)
    if len(lines) > max_lines:
        lines[max_lines - 1 :] = [font.truncate(" ".join(lines[max_lines - 1 :]), width)]
    return tuple(lines)


def draw_paragraph(
    paint: Painter,
    text: str,
    x: float,
    y: float,
    width: int,
    colour: Colour = palette.SILVER,
    *,
    max_lines: int = 1,
    align: Align = "left",
    alpha: float = 1.0,
) -> None:
    """`y` is the baseline of the first line."""
    for index, line in enumerate(fit(text, width, max_lines)):
        paint.text(line, x, y - index * font.LINE_HEIGHT, colour, align=align, alpha=alpha)
