"""How good a position looks: a sum of learnt weights, one for each thing seen in it.

What is seen is the contents of some lines and corners, how many moves each side has, and how many
empty squares touch each side's coins. `python -m scripts.othello_training` learns the weights
from games against itself.

Python's integers are as quick at 144 bits as at 64, so both sides are examined in one: the
mover's coins lie in the low bits, and the other's `_APART` bits higher.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import count

from minigames.othello.rules.board import (
    FULL,
    NOT_SIDE_COLUMNS,
    SIDE,
    SQUARE_NAMED,
    SQUARES,
    legal_moves,
)

COIN = 32
"""The value of leading by one coin at the end."""
STAGES = 4
WEIGHTS_FILE = "weights.txt"
WEIGHTS_HEADING = "othello weights, format 1"

_PATTERNS = (
    "a1 b1 c1 d1 e1 f1 g1 h1",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "b3 c3 d3 e3 f3 g3",
    "b4 c4 d4 e4 f4 g4",
    "a1 b1 c1 a2 b2 c2 a3 b3",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "c1 d2 e3 f4 g5 h6",
)
_APART = 80
_BOTH = 1 | 1 << _APART
_BOARDS = FULL * _BOTH
_INNER = NOT_SIDE_COLUMNS * _BOTH
_NOT_A, _NOT_H = 0xFEFEFEFEFEFEFEFE * _BOTH, 0x7F7F7F7F7F7F7F7F * _BOTH
_COINS, _OWN_MOVES, _OTHER_MOVES, _OWN_FRONT, _OTHER_FRONT, _FIRST_PATTERN = (
    (SQUARES + 1) * block for block in range(6)
)


def stage_of(own: int, other: int) -> int:
    return min(STAGES - 1, max(0, ((own | other).bit_count() - 8) // 12))


def features(own: int, other: int) -> list[int]:
    """The numbers of the weights that apply, with `own` to move."""
    both, swapped = own | other << _APART, other | own << _APART
    moves = legal_moves(both, swapped, _BOARDS, _INNER)
    near = both | both << 1 & _NOT_A | both >> 1 & _NOT_H
    front = (near | near << SIDE | near >> SIDE) & (_BOARDS ^ both ^ swapped)
    seen = [numbers[both & mask] for mask, numbers in _lookups()]
    seen += (
        _COINS + both.bit_count(),
        _OWN_MOVES + (moves & FULL).bit_count(),
        _OTHER_MOVES + (moves >> _APART).bit_count(),
        _OWN_FRONT + (front & FULL).bit_count(),
        _OTHER_FRONT + (front >> _APART).bit_count(),
    )
    return seen


def evaluate(own: int, other: int) -> int:
    """The final lead that the side to move can expect, in `COIN`s."""
    if not own:  # Too rare in training for the weights to know it.
        return -SQUARES * COIN
    return sum(map(_weights()[stage_of(own, other)].__getitem__, features(own, other)))


def feature_count() -> int:
    return 1 + max(max(numbers.values()) for _, numbers in _lookups())


@cache
def _weights() -> list[list[int]]:
    heading, *stages = (files(__package__) / WEIGHTS_FILE).read_text("ascii").split("\n\n")
    if heading != WEIGHTS_HEADING:
        raise ValueError(f"{WEIGHTS_FILE} does not start with {WEIGHTS_HEADING!r}")
    return [list(map(int, stage.split())) for stage in stages]


@cache
def _lookups() -> list[tuple[int, dict[int, int]]]:
    """For each place where a pattern lies: its squares, and the feature for each content."""
    lookups, fresh = [], count(_FIRST_PATTERN)
    for pattern in _PATTERNS:
        places: dict[int, dict[int, int]] = {}
        for squares in _reflections([SQUARE_NAMED[name] for name in pattern.split()]):
            codes = places.setdefault(sum(_BOTH << square for square in squares), {})
            for code, content in enumerate(_contents(squares)):
                codes.setdefault(content, code)
                if code < codes[content]:  # A content and its mirror image share a weight.
                    codes[content] = code
        numbers = dict(zip(sorted(set(codes.values())), fresh, strict=False))
        lookups += [
            (mask, {content: numbers[code] for content, code in codes.items()})
            for mask, codes in places.items()
        ]
    return lookups


def _reflections(squares: Sequence[int]) -> Iterator[list[int]]:
    for turned in (squares, [square % SIDE * SIDE + square // SIDE for square in squares]):
        for mirror in (0o00, 0o07, 0o70, 0o77):
            yield [square ^ mirror for square in turned]


def _contents(squares: Sequence[int]) -> list[int]:
    contents = [0]
    for square in squares:
        coins = 0, 1 << square, 1 << square + _APART
        contents = [content | coin for content in contents for coin in coins]
    return contents
