"""From a deck file to cards: its text, the header and the two ends, and naming each bad line."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from level5.party import decode_text, home
from minigames.wavelength.decks.rows import Row, read_rows
from minigames.wavelength.rules.card_pool import MAX_DECK_BYTES, MAX_DECK_CARDS, weight
from minigames.wavelength.rules.cards import MAX_END_LENGTH, Card

MAX_FILE_BYTES = 1_000_000
SUFFIXES = (".txt", ".csv", ".tsv")

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19]")
_NOT_TEXT = "It is not plain text. Save it as CSV or as a text file."


class DeckError(ValueError):
    """Says what is wrong with a file, in words for the player."""


def folder() -> Path:
    return home() / "decks"


def saved() -> list[Path]:
    """The files in the decks folder, by name."""
    try:
        paths = [path for path in folder().iterdir() if path.suffix.lower() in SUFFIXES]
    except OSError:
        return []
    return sorted(paths, key=lambda path: path.name.casefold())


def read_text(path: Path) -> str:
    try:
        if path.exists() and not path.is_file():
            raise DeckError("It is not a file.")
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise DeckError(f"It cannot be read: {error.strerror}.") from error
    if len(data) > MAX_FILE_BYTES:
        raise DeckError("It is over a megabyte, which is too big for a deck.")
    return decode(data)


def decode(data: bytes) -> str:
    if data.startswith(_DOCUMENTS):
        raise DeckError(_NOT_TEXT)
    try:
        text = decode_text(data)
    except UnicodeDecodeError as error:
        if b"\0" in data:
            raise DeckError(_NOT_TEXT) from error
        line = len(data[: error.start + 1].splitlines())
        trouble = f"Line {line} has letters in an unknown encoding. Save the file as UTF-8."
        raise DeckError(trouble) from error
    if _CONTROLS.search(text):
        raise DeckError(_NOT_TEXT)
    return text


_FILLER = r"(?:end|side|word|label|pole|extreme|term|concept|option|text|card|col|column)"
_LEFT, _RIGHT = (
    re.compile(
        rf"{_FILLER}?(?:{names}){_FILLER}?|{_FILLER}(?:{marks})|(?:{marks}){_FILLER}", re.IGNORECASE
    )
    for names, marks in (
        ("left|links|gauche|izquierda|sinistra|esquerda|from", "1|a|one|first|low"),
        ("right|rechts|droite|derecha|destra|direita|to", "2|b|two|second|high"),
    )
)
_HEADER_WITHIN_ROWS = 6
_QUOTED_LENGTH = 40
_ADVICE = "Write one card a line, such as “Cold, Hot”, or head two columns Left and Right."


class Reading(NamedTuple):
    cards: tuple[Card, ...]
    slips: tuple[str, ...]
    """A sentence for each line that is no card."""


def read_deck(path: Path) -> Reading:
    """Raises `DeckError` if the file as a whole is of no use."""
    return parse(read_text(path))


def parse(text: str) -> Reading:
    cards: dict[Card, None] = {}
    slips = []
    for row in _ends(read_rows(unicodedata.normalize("NFC", text))):
        if fault := _fault(row.filled):
            quoted = " | ".join(row.filled)
            quoted = quoted if len(quoted) <= _QUOTED_LENGTH else f"{quoted[:_QUOTED_LENGTH]}…"
            slips.append(f"Line {row.line} {fault}: “{quoted}”.")
            continue
        cards[Card(*row.filled)] = None
        if len(cards) > MAX_DECK_CARDS:
            raise DeckError(f"Line {row.line} is one card too many: a deck holds {MAX_DECK_CARDS}.")
    if not cards:
        cause = slips[0] if slips else "It has no cards."
        raise DeckError(f"{cause} {_ADVICE}")
    if (size := weight(list(cards))) > MAX_DECK_BYTES:
        raise DeckError(f"Its cards take {size:,} bytes, and a deck holds {MAX_DECK_BYTES:,}.")
    return Reading(tuple(cards), tuple(slips))


def _ends(rows: list[Row]) -> list[Row]:
    """The rows that should be cards, with only those cells that should be their ends."""
    for index, header in enumerate(rows[:_HEADER_WITHIN_ROWS]):
        if columns := _columns(header):
            body = (row for row in rows[index + 1 :] if row.cells != header.cells)
            return [_pick(row, columns, len(header.cells)) for row in body]
        if len(header.filled) == 2 and not _is_title(header, rows[index + 1 :]):
            break
    numbered = {row for row in rows if len(row.filled) == 3 and row.filled[0].isdecimal()}
    if 2 * len(numbered) <= len(rows):
        return rows
    return [Row(row.line, row.filled[1:]) if row in numbered else row for row in rows]


def _is_title(row: Row, below: list[Row]) -> bool:
    """A title may have a comma in it, and so look like a card. A blank line sets it off."""
    return len(below) > 1 and below[0].line > row.line + 1 and below[1].line == below[0].line + 1


def _columns(header: Row) -> tuple[int, int] | None:
    names = [re.sub(r"[\W_]", "", cell) for cell in header.cells]
    left, right = (
        [index for index, name in enumerate(names) if side.fullmatch(name)]
        for side in (_LEFT, _RIGHT)
    )
    return (left[0], right[0]) if left and right else None


def _pick(row: Row, columns: tuple[int, int], width: int) -> Row:
    """A row that overflows its header keeps all its cells, and so is reported."""
    if any(row.cells[width:]) or len(row.cells) <= max(columns):
        return row
    return Row(row.line, tuple(row.cells[column] for column in columns))


def _fault(ends: tuple[str, ...]) -> str:
    if len(ends) < 2:
        return "lacks an end"
    if len(ends) > 2:
        return f"has {len(ends)} parts, and a card has two"
    if max(map(len, ends)) > MAX_END_LENGTH:
        return f"has an end of over {MAX_END_LENGTH} characters"
    return ""
