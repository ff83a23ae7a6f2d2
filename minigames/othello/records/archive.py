"""The finished games that this machine keeps: a PGN file for each."""

import re
import zlib
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from level5.party import home, write_atomically
from minigames.othello.records.reading import read_file
from minigames.othello.records.record import Record, RecordError, pgn
from minigames.othello.rules.board import SQUARES, Side, position_after
from minigames.othello.rules.state import Ending, Outcome
from netcode import encode

RECENT_GAMES = 50


def folder() -> Path:
    return home() / "othello"


def record_of(outcome: Outcome, now: datetime) -> Record:
    tags = {"Event": outcome.name, "Site": "LEVEL 5", "Date": f"{now:%Y.%m.%d}"}
    tags |= {side.label: outcome.players[side].name for side in Side}
    tags["Result"] = "{}-{}".format(*_score(outcome))
    if outcome.ending is not Ending.PLAYED_OUT:
        tags["Termination"] = outcome.ending.value
    return Record(outcome.moves, tags)


def save(outcome: Outcome, now: datetime) -> None:
    """Once, however often it is called for a game: a restarted program calls again."""
    mark = f"{zlib.crc32(encode(outcome)):08x}"
    if not any(folder().glob(f"*_{mark}.pgn")):
        names = "_".join(re.sub(r"\W", "", player.name) for player in outcome.players)
        path = folder() / f"{now:%Y-%m-%d_%H%M%S}_{names}_{mark}.pgn"
        write_atomically(path, pgn(record_of(outcome, now)))


def recent() -> list[Record]:
    """Newest first. A file that cannot be read is a record that says why."""
    paths: list[Path] = []
    with suppress(OSError):
        paths = sorted(folder().glob("*.pgn"), reverse=True)[:RECENT_GAMES]
    records = []
    for path in paths:
        try:
            records += read_file(path)
        except RecordError as error:
            records.append(Record(b"", fault=str(error)))
    return records


def _score(outcome: Outcome) -> tuple[int, int]:
    """A forfeit scores 64-0, as in tournaments."""
    position = position_after(outcome.moves)
    if outcome.ending in (Ending.PLAYED_OUT, Ending.TIMER):
        return position.final_score
    return (0, SQUARES) if outcome.winner else (SQUARES, 0)
