"""Hebrew and Arabic: arabic-reshaper joins the letters, and python-bidi puts them in order.

A line runs left to right, as the game's own sentences do, even if it starts with a Hebrew name.
One that starts with `RIGHT_TO_LEFT` runs the other way: see `direction_mark`.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

RIGHT_TO_LEFT = "\u200f"
"""Unicode's invisible mark."""

_RTL_SCRIPTS = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")
_RTL_CLASSES = "R", "AL"
_PLAIN_CLASSES = frozenset(("L", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON", *_RTL_CLASSES))
"""The others embed and override, which no player's text may do to the words around it."""
_LAM_ALEF = re.compile("[\ufef5-\ufefc]")
_NOTHING = "\u200b"
_NON_JOINER = "\u200c"


class Placed(NamedTuple):
    """One character of a line: its index in the text, and the form in which it is drawn."""

    at: int
    form: str
    is_rtl: bool = False


def has_rtl(text: str) -> bool:
    return not text.isascii() and _RTL_SCRIPTS.search(text) is not None


def direction_mark(text: str) -> str:
    """What to put before each line of something that a player wrote. Its first letter decides."""
    classes = map(unicodedata.bidirectional, text if has_rtl(text) else "")
    first = next((kind for kind in classes if kind in ("L", *_RTL_CLASSES)), "L")
    return "" if first == "L" else RIGHT_TO_LEFT


def joins_rightwards(form: str) -> bool:
    """Whether this form of an Arabic letter must touch the one on its right."""
    return unicodedata.decomposition(form).startswith(("<final>", "<medial>"))


@lru_cache(maxsize=256)
def forms(text: str) -> str:
    """Each character as it is drawn between its neighbours, in the text's own order."""
    if not has_rtl(text):
        return text
    # Letters join across their vowel marks.
    letters = [at for at, character in enumerate(text) if _is_in_a_join(character)]
    joined = _reshaper()("".join(text[at] for at in letters))
    result, shapes = list(text), iter(joined)
    is_absorbed = False
    for at in letters:
        result[at] = _NOTHING if is_absorbed else next(shapes, text[at])
        is_absorbed = result[at] != text[at] and _LAM_ALEF.match(result[at]) is not None
    return "".join(result)


@lru_cache(maxsize=256)
def arrange(text: str) -> tuple[Placed, ...]:
    """Every character of a line, from left to right."""
    if not has_rtl(text):
        return tuple(Placed(at, character) for at, character in enumerate(text))
    # Its `get_display` runs these same steps, but does not say where each character went.
    from bidi import algorithm

    line, level = algorithm.get_empty_storage(), int(text.startswith(RIGHT_TO_LEFT))
    line |= {"base_level": level, "base_dir": "LR"[level]}
    tamed = "".join(c if unicodedata.bidirectional(c) in _PLAIN_CLASSES else "?" for c in text)
    algorithm.get_embedding_levels(tamed, line)
    for at, (character, form) in enumerate(zip(line["chars"], forms(text), strict=True)):
        character |= {"at": at, "ch": form}
    for step in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
        algorithm.reorder_resolved_levels,
        algorithm.apply_mirroring,
    ):
        step(line, False)
    return tuple(Placed(c["at"], c["ch"], c["level"] % 2 == 1) for c in line["chars"])


def _is_in_a_join(character: str) -> bool:
    return character == _NON_JOINER or unicodedata.category(character) not in ("Mn", "Me", "Cf")


@cache
def _reshaper() -> Callable[[str], str]:
    """Both libraries load only when they are first needed, which for most players is never."""
    from arabic_reshaper import ArabicReshaper

    # Only lam-alef, which Arabic cannot do without: few fonts have the ligatures of whole words.
    settings = {"delete_harakat": False, "ARABIC LIGATURE ALLAH": False}
    reshape: Callable[[str], str] = ArabicReshaper(settings).reshape
    return reshape
