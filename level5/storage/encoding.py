"""The text of a player's file, however their editor saved it."""

import codecs
import locale
import re

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_STRAY = re.compile(rb"[A-Za-z][\x80-\x84\x86-\x89\xa1-\xac\xb3\xb9\xbe\xbf][a-z]|[a-z][\x8a\x8e]")
"""What no Western word has inside it, though the letters of other code pages look so."""
_WESTERN, _CYRILLIC = "cp1252", "cp1251"


def decode_text(data: bytes, *, strict: bool = True) -> str:
    """Raises `UnicodeDecodeError` where the letters cannot be told, unless it is not `strict`."""
    if strict:
        return data.decode(unicode_encoding(data) or _code_page(data))
    return data.decode(unicode_encoding(data) or _WESTERN, "replace")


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


def _code_page(data: bytes) -> str:
    """On Windows the file is likeliest in the machine's own. Elsewhere, its letters must tell."""
    if (own := locale.getencoding()).startswith("cp") and own not in ("cp65001", _WESTERN):
        return own
    foreign = [byte for byte in data if byte >= 0xC0]
    # No Western text has more accented letters than plain ones.
    if len(foreign) > len(re.findall(rb"[A-Za-z]", data)):
        commonest = sum(map(data.decode(_CYRILLIC, "replace").lower().count, "ао"))
        if 8 * commonest < len(foreign):
            raise _unknown_letters(data, data.index(foreign[0]))
        return _CYRILLIC
    if stray := _STRAY.search(data):
        raise _unknown_letters(data, stray.start())
    return _WESTERN


def _unknown_letters(data: bytes, at: int) -> UnicodeDecodeError:
    return UnicodeDecodeError("unknown", data, at, at + 1, "no code page fits")
