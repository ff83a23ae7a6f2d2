"""Linux, under X or XWayland."""

import ctypes
import sys
from typing import Any

from level5.ui.pyglet_internals.keyboard import SCAN_CODES, X_CODE_OFFSET
from level5.ui.pyglet_internals.systems.base import Layout, System


class Linux(System):
    """It needs no mend for unknown pads: pyglet reads their layout from the kernel."""

    sdl_name = "Linux"

    def keyboard_layout(self, window: Any) -> Layout:
        xlib: Any = sys.modules["pyglet.libs.x11.xlib"]
        display = window._x_display
        state, core_keyboard = ctypes.create_string_buffer(32), 0x100
        xlib._lib.XkbGetState(display, core_keyboard, state)
        group = state.raw[0]
        event = xlib.XKeyEvent(type=xlib.KeyPress, display=display, state=group << 13)
        text, symbol, caps = ctypes.create_string_buffer(32), xlib.KeySym(), {}
        for name, code in SCAN_CODES.items():
            event.keycode = code + X_CODE_OFFSET
            size = xlib.XLookupString(event, text, len(text), ctypes.byref(symbol), None)
            in_locale = text.raw[:size].decode(errors="ignore")
            caps[name] = chr(symbol.value) if symbol.value < 256 else in_locale  # Latin-1 or not.
        return Layout(caps, {})

    def padded_for_clipboard(self, text: str) -> str:
        """pyglet hands other programs as many bytes as the text has characters."""
        return text + " " * (len(text.encode()) - len(text))
