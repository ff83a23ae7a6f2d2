"""The places of keys, and what is printed on them.

pyglet reports only characters. Each system needs its own way back to the place, through pyglet's
handle on that system or its table of symbols.
"""

import ctypes
import sys
from importlib import import_module
from typing import Any

from pyglet.window import key

_ROWS = {
    2: "_1 _2 _3 _4 _5 _6 _7 _8 _9 _0 MINUS EQUAL",
    16: "Q W E R T Y U I O P BRACKETLEFT BRACKETRIGHT",
    30: "A S D F G H J K L SEMICOLON APOSTROPHE GRAVE",
    43: "BACKSLASH Z X C V B N M COMMA PERIOD SLASH",
}
"""By the PC scan code of the row's first key."""
_MAC_ROWS = (
    *(18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27, 24),
    *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30),
    *(0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 39, 50),
    *(42, 6, 7, 8, 9, 11, 45, 46, 43, 47, 44),
)
_SCAN_CODES = {
    name: first + index for first, row in _ROWS.items() for index, name in enumerate(row.split())
}
_MAC_CODES = dict(zip(_SCAN_CODES, _MAC_ROWS, strict=True))
_X_CODE_OFFSET = 8
X_SYMBOLS: dict[int, int] = {
    code + _X_CODE_OFFSET: getattr(key, name) for name, code in _SCAN_CODES.items()
}
X_SYMBOLS[23] = key.TAB  # With Shift it would be another key, whose release may never come.


def name_mac_keys_by_place() -> None:
    keymap = import_module("pyglet.libs.darwin.quartzkey").keymap
    keymap.update({code: getattr(key, name) for name, code in _MAC_CODES.items()})


def x_caps(window: Any) -> dict[str, str]:
    xlib: Any = sys.modules["pyglet.libs.x11.xlib"]
    state, core_keyboard = ctypes.create_string_buffer(32), 0x100
    xlib._lib.XkbGetState(window._x_display, core_keyboard, state)
    group = state.raw[0]
    event = xlib.XKeyEvent(type=xlib.KeyPress, display=window._x_display, state=group << 13)
    text, symbol, caps = ctypes.create_string_buffer(32), xlib.KeySym(), {}
    for name, code in _SCAN_CODES.items():
        event.keycode = code + _X_CODE_OFFSET
        size = xlib.XLookupString(event, text, len(text), ctypes.byref(symbol), None)
        is_latin_1 = symbol.value < 256  # Anything else comes in the locale's encoding.
        caps[name] = chr(symbol.value) if is_latin_1 else text.raw[:size].decode(errors="ignore")
    return caps


def windows_layout() -> tuple[dict[str, str], dict[int, str]]:
    """The caps, and the name for each symbol that pyglet makes of a key in this layout."""
    win32: Any = sys.modules["pyglet.window.win32"]
    scan_code_to_key, key_to_character = 1, 2
    caps, names = {}, {}
    for name, code in _SCAN_CODES.items():
        if not (virtual := win32._user32.MapVirtualKeyW(code, scan_code_to_key)):
            continue  # The layout has no such key.
        character = win32._user32.MapVirtualKeyW(virtual, key_to_character)
        symbol = win32.keymap.get(virtual) or win32.chmap.get(character) or key.user_key(virtual)
        caps[name], names[symbol] = chr(character & 0xFFFF), name
    return caps, names


def mac_caps() -> dict[str, str]:
    carbon, pointer = (
        ctypes.CDLL("/System/Library/Frameworks/Carbon.framework/Carbon"),
        ctypes.c_void_p,
    )
    carbon.TISCopyCurrentKeyboardLayoutInputSource.restype = pointer
    carbon.TISGetInputSourceProperty.restype = carbon.CFDataGetBytePtr.restype = pointer
    source = pointer(carbon.TISCopyCurrentKeyboardLayoutInputSource())
    wanted, caps = pointer.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData"), {}
    if data := carbon.TISGetInputSourceProperty(source, wanted):
        table = pointer(carbon.CFDataGetBytePtr(pointer(data)))
        for_display, no_dead_keys = 3, 1
        dead, size, text = ctypes.c_uint32(), ctypes.c_ulong(), (ctypes.c_uint16 * 4)()
        for name, code in _MAC_CODES.items():
            carbon.UCKeyTranslate(
                *(table, code, for_display, 0, carbon.LMGetKbdType() & 0xFF, no_dead_keys),
                *(ctypes.byref(dead), ctypes.c_ulong(len(text)), ctypes.byref(size), text),
            )
            caps[name] = chr(text[0]) if size.value else ""
    carbon.CFRelease(source)
    return caps
