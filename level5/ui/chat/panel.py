"""The room's chat, for any screen: a panel with scrollback, and an overlay that fades."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from level5.party.room import Line
from level5.party.text import MAX_CHAT_LENGTH
from level5.ui.input.actions import Action
from level5.ui.render import font, palette, shaping
from level5.ui.render.painter import Painter
from level5.ui.render.palette import Colour
from level5.ui.widgets import ROW_HEIGHT, Box, TextField

OVERLAY_SECONDS = 7.0
OVERLAY_ROWS = 4
SCROLLS = {Action.SCROLL_UP: 2, Action.SCROLL_DOWN: -2}
"""In rows."""

_FADE_SECONDS = 1.0
_MARGIN = 8
_INDENT = 8
_ANNOUNCEMENT_COLOURS = {"away": palette.GOLD}


class _Row(NamedTuple):
    """One row of a wrapped line. Only the first has the speaker's name."""

    line: Line
    name: str
    text: str
    indent: int


class ChatPanel:
    """Put `field` among a layer's widgets, and draw the panel behind them."""

    def __init__(self, box: Box, on_submit: Callable[[str], object]) -> None:
        self.box = box
        self.field = TextField(
            Box(box.left, box.bottom, box.width),
            limit=MAX_CHAT_LENGTH,
            verb="Send",
            on_submit=self._submit,
        )
        self._on_submit = on_submit
        self._rows: list[_Row] = []
        self._height = (box.height - ROW_HEIGHT - 8) // font.LINE_HEIGHT
        self._back = 0
        """How many rows lie below the last one in view."""

    def take_line(self) -> str:
        """What has been typed and not sent. The field is left empty."""
        text, self.field.text = self.field.text, ""
        return text

    def show(self, lines: Sequence[Line]) -> None:
        newest = self._rows[-1].line.number if self._rows else 0
        self._rows = [row for line in lines for row in _wrap(line, self.box.width - 3 * _MARGIN)]
        if self._back:  # Someone who is reading back keeps their place.
            self.scroll(sum(row.line.number > newest for row in self._rows))

    def scroll(self, rows: int) -> None:
        self._back = max(0, min(self._back + rows, len(self._rows) - self._height))

    def draw(self, paint: Painter) -> None:
        box, total = self.box, len(self._rows)
        paint.panel(*box)
        end = total - self._back
        y = box.bottom + ROW_HEIGHT + 5
        for index, row in enumerate(reversed(self._rows[max(0, end - self._height) : end])):
            _draw_row(paint, row, box.left + _MARGIN, y + index * font.LINE_HEIGHT)
        if total > self._height:
            length = self._height * font.LINE_HEIGHT - 2
            thumb = max(6, length * self._height // total)
            lift = (length - thumb) * self._back // (total - self._height)
            paint.rect(box.right - 10, y - 2, 3, length, palette.DUSK)
            colour = palette.YELLOW if self._back else palette.MIST
            paint.rect(box.right - 10, y - 2 + lift, 3, thumb, colour)

    def _submit(self) -> None:
        text, self.field.text, self._back = self.field.text.strip(), "", 0
        self._on_submit(text)


class ChatOverlay:
    """The newest few rows, with no panel, so that they hide little of a match."""

    def __init__(self, left: int, top: int, width: int, already_read: Sequence[Line]) -> None:
        self._left, self._top, self._width = left, top, width
        self._newest = already_read[-1].number if already_read else 0
        self._rows: list[tuple[_Row, float]] = []

    def show(self, lines: Sequence[Line], seconds: float) -> None:
        rows = [(row, left - seconds) for row, left in self._rows if left > seconds]
        for line in lines:
            if line.number > self._newest:
                rows += [(row, OVERLAY_SECONDS) for row in _wrap(line, self._width)]
        self._rows = rows[-OVERLAY_ROWS:]
        self._newest = lines[-1].number if lines else 0

    def draw(self, paint: Painter) -> None:
        for index, (row, seconds_left) in enumerate(self._rows):
            y = self._top - font.ASCENT - index * font.LINE_HEIGHT
            alpha = min(1.0, seconds_left / _FADE_SECONDS)
            width = row.indent + font.measure(row.text) + 8
            paint.rect(self._left - 4, y - 3, width, font.LINE_HEIGHT, palette.INK, 0.8 * alpha)
            _draw_row(paint, row, self._left, y, alpha)


@lru_cache(maxsize=256)
def _wrap(line: Line, width: int) -> tuple[_Row, ...]:
    name = f"{line.name}:" if line.kind == "said" else ""
    # Only a name starts at the margin, so that nobody can fake another's line by wrapping.
    indent = font.measure(name) + 5 if name else 0
    text = unicodedata.normalize("NFC", line.text)  # As `font.wrap` returns it.
    first = font.wrap(text, max(_INDENT, width - indent))[0]
    if name and len(first) < len(text.partition(" ")[0]):
        first = ""  # A long name leaves no room for the first word.
    rest = text[len(first) :].lstrip(" ")
    more = font.wrap(rest, width - _INDENT) if rest else []
    mark = shaping.direction_mark(text) if name else ""
    later = (_Row(line, "", mark + part, _INDENT) for part in more)
    rows = _Row(line, name, mark + first, indent), *later
    return tuple(_at_the_right(row, width) for row in rows) if mark else rows


def _at_the_right(row: _Row, width: int) -> _Row:
    """The name stays at the left, where every speaker's is."""
    return row._replace(indent=max(row.indent, width - font.measure(row.text))) if row.text else row


def _draw_row(paint: Painter, row: _Row, left: int, y: int, alpha: float = 1.0) -> None:
    line = row.line
    colour: Colour = palette.WHITE
    if line.kind != "said":
        colour = _ANNOUNCEMENT_COLOURS.get(line.kind, palette.MIST)
    if row.name:
        own = palette.PINK if line.colour is None else palette.PLAYER_COLOURS[line.colour]
        paint.text(row.name, left, y, own, alpha=alpha)
    paint.text(row.text, left + row.indent, y, colour, alpha=alpha)
