"""Names and chat: any Unicode, but plain text on one line."""

import re
import unicodedata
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
_UNSEEN = re.compile(
    "[ \xad\u034f\u115f\u1160\u180e\u200c\u200d\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0000-\U000e01ef]"
)
_LOOK_ALIKES = str.maketrans(
    "ABCDEFGHIJKLMNOPQRSTUVWXYZАВСЕНКМОРТХасеорхуΑΒΕΗΚΜΝΟΡΤΧο",
    "abcdefghijklmnopqrstuvwxyzabcehkmoptxaceopxyabehkmnoptxo",
)


def plain(text: str, max_length: int) -> str:
    """Without control characters, direction overrides or runs of spaces."""
    return _BLANKS.sub(" ", _HIDDEN.sub("", text)).strip(" ")[:max_length].rstrip(" ")


def unique_name(wanted: str, taken: Collection[str]) -> str:
    """A second Ana becomes "Ana 2", also if she is "ana", or has a Cyrillic A."""
    base = plain(wanted, MAX_NAME_LENGTH)
    base = name = base if _look(base) else DEFAULT_NAME
    number = 1
    looks = {_look(other) for other in taken}
    while _look(name) in looks:
        number += 1
        suffix = f" {number}"
        name = base[: MAX_NAME_LENGTH - len(suffix)].rstrip(" ") + suffix
    return name


def _look(name: str) -> str:
    # Unicode 3.2's tables are frozen, and so the same in every Python.
    return _UNSEEN.sub("", unicodedata.ucd_3_2_0.normalize("NFKC", name)).translate(_LOOK_ALIKES)
