"""The board, as two sets of 64 bits. Square 0 is a1, at the top left, and square 7 is h1."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

SIDE = 8
SQUARES = SIDE * SIDE
FULL = (1 << SQUARES) - 1
MAX_MOVES = SQUARES - 4
COLUMNS = "abcdefgh"

NOT_SIDE_COLUMNS = 0x7E7E7E7E7E7E7E7E
"""A run of coins that stays within these cannot wrap around the board."""


class Side(IntEnum):
    BLACK = 0
    WHITE = 1

    @property
    def other(self) -> "Side":
        return Side(1 - self)

    @property
    def label(self) -> str:
        return self.name.title()


def square_name(square: int) -> str:
    row, column = divmod(square, SIDE)
    return f"{COLUMNS[column]}{row + 1}"


SQUARE_NAMED = {square_name(square): square for square in range(SQUARES)}


def squares_in(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def legal_moves(own: int, other: int, board: int = FULL, inner: int = NOT_SIDE_COLUMNS) -> int:
    """With a wider `board` and `inner`, it serves several boards that lie side by side."""
    across = other & inner
    moves = 0
    for step, prey in ((1, across), (7, across), (9, across), (8, other)):
        pairs, leap = prey & prey << step, 2 * step
        run = prey & own << step
        run |= prey & run << step
        run |= pairs & run << leap
        moves |= (run | pairs & run << leap) << step
        pairs >>= step
        run = prey & own >> step
        run |= prey & run >> step
        run |= pairs & run >> leap
        moves |= (run | pairs & run >> leap) >> step
    return moves & (board ^ own ^ other)


def _rays(square: int, directions: Iterable[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    """For each direction with room for a flip: the neighbour, and all squares that way."""
    row, column = divmod(square, SIDE)
    lines = (
        [
            1 << (row + down * far) * SIDE + column + right * far
            for far in range(1, SIDE)
            if 0 <= row + down * far < SIDE and 0 <= column + right * far < SIDE
        ]
        for down, right in directions
    )
    return tuple((line[0], sum(line)) for line in lines if len(line) > 1)


_RISING_RAYS = [_rays(square, ((0, 1), (1, -1), (1, 0), (1, 1))) for square in range(SQUARES)]
_FALLING_RAYS = [_rays(square, ((0, -1), (-1, 1), (-1, 0), (-1, -1))) for square in range(SQUARES)]


def flips(own: int, other: int, square: int) -> int:
    """The coins that a move on an empty square turns over. With none, it is no move."""
    flipped = 0
    for neighbour, ray in _RISING_RAYS[square]:
        if neighbour & other:
            stops = ray ^ ray & other
            if (first := stops & -stops) & own:
                flipped |= ray & first - 1
    for neighbour, ray in _FALLING_RAYS[square]:
        if neighbour & other:
            past = (ray ^ ray & other).bit_length()
            if past and own >> past - 1 & 1:
                flipped |= ray >> past << past
    return flipped


def final_margin(own: int, other: int) -> int:
    """By how much a finished game is won, with the empty squares given to the winner."""
    ours, theirs = own.bit_count(), other.bit_count()
    if ours == theirs:
        return 0
    return SQUARES - 2 * theirs if ours > theirs else 2 * ours - SQUARES


class Position(NamedTuple):
    """`turn` is None once neither side can move. A side with no move has already passed."""

    black: int
    white: int
    turn: Side | None

    def coins(self, side: Side) -> int:
        return self.white if side else self.black

    def score(self, side: Side) -> int:
        return self.coins(side).bit_count()

    def owner(self, square: int) -> Side | None:
        return next((side for side in Side if self.coins(side) >> square & 1), None)

    @property
    def sides(self) -> tuple[int, int]:
        """The coins of whoever is to move, then the others."""
        return (self.white, self.black) if self.turn else (self.black, self.white)

    @property
    def legal_moves(self) -> int:
        return legal_moves(*self.sides)

    @property
    def leader(self) -> Side | None:
        lead = self.score(Side.BLACK) - self.score(Side.WHITE)
        return None if lead == 0 else Side(lead < 0)

    @property
    def final_score(self) -> tuple[int, int]:
        """As tournaments record it: empty squares go to the winner, and are split in a draw."""
        margin = final_margin(self.black, self.white)
        return (SQUARES + margin) // 2, (SQUARES - margin) // 2

    def flips(self, square: int) -> int:
        is_taken = (self.black | self.white) >> square & 1
        return 0 if is_taken else flips(*self.sides, square)

    def play(self, square: int) -> "Position":
        """Raises `ValueError` if the move is not legal."""
        if self.turn is None or not (flipped := self.flips(square)):
            raise ValueError(f"{square_name(square)} is not a legal move")
        own, other = self.sides
        own, other = own | flipped | 1 << square, other ^ flipped
        turn: Side | None = self.turn.other
        if not legal_moves(other, own):
            turn = self.turn if legal_moves(own, other) else None
        return Position(other, own, turn) if self.turn else Position(own, other, turn)


START = Position(
    1 << SQUARE_NAMED["d5"] | 1 << SQUARE_NAMED["e4"],
    1 << SQUARE_NAMED["d4"] | 1 << SQUARE_NAMED["e5"],
    Side.BLACK,
)


@lru_cache(maxsize=1024)
def history(moves: bytes) -> tuple[Position, ...]:
    """The start, then the position after each move. Raises `ValueError` at an illegal one."""
    if not moves:
        return (START,)
    if len(moves) > MAX_MOVES or moves[-1] >= SQUARES:
        raise ValueError("these are not the moves of a game")
    before = history(moves[:-1])
    return (*before, before[-1].play(moves[-1]))


def position_after(moves: bytes) -> Position:
    return history(moves)[-1]


def passer(moves: bytes) -> Side | None:
    """Who had to pass after the last of these moves."""
    *_, before, after = START, *history(moves)
    return (
        after.turn.other if moves and after.turn is not None and after.turn is before.turn else None
    )
