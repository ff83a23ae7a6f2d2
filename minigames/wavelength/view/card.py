"""The round's card, with one end under each end of the dial."""

from functools import lru_cache

from level5.views import LINE_HEIGHT, Box, Painter, fit, measure, palette
from minigames.wavelength.rules.cards import Card
from minigames.wavelength.view.style import CARD, bounce, share

FADE_SECONDS = 0.2

_WIDTH = CARD.width // 2 - 2
_HALVES = CARD._replace(width=_WIDTH), CARD._replace(left=CARD.right - _WIDTH, width=_WIDTH)
_FILLS = (
    palette.mix(palette.PURPLE, palette.WHITE, 0.6),
    palette.mix(palette.PINK, palette.WHITE, 0.25),
)
_TEXT_WIDTH = _WIDTH - 36
_MAX_LINES = 3
_PITCHES = {1: LINE_HEIGHT, 2: 18}


def draw_card(paint: Painter, card: Card | None, age: float) -> None:
    """`age` is the time since it was dealt. Without a card, there is only its place."""
    for box in _HALVES:
        paint.panel(*box, fill=palette.NIGHT, edge=palette.DUSK)
    if not card:
        return
    scale, alpha = _scale(card), share(age, FADE_SECONDS)
    for side, box, fill, end in zip((-1, 1), _HALVES, _FILLS, (card.left, card.right), strict=True):
        with paint.shifted(0, -10 * bounce(age)):
            paint.panel(*box, fill=fill, edge=palette.GOLD, alpha=alpha)
            arrow = "arrow_left" if side < 0 else "arrow_right"
            x = box.middle + side * (box.width // 2 - 14)
            paint.sprite(arrow, x, box.bottom + box.height // 2, tint=palette.GOLD, alpha=alpha)
            _draw_end(paint, end, box._replace(left=box.left - 9 * side), scale, alpha)


@lru_cache(maxsize=4)
def _scale(card: Card) -> int:
    """Large, if both ends fit without a word being broken."""
    ends = card.left, card.right
    widest = max(measure(word, 2) for end in ends for word in end.split(" "))
    lines = max(len(fit(end, _TEXT_WIDTH // 2, _MAX_LINES + 1)) for end in ends)
    return 2 if widest <= _TEXT_WIDTH and lines <= _MAX_LINES else 1


def _draw_end(paint: Painter, end: str, box: Box, scale: int, alpha: float) -> None:
    lines, pitch = fit(end, _TEXT_WIDTH // scale, _MAX_LINES + 1), _PITCHES[scale]
    top = box.baseline(scale) + (len(lines) - 1) * pitch // 2 + 1
    for index, line in enumerate(lines):
        y = top - index * pitch
        paint.text(line, box.middle, y, palette.INK, scale=scale, align="centre", alpha=alpha)
