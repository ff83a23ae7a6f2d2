"""A one-line text field, and the caret and selection inside it."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from enum import Enum, auto
from itertools import accumulate

from level5.party.text import plain
from level5.ui.input.actions import Action
from level5.ui.render import font, palette, shaping
from level5.ui.render.painter import Painter
from level5.ui.widgets.base import Box, Kit, Look, Widget
from level5.ui.widgets.hints import Hint

_LONGEST_PASTE_READ = 4096
_MARGIN = 8
_COUNTED_FROM = 0.75
"""The share of its limit from which a field counts its characters."""
_PLACEHOLDER = palette.mix(palette.SLATE, palette.MIST, 0.5)


class Edit(Enum):
    LEFT = auto()
    RIGHT = auto()
    WORD_LEFT = auto()
    WORD_RIGHT = auto()
    HOME = auto()
    END = auto()
    BACKSPACE = auto()
    DELETE = auto()
    SELECT_ALL = auto()
    COPY = auto()
    CUT = auto()
    PASTE = auto()


_MIRRORED = {
    Edit.LEFT: Edit.RIGHT,
    Edit.RIGHT: Edit.LEFT,
    Edit.WORD_LEFT: Edit.WORD_RIGHT,
    Edit.WORD_RIGHT: Edit.WORD_LEFT,
}
"""In a line that runs from right to left, the left arrow goes on through the text."""


class Editor:
    """The selection lies between `anchor` and `caret`, and is empty when they are equal."""

    def __init__(self, text: str, limit: int) -> None:
        self.limit = limit
        self.text = text[:limit]
        self.caret = self.anchor = len(self.text)

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selection(self) -> str:
        return self.text[slice(*self.span)]

    def insert(self, text: str) -> None:
        """Put as much as the limit allows in the selection's place."""
        start, end = self.span
        text = text[: self.limit - len(self.text) + end - start]
        head = unicodedata.normalize("NFC", self.text[:start] + text)
        self.text = (head + self.text[end:])[: self.limit]
        self.place(len(head))

    def type(self, text: str) -> None:
        self.insert("".join(c if c == " " else plain(c, 1) for c in text[:_LONGEST_PASTE_READ]))

    def paste(self, text: str) -> None:
        """Lines are joined by spaces, and whatever is not plain text is dropped."""
        self.insert(plain(text[:_LONGEST_PASTE_READ], self.limit))

    def erase(self, towards: Edit) -> None:
        """Remove the selection, or else the character on one side of the caret."""
        if not self.selection:
            self.move(towards, selects=True)
        self.insert("")

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def place(self, index: int, *, selects: bool = False) -> None:
        self.caret = min(len(self.text), max(0, index))
        if not selects:
            self.anchor = self.caret

    def move(self, motion: Edit, *, selects: bool = False) -> None:
        collapses = self.selection and not selects
        words = [word.start() for word in re.finditer(r"\w+", self.text)]
        targets = {
            Edit.LEFT: self.span[0] if collapses else self.caret - 1,
            Edit.RIGHT: self.span[1] if collapses else self.caret + 1,
            Edit.WORD_LEFT: max((at for at in words if at < self.caret), default=0),
            Edit.WORD_RIGHT: min((at for at in words if at > self.caret), default=len(self.text)),
            Edit.HOME: 0,
            Edit.END: len(self.text),
        }
        self.place(targets[motion], selects=selects)


