"""Key caps with a word beside them, for the device last used."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from level5.ui.input.actions import Action
from level5.ui.input.controls import Controls
from level5.ui.render import decor, font, palette
from level5.ui.render.painter import WIDTH, Painter

BAR_HEIGHT = 19

_GAP = 14


class Hint(NamedTuple):
    words: str
    actions: tuple[Action, ...]
    pad_words: str = ""
    """Where a gamepad does something else."""


def hint(words: str, *actions: Action) -> Hint:
    return Hint(words, actions)


def draw_hints(
    paint: Painter,
    hints: Iterable[Hint],
    prompt: Callable[[Action], str],
    y: float,
    alpha: float = 1.0,
    *,
    plate_width: int | None = None,
) -> None:
    """Centre a row of hints on the baseline `y`, leaving out any that the device cannot follow.

    With `plate_width` they lie on a dark plate no wider than that, and the first make room.
    """
    row = [([prompt(action) for action in actions], words) for words, actions, _ in hints]
    row = [(keys, words) for keys, words in row if all(keys)]
    while plate_width and row and _width(row) > plate_width:
        del row[0]
    width = _width(row)
    if plate_width:
        paint.rect((WIDTH - width) // 2, y - 6, width, BAR_HEIGHT - 1, palette.INK, 0.85 * alpha)
    x = (WIDTH - width + _GAP) // 2
    for keys, words in row:
        for key in keys:
            x += decor.draw_key(paint, key, x, y, alpha) + 2
        x += 3 + paint.text(words, x + 3, y, shadow=palette.INK, alpha=alpha) + _GAP


def draw_hint_bar(paint: Painter, hints: Iterable[Hint], controls: Controls) -> None:
    paint.rect(0, 0, WIDTH, BAR_HEIGHT, palette.INK)
    if controls.last_used.is_pad:
        hints = [Hint(pad_words or words, actions) for words, actions, pad_words in hints]
    draw_hints(paint, hints, controls.prompt, 7)


def _width(row: Iterable[tuple[list[str], str]]) -> int:
    return sum(
        sum(decor.key_width(key) + 2 for key in keys) + 3 + font.measure(words) + _GAP
        for keys, words in row
    )
