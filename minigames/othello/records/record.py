"""One recorded game, and its two written forms."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from minigames.othello.rules.board import Position, Side, position_after, square_name

FORMAT_TAG = "Level5Format"
FORMAT_VERSION = 1


class RecordError(Exception):
    """Nothing can be read. It says why, in words for the player."""


@dataclass(frozen=True)
class Record:
    """`moves` are all legal. If the text went on with something that is not, `fault` says what."""

    moves: bytes
    tags: Mapping[str, str] = field(default_factory=dict)
    fault: str = ""

    @property
    def position(self) -> Position:
        return position_after(self.moves)

    def player(self, side: Side) -> str:
        return self.tags.get(side.label) or side.label


def transcript(moves: bytes) -> str:
    return "".join(map(square_name, moves)).upper()


def pgn(record: Record) -> str:
    """As WTHOR's conversions write it: passes are left out, and each line holds two moves."""
    tags = {**record.tags, FORMAT_TAG: str(FORMAT_VERSION)}
    lines = [f'[{name} "{_escaped(value)}"]' for name, value in tags.items()]
    names = [square_name(square).upper() for square in record.moves]
    lines += [f"{at // 2 + 1}. {' '.join(names[at : at + 2])}" for at in range(0, len(names), 2)]
    return "\n".join(lines) + "\n"


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')
