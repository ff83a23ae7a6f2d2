"""One line of text with a caret and a selection."""

import re
import unicodedata
from enum import Enum, auto

from level5.party.text import plain

_LONGEST_PASTE_READ = 4096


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