class TextField(Widget):
    """Without `on_submit`, Enter moves on to the next widget. `verb` says what it does."""

    def __init__(
        self,
        box: Box,
        caption: str = "",
        *,
        limit: int,
        text: str = "",
        placeholder: str = "",
        verb: str = "Next",
        on_submit: Callable[[], object] | None = None,
        on_change: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(box, caption)
        self.placeholder, self.verb = placeholder, verb
        self.editor = Editor(text, limit)
        self.is_always_lit = False
        """Whether it shows its caret without the focus."""
        self._on_submit, self._on_change = on_submit, on_change
        self._first, self._last = 0, limit
        """The characters in view lie between these."""
        self._caret_seen = (-1, 0.0)

    @property
    def text(self) -> str:
        return self.editor.text

    @text.setter
    def text(self, text: str) -> None:
        self.editor = Editor(text, self.editor.limit)

    @property
    def submits(self) -> bool:
        return self._on_submit is not None

    def replace(self, text: str) -> None:
        """As if it had been typed."""
        self.text = text
        if self._on_change:
            self._on_change(self.text)

    def write(self, text: str, kit: Kit) -> None:
        before = self.text
        is_full = len(before) == self.editor.limit and not self.editor.selection
        if is_full and text.isprintable():
            kit.audio.play("error")
        self.editor.type(text)
        self._report(before, kit)

    def edit(self, edit: Edit, kit: Kit, *, selects: bool = False) -> None:
        before, editor = self.text, self.editor
        match edit:
            case Edit.BACKSPACE:
                editor.erase(Edit.LEFT)
            case Edit.DELETE:
                editor.erase(Edit.RIGHT)
            case Edit.SELECT_ALL:
                editor.select_all()
            case Edit.PASTE:
                editor.paste(kit.clipboard.get_clipboard_text())
            case Edit.COPY | Edit.CUT:
                if editor.selection:
                    kit.clipboard.set_clipboard_text(editor.selection)
                if edit is Edit.CUT:
                    editor.insert("")
            case _:
                editor.move(_MIRRORED.get(edit, edit) if self._mark else edit, selects=selects)
        self._report(before, kit)

    def act(self, action: Action, kit: Kit) -> bool:
        if action is not Action.CONFIRM or not self._on_submit:
            return False
        self._on_submit()
        return True

    def click(self, x: float, y: float, kit: Kit) -> None:
        self.editor.place(self._index_at(x))

    def drag(self, x: float, kit: Kit) -> None:
        self.editor.place(self._index_at(x), selects=True)

    def hints(self) -> list[Hint]:
        return [Hint(self.verb, (Action.CONFIRM,), pad_words="Type")]

    def draw(self, paint: Painter, look: Look) -> None:
        self.draw_frame(paint, look, palette.INK)
        look = Look.FOCUSED if self.is_always_lit else look
        width = self.box.width - 2 * _MARGIN
        width -= self._draw_counter(paint) if look is Look.FOCUSED else 0
        edges = self._edges()
        self._scroll(edges, width, self.editor.caret if look is Look.FOCUSED else 0)
        self._last = bisect_right(edges, edges[self._first] + width) - 1
        left, y = self.box.left + _MARGIN, self.box.baseline()
        if look is Look.FOCUSED:
            selected = range(*self.editor.span)
            for index, ends in enumerate(self._spans(), self._first):
                if index in selected:
                    paint.rect(left + min(ends) - 1, y - 2, max(ends) - min(ends), 11, palette.NAVY)
            if self._is_caret_lit(paint.seconds):
                x = left + self._caret_places()[self.editor.caret - self._first]
                paint.rect(x - 1, y - 2, 1, 11, palette.YELLOW)
        if not self.text:
            paint.text(font.truncate(self.placeholder, width), left + 1, y, _PLACEHOLDER)
        elif look is Look.FOCUSED:
            paint.text(self._mark + self.text[self._first : self._last], left, y)
        else:
            paint.text(font.truncate(self._mark + self.text, width), left, y)

    @property
    def _mark(self) -> str:
        return shaping.direction_mark(self.text)

    def _draw_counter(self, paint: Painter) -> int:
        """Only near the limit. Return the width that it takes from the text."""
        used, limit = len(self.text), self.editor.limit
        if used < limit * _COUNTED_FROM:
            return 0
        colour = palette.RED if used == limit else palette.MIST
        at = self.box.right - _MARGIN + 2, self.box.baseline()
        paint.text(f"{used}/{limit}", *at, colour, align="right")
        return font.measure(f"{'0' * len(str(limit))}/{limit}") + 4

    def _spans(self) -> list[tuple[int, int]]:
        """Of the characters in view."""
        return font.spans(self._mark + self.text[self._first : self._last])[len(self._mark) :]

    def _caret_places(self) -> list[int]:
        """Before the first character in view, and after each."""
        spans = self._spans()
        return [spans[0][0], *(end for _, end in spans)] if spans else [0]

    def _report(self, before: str, kit: Kit) -> None:
        if self.text != before:
            kit.audio.play("type")
            if self._on_change:
                self._on_change(self.text)

    def _edges(self) -> list[int]:
        """How much room the text takes, up to each of its characters."""
        return [0, *accumulate(font.advances(self.text))]

    def _scroll(self, edges: list[int], width: int, caret: int) -> None:
        """As little as keeps the caret in view, and never so far as to leave the end empty."""
        least, most = (bisect_left(edges, edges[index] - width) for index in (caret, -1))
        self._first = max(least, min(self._first, caret, most))

    def _index_at(self, x: float) -> int:
        """Beyond either side of the box it is one character further, so that a drag scrolls."""
        places = self._caret_places()
        wanted = x - self.box.left - _MARGIN
        nearest = min(range(len(places)), key=lambda index: abs(places[index] - wanted))
        beyond = (x >= self.box.right) - (x < self.box.left)
        return self._first + nearest + (-beyond if self._mark else beyond)

    def _is_caret_lit(self, seconds: float) -> bool:
        """It starts its blink afresh on each move, so that it is never lost while typing."""
        if self._caret_seen[0] != self.editor.caret:
            self._caret_seen = self.editor.caret, seconds
        return (seconds - self._caret_seen[1]) % 1 < 0.6
