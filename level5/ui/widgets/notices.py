"""Short messages that show over any screen and go away by themselves."""

from dataclasses import dataclass

from level5.ui.render import font, palette
from level5.ui.render.painter import WIDTH, Painter
from level5.ui.render.palette import Colour
from level5.ui.render.paragraph import draw_paragraph, fit

MAX_NOTICES = 3

_WIDTH = 460
_MAX_LINES = 5
_LEAST_SECONDS = 2.0
_CHARACTERS_READ_A_SECOND = 14
_FADE_SECONDS = 0.3


@dataclass
class _Notice:
    text: str
    edge: Colour
    seconds_left: float
    scope: object = None


class Notices:
    def __init__(self) -> None:
        self.standing = ""
        """A warning that stays for as long as it is set."""
        self._queue: list[_Notice] = []

    def tell(self, text: str) -> None:
        self._add(text, palette.MIST)

    def warn(self, text: str) -> None:
        self._add(text, palette.GOLD)

    def withdraw(self, text: str) -> None:
        self._queue = [notice for notice in self._queue if notice.text != text]

    def update(self, seconds: float) -> None:
        for notice in self._queue[:MAX_NOTICES]:
            notice.seconds_left -= seconds
        self._queue = [notice for notice in self._queue if notice.seconds_left > 0]

    def draw(self, paint: Painter, top: int, least_width: int = 0) -> None:
        standing = [_Notice(self.standing, palette.GOLD, _FADE_SECONDS)] if self.standing else []
        for notice in (*standing, *self._queue[:MAX_NOTICES]):
            lines = fit(notice.text, _WIDTH, _MAX_LINES)
            width = max(least_width, max(map(font.measure, lines)) + 24)
            height = len(lines) * font.LINE_HEIGHT + 12
            alpha = notice.seconds_left / _FADE_SECONDS
            left = (WIDTH - width) // 2
            paint.panel(
                left, top - height, width, height, fill=palette.INK, edge=notice.edge, alpha=alpha
            )
            draw_paragraph(
                paint,
                notice.text,
                WIDTH / 2,
                top - 15,
                _WIDTH,
                palette.WHITE,
                max_lines=_MAX_LINES,
                align="centre",
                alpha=alpha,
            )
            top -= height + 2

    def _add(self, text: str, edge: Colour) -> None:
        seconds = _LEAST_SECONDS + len(text) / _CHARACTERS_READ_A_SECOND
        self.withdraw(text)
        self._queue.append(_Notice(text, edge, seconds))


class ScopedNotices(Notices):
    """Shown among the window's, until what they are about is over."""

    def __init__(self, shown: Notices) -> None:
        super().__init__()
        self._shown = shown

    def withdraw(self, text: str) -> None:
        self._shown.withdraw(text)

    def close(self) -> None:
        self._shown._queue = [n for n in self._shown._queue if n.scope is not self]

    def _add(self, text: str, edge: Colour) -> None:
        self._shown._add(text, edge)
        self._shown._queue[-1].scope = self
