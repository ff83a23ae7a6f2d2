"""From a file or a paste to records, whatever its format."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from level5.party import decode_text
from minigames.othello.records import sgf, wthor
from minigames.othello.records.draft import Draft
from minigames.othello.records.record import Record, RecordError

MAX_BYTES = 64 * 1024 * 1024

_BOARD = re.compile(r"(?=.{0,63}[ow○])(?=.{0,63}[xb*●])[-._·xobw*●○]{64}", re.IGNORECASE)


def try_files(paths: Iterable[Path]) -> list[Record] | RecordError:
    """For another process, whose caller only polls for an answer."""
    try:
        return [record for path in paths for record in read_file(path)]
    except RecordError as error:
        return error


def read_file(path: Path) -> list[Record]:
    try:
        with path.open("rb") as file:
            return read_bytes(file)
    except OSError as error:
        raise RecordError(f"{path.name or path} cannot be read: {error.strerror}.") from error
    except RecordError as error:
        raise RecordError(f"{path.name}: {error}") from error


def read_bytes(file: BinaryIO) -> list[Record]:
    if len(data := file.read(MAX_BYTES + 1)) > MAX_BYTES:
        raise RecordError(f"It is larger than {MAX_BYTES >> 20} MB. Split it.")
    if wthor.is_base(data):
        return _records(wthor.read_drafts(data), "")
    if "\0" in (text := decode_text(data).rstrip("\0")):
        raise RecordError("It is not text. Save the games as PGN or as transcripts.")
    return read_text(text)


def read_text(text: str) -> list[Record]:
    """At least one record. A game with an error keeps its moves up to there."""
    return _records(sgf.read_drafts(re.sub("\r\n?", "\n", text)), text)


def _records(drafts: Iterable[Draft], text: str) -> list[Record]:
    if records := [draft.record(number) for number, draft in enumerate(drafts, 1)]:
        return records
    is_board = _BOARD.search(re.sub(r"[\s\d|]", "", text))
    cause = "It is a position, and not a game." if is_board else "No game was found."
    raise RecordError(f"{cause} Moves look like this: F5 D6 C3.")
