"""A game as it is being read, in any format."""

from dataclasses import dataclass, field

from minigames.othello.records.record import FORMAT_TAG, FORMAT_VERSION, Record
from minigames.othello.rules.board import SQUARE_NAMED, START, Position

SET_UP = "it starts from a position of its own, and only games from the usual start can be read"


@dataclass
class Draft:
    """It keeps the moves up to its first fault."""

    tags: dict[str, str] = field(default_factory=dict)
    moves: bytearray = field(default_factory=bytearray)
    position: Position = START
    fault: str = ""

    def play(self, word: str) -> None:
        square, turn = SQUARE_NAMED.get(word.lower()), self.position.turn
        if square is None:
            self.fail_move(f"{word[:20]!r} is not a square")
        elif turn is None:
            self.fail_move(f"{word.upper()} comes after the end of the game")
        elif not self.position.flips(square):
            why = "flips nothing" if self.position.owner(square) is None else "is taken"
            self.fail_move(f"{word.upper()} is illegal for {turn.label}: it {why}")
        elif not self.fault:
            self.moves.append(square)
            self.position = self.position.play(square)

    def fail(self, words: str) -> None:
        self.fault = self.fault or words

    def fail_move(self, words: str) -> None:
        self.fail(f"move {len(self.moves) + 1}: {words}")

    def record(self, number: int) -> Record:
        version = self.tags.get(FORMAT_TAG.title(), "")
        if version.isdecimal() and int(version[:9]) > FORMAT_VERSION:
            return Record(b"", self.tags, f"game {number} is from a newer LEVEL 5")
        return Record(bytes(self.moves), self.tags, self.fault and f"game {number}, {self.fault}")
