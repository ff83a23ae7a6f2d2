"""From a file on disk to text, in whichever encoding it was saved."""

import locale
import re
from pathlib import Path

from level5.storage.encoding import unicode_encoding
from level5.storage.home import home

MAX_FILE_BYTES = 1_000_000
SUFFIXES = (".txt", ".csv", ".tsv")

_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19]")
_STRAY = re.compile(rb"[A-Za-z][\x80-\x84\x86-\x89\xa1-\xac\xb3\xb9\xbe\xbf][a-z]|[a-z][\x8a\x8e]")
"""What no Western word has inside it, though the letters of other code pages look so."""
_WESTERN, _CYRILLIC = "cp1252", "cp1251"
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
    encoding = unicode_encoding(data) or _code_page(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if b"\0" in data:
            raise DeckError(_NOT_TEXT) from error
        raise _unknown_letters(data, error.start) from error
    if _CONTROLS.search(text):
        raise DeckError(_NOT_TEXT)
    return text


def _code_page(data: bytes) -> str:
    """On Windows the file is likeliest in the machine's own. Elsewhere, its letters must tell."""
    if b"\0" in data:
        raise DeckError(_NOT_TEXT)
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


def _unknown_letters(data: bytes, at: int) -> DeckError:
    line = len(data[: at + 1].splitlines())
    return DeckError(f"Line {line} has letters in an unknown encoding. Save the file as UTF-8.")
