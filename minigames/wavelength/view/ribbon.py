"""A passing note, low on the dial, where it leaves the rim and the needles' tips in view."""

from level5.ui.render import font, palette
from level5.ui.render.painter import Painter
from level5.ui.render.paragraph import draw_paragraph, fit
from minigames.wavelength.view.style import HUB, bounce, share

SECONDS = 6.0
FADE_SECONDS = 0.3

_WIDTH = 204
_MAX_LINES = 4


class Ribbon:
    def __init__(self) -> None:
        self._text, self._age = "", SECONDS

    def tell(self, text: str) -> None:
        self._text, self._age = text, 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, paint: Painter) -> None:
        if not (alpha := share(min(self._age, SECONDS - self._age), FADE_SECONDS)):
            return
        width = _WIDTH - 16
        height = len(fit(self._text, width, _MAX_LINES)) * font.LINE_HEIGHT + 12
        x, bottom = HUB[0], HUB[1] + 16 + 6 * bounce(self._age)
        box = x - _WIDTH // 2, bottom, _WIDTH, height
        paint.panel(*box, fill=palette.INK, edge=palette.PINK, alpha=alpha)
        at = x, bottom + height - 15
        draw_paragraph(
            paint,
            self._text,
            *at,
            width,
            palette.WHITE,
            max_lines=_MAX_LINES,
            align="centre",
            alpha=alpha,
        )
