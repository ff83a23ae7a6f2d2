"""Rows from a deck in JSON, and a refusal by name for every other language with structure."""

import json
import re
from collections.abc import Iterator
from typing import Any

from level5.party import plain
from minigames.wavelength.decks.rows import LONGEST_LINE, DeckError, Row, end_columns, pick_ends
from minigames.wavelength.rules.cards import MAX_END_LENGTH

_LANGUAGES = {
    "HTML": r"\A\s*<(?:!doctype html|html|table)\b",
    "XML": r"\A\s*<(?:\?xml|!--|\w+[^<>]*>[^<]*<)",
    "TOML": r'^\[\[?[\w.]+\]\]?\n\w+ ?= ?["\[]',
    "JSON": r'\A\s*(?:\{\s*["}]|\[\s*[\[{\]"]|\[[-\d\s,.]+\]\s*\Z)',
    "JavaScript or Python": r"""^[ \t]*(?:(?:const|let|var|export) [\w ]+=|\w+ ?= ?[\[{]"""
    r"""|[\[({][ \t]*(?:["'].*["'],|\w+: ?["']))""",
    "YAML": r"^[ \t]*(?:- (?:\[.*,.*\]$|- )|- \w+: .*\n[ \t]+\w+: |\w+:\n[ \t]*- \w+: )",
}
SHAPES = 'A deck in JSON is one list of pairs, or of objects with "left" and "right".'


def is_json(text: str) -> bool:
    """Raises `DeckError` for another language, whose punctuation would be read as cards."""
    opening, flags = _without_remarks(text)[:LONGEST_LINE], re.IGNORECASE | re.MULTILINE
    name = next((name for name, sign in _LANGUAGES.items() if re.search(sign, opening, flags)), "")
    if name not in ("", "JSON"):
        raise DeckError(f"It is {name}. Save the cards as CSV, as JSON or as plain lines.")
    return bool(name)


def read_cards(text: str) -> Iterator[Row]:
    try:
        items = _the_list(json.loads(_without_remarks(text), parse_int=str, parse_float=str))
    except json.JSONDecodeError as error:
        raise DeckError(f"It is JSON with a slip on line {error.lineno}: {error.msg}.") from error
    except RecursionError as error:
        raise DeckError(f"It is JSON that is nested too deeply. {SHAPES}") from error
    for number, item in enumerate(items, 1):
        if not isinstance(item, dict):
            yield _row(number, item if isinstance(item, list) else [item])
            continue
        # A key is never a card, so "low" or "a" will do where a header needs "low end".
        keys, ends = _row(number, list(item)), _row(number, [f"{key} end" for key in item])
        if not (columns := end_columns(keys) or end_columns(ends)):
            named = ", ".join(keys.cells)[:MAX_END_LENGTH]
            raise DeckError(f"It is JSON whose card {number} has {named}. {SHAPES}")
        yield pick_ends(_row(number, list(item.values())), columns, len(item))


def _without_remarks(text: str) -> str:
    """Nor the fence of a copied code block. Lines keep their numbers."""
    return re.sub(r"(?m)^[ \t]*+(?://|#|```).*", "", re.sub("\r\n?", "\n", text))


def _the_list(document: Any) -> list[Any]:
    if len(lists := _lists_in(document)) != 1:
        count = f"{len(lists)} lists" if lists else "no list"
        raise DeckError(f"It is JSON with {count} of cards. {SHAPES}")
    return lists[0]


def _lists_in(value: Any) -> list[list[Any]]:
    if isinstance(value, dict):
        return [found for inner in value.values() for found in _lists_in(inner)]
    is_cards = isinstance(value, list) and any(isinstance(item, list | dict) for item in value)
    return [value] if is_cards else []


def _row(number: int, cells: list[Any]) -> Row:
    return Row(number, tuple(plain(c, LONGEST_LINE) if isinstance(c, str) else "" for c in cells))
