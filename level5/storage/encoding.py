"""Which Unicode a player's file is in, however their editor saved it."""

import codecs

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


def unicode_encoding(data: bytes) -> str | None:
    """None if it can only be some code page."""
    if marked := next((name for mark, name in _MARKS.items() if data.startswith(mark)), None):
        return marked
    # Without a mark, UTF-16 shows by the zero bytes of its ASCII, which stand on one side.
    odd, even = data[1::2].count(0), data[::2].count(0)
    if abs(odd - even) > len(data) / 20:
        return "utf-16-le" if odd > even else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        return None
    return "utf-8"
