"""Keys by where they are, whatever the layout prints on them.

A key that types a character is named after its place on a US keyboard, so "W" is the key above
"S" on AZERTY, Dvorak and Russian keyboards too.
"""

from typing import Any

from pyglet.window import key

from level5.ui.pyglet_internals.systems.base import System

_SECOND_NAMES = {key.ENTER: "ENTER", key.GRAVE: "GRAVE"}


class KeyboardLayout:
    def __init__(self, system: System) -> None:
        self.caps: dict[str, str] = {}
        """What is printed on each key that types a character."""
        self._names = dict(_SECOND_NAMES)
        self._system = system

    def name(self, symbol: int) -> str:
        return self._names.get(symbol) or key.symbol_string(symbol)

    def letter(self, name: str) -> str:
        """For shortcuts, which follow the Latin letter on the key, and else its place."""
        cap = self.caps.get(name, name)
        return cap if cap.isascii() else name

    def refresh(self, window: Any) -> None:
        """The player can switch layouts at any time, and no event says so."""
        if not (layout := self._system.keyboard_layout(window)):
            return
        self._names = _SECOND_NAMES | layout.names
        self.caps = {
            name: cap.upper() if len(cap.upper()) == 1 else cap
            for name, cap in layout.caps.items()
            if cap.strip() and cap.isprintable()
        }
