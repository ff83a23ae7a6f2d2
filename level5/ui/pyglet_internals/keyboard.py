"""The places of keys. pyglet reports only characters, and each system has its own way back."""

from pyglet.window import key

_ROWS = {
    2: "_1 _2 _3 _4 _5 _6 _7 _8 _9 _0 MINUS EQUAL",
    16: "Q W E R T Y U I O P BRACKETLEFT BRACKETRIGHT",
    30: "A S D F G H J K L SEMICOLON APOSTROPHE GRAVE",
    43: "BACKSLASH Z X C V B N M COMMA PERIOD SLASH",
}
"""By the PC scan code of the row's first key."""
SCAN_CODES = {
    name: first + index for first, row in _ROWS.items() for index, name in enumerate(row.split())
}
X_CODE_OFFSET = 8
X_SYMBOLS: dict[int, int] = {
    code + X_CODE_OFFSET: getattr(key, name) for name, code in SCAN_CODES.items()
}
X_SYMBOLS[23] = key.TAB  # With Shift it would be another key, whose release may never come.
