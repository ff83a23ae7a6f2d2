"""WTHOR, the binary base of the Fédération Française d'Othello."""

import struct
from collections.abc import Iterator

from minigames.othello.records.draft import Draft
from minigames.othello.records.record import RecordError
from minigames.othello.rules.board import COLUMNS, SIDE, SQUARES

_HEADER = struct.Struct("<4xIHHBB2x")
_GAME = struct.Struct("<3HBx60s")


def is_base(data: bytes) -> bool:
    """It opens with the century, year, month and day of its making, as no text does."""
    return len(data) >= _HEADER.size and data[0] in (19, 20) and data[2] <= 12 and data[3] <= 31


def read_drafts(data: bytes) -> Iterator[Draft]:
    """Players and tournaments go by their numbers: their names are in other files."""
    games, names, year, side, is_puzzles = _HEADER.unpack_from(data)
    if is_puzzles or (names and not games):
        raise RecordError("It is a WTHOR file of names or puzzles. The games are in a .wtb file.")
    if side not in (0, SIDE):
        raise RecordError(f"It is a WTHOR file of games on a board of {side} by {side}.")
    whole, rest = divmod(len(data) - _HEADER.size, _GAME.size)
    for event, black, white, score, moves in _GAME.iter_unpack(
        data[_HEADER.size :][: -rest or None]
    ):
        draft = Draft({"Event": f"Tournament {event}", "Date": str(year)})
        draft.tags |= {"Black": f"Player {black}", "White": f"Player {white}"}
        draft.tags["Result"] = f"{score}-{SQUARES - score}"
        for move in moves.rstrip(b"\0"):
            row, column = divmod(move, 10)
            draft.play(f"{COLUMNS[column - 1]}{row}" if 1 <= column <= SIDE else str(move))
        yield draft
    if whole < games:
        yield Draft(fault=f"the file is cut off: it should hold {games} games")
