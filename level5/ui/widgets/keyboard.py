"""Typing with a gamepad: a keyboard on the screen, over the field that it fills."""

from collections.abc import Callable
from functools import partial

from level5.ui.input.actions import Action
from level5.ui.input.controls import Press
from level5.ui.widgets.base import Box, Kit
from level5.ui.widgets.button import Button
from level5.ui.widgets.dialog import Dialog
from level5.ui.widgets.field import Edit, TextField
from level5.ui.widgets.hints import Hint, hint

_PAGES = (
    ("1234567890.:", "qwertyuiop-/", "asdfghjkl'?!", "zxcvbnm,@_[]"),
    ("1234567890.:", "QWERTYUIOP-/", "ASDFGHJKL'?!", "ZXCVBNM,@_[]"),
    ("áàâäãåæçéèêë", "íìîïñóòôöõøß", "úùûüýÿœ¿¡€£%", '#$&*+=()<>;"'),
)
_PAGE_NAMES = ("ABC", "àé#", "abc")
"""Of the page that comes next."""
_KEY = 30
_COLUMNS = 12


class OnScreenKeyboard(Dialog):
    """Every change goes straight into `target`. A real keyboard types here too."""

    is_table = outlasts_screen = True

    def __init__(self, kit: Kit, target: TextField) -> None:
        super().__init__(kit, target.caption or "Type", _COLUMNS * _KEY + 28, 218)
        self._target, self._page = target, 0
        self.back_words = "Close"
        left, top = self.box.left + 15, self.box.top - 64
        self._line = TextField(
            Box(left, top, _COLUMNS * _KEY - 2),
            limit=target.editor.limit,
            text=target.text,
            placeholder=target.placeholder,
            on_change=target.replace,
        )
        self._line.editor.place(target.editor.anchor)
        self._line.editor.place(target.editor.caret, selects=True)
        self._line.takes_focus, self._line.is_always_lit = False, True
        self._keys = [
            [
                Button(
                    Box(left + _KEY * column, top - 31 - 25 * row, _KEY - 2),
                    "",
                    partial(self._type, row, column),
                )
                for column in range(_COLUMNS)
            ]
            for row in range(len(_PAGES[0]))
        ]
        specials: dict[str, Callable[[], None]] = {
            "": self._turn_page,
            "Space": partial(self.write, " "),
            "Delete": partial(self.edit, Edit.BACKSPACE),
            target.verb if target.submits else "Done": self._finish,
        }
        self._specials = [
            Button(Box(left + 3 * _KEY * index, top - 135, 3 * _KEY - 2), *special)
            for index, special in enumerate(specials.items())
        ]
        self.rows = [[self._line], *self._keys, self._specials]
        self.focus = self._keys[1][0]
        self._label_keys()

    def field(self) -> TextField | None:
        return None if self.kit.controls.last_used.is_pad else self._line

    def press(self, press: Press) -> bool:
        match press.action:
            case Action.SIT if press.device.is_pad:
                self.edit(Edit.BACKSPACE)
            case Action.CHAT:
                self.write(" ")
            case Action.SCROLL_UP | Action.SCROLL_DOWN:
                self._turn_page()
            case Action.MENU:
                self._finish()
            case Action.CONFIRM if not press.device.is_pad:
                self._finish()
            case _:
                return super().press(press)
        return True

    def write(self, text: str) -> None:
        self._line.write(text, self.kit)

    def edit(self, edit: Edit, *, selects: bool = False) -> None:
        self._line.edit(edit, self.kit, selects=selects)

    def update(self, seconds: float) -> None:
        if not self._target.is_usable:
            self.close()

    def hints(self) -> list[Hint]:
        if self.is_typing:
            return [hint(self._specials[-1].label, Action.CONFIRM), hint("Close", Action.BACK)]
        return [
            hint("Type", Action.CONFIRM),
            hint("Delete", Action.SIT),
            hint("Space", Action.CHAT),
            hint(self._specials[0].label, Action.SCROLL_DOWN),
            hint(self._specials[-1].label, Action.MENU),
            hint("Close", Action.BACK),
        ]

    def _type(self, row: int, column: int) -> None:
        self.write(self._keys[row][column].label)

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(_PAGES)
        self._label_keys()

    def _label_keys(self) -> None:
        for keys, characters in zip(self._keys, _PAGES[self._page], strict=True):
            for key, character in zip(keys, characters, strict=True):
                key.label = character
        self._specials[0].label = _PAGE_NAMES[self._page]

    def _finish(self) -> None:
        self.close()
        self._target.act(Action.CONFIRM, self.kit)
