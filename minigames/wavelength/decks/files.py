"""From a file on disk to text, in whichever encoding it was saved."""

import re
from pathlib import Path

from level5.party import decode_text, home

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
