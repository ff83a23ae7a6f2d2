"""Names and chat: any Unicode, but plain text on one line."""

import re
from collections.abc import Collection

MAX_NAME_LENGTH = 16
MAX_CHAT_LENGTH = 110
DEFAULT_NAME = "Player"

# Spelled out, because `unicodedata` differs between Pythons and every peer must clean alike.
_BLANKS = re.compile("[\t-\r \x85\xa0\u2000-\u200a\u2028\u2029\u3000]+")
_HIDDEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u2069\ud800-\udfff\ufeff]"
)


def plain(text: str, max_length: int) -> str:
    """Without control characters, direction overrides or runs of spaces."""
    return _BLANKS.sub(" ", _HIDDEN.sub("", text)).strip(" ")[:max_length].rstrip(" ")


def unique_name(wanted: str, taken: Collection[str]) -> str:
    """A second Ana becomes "Ana 2"."""
    base = name = plain(wanted, MAX_NAME_LENGTH) or DEFAULT_NAME
    number = 1
    while name in taken:
        number += 1
        suffix = f" {number}"
        name = base[: MAX_NAME_LENGTH - len(suffix)].rstrip(" ") + suffix
    return name
