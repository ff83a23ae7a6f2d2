"""From a deck file to cards, naming each line that is none."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from level5.party import decode_text, home
from minigames.wavelength.decks import json_rows
from minigames.wavelength.decks.rows import DeckError, read_cards
from minigames.wavelength.rules.card_pool import MAX_DECK_BYTES, MAX_DECK_CARDS, weight
from minigames.wavelength.rules.cards import MAX_END_LENGTH, Card

MAX_FILE_BYTES = 1_000_000
SUFFIXES = (".txt", ".csv", ".tsv", ".json")

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19]")
_QUOTED_LENGTH = 40
_ADVICE = "Write one card a line, such as “Cold, Hot”, or head two columns Left and Right."


class Reading(NamedTuple):
    cards: tuple[Card, ...]
    slips: tuple[str, ...]
    """A sentence for each line that is no card."""


def folder() -> Path:
    return home() / "decks"


def saved() -> list[Path]:
    """The files in the decks folder, by name."""
    paths = (path for path in folder().glob("*") if path.suffix.lower() in SUFFIXES)
    return sorted(paths, key=lambda path: path.name.casefold())


def read_deck(path: Path) -> Reading:
    """Raises `DeckError` if the file as a whole is of no use."""
    try:
        if path.exists() and not path.is_file():
            raise DeckError("It is not a file.")
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise DeckError(f"It cannot be read: {error.strerror}.") from error
    if len(data) > MAX_FILE_BYTES:
        raise DeckError("It is over a megabyte, which is too big for a deck.")
    if data.startswith(_DOCUMENTS) or _CONTROLS.search(text := decode_text(data)):
        raise DeckError("It is not plain text. Save it as CSV or as a text file.")
    return parse(text)


def parse(text: str) -> Reading:
    cards: dict[Card, None] = {}
    slips, text = [], unicodedata.normalize("NFC", text)
    unit = "Card" if json_rows.is_json(text) else "Line"
    for row in json_rows.read_cards(text) if unit == "Card" else read_cards(text):
        if fault := _fault(row.filled):
            quoted = " | ".join(row.filled)
            quoted = quoted if len(quoted) <= _QUOTED_LENGTH else f"{quoted[:_QUOTED_LENGTH]}…"
            slips.append(f"{unit} {row.line} {fault}: “{quoted}”.")
            continue
        cards[Card(*row.filled)] = None
        if len(cards) > MAX_DECK_CARDS:
            raise DeckError(f"{unit} {row.line} is one card too many: {MAX_DECK_CARDS} fit.")
    if not cards:
        cause = slips[0] if slips else "It has no cards."
        raise DeckError(f"{cause} {_ADVICE if unit == 'Line' else json_rows.SHAPES}")
    if (size := weight(list(cards))) > MAX_DECK_BYTES:
        raise DeckError(f"Its cards take {size:,} bytes, and a deck holds {MAX_DECK_BYTES:,}.")
    return Reading(tuple(cards), tuple(slips))


def _fault(ends: tuple[str, ...]) -> str:
    if len(ends) < 2:
        return "lacks an end"
    if len(ends) > 2:
        return f"has {len(ends)} parts, and a card has two"
    if "\ufffd" in "".join(ends):
        return "has a letter that was lost in saving"
    if max(map(len, ends)) > MAX_END_LENGTH:
        return f"has an end of over {MAX_END_LENGTH} characters"
    return ""
