"""The five strengths of CPU player, and how each chooses a move."""

from contextlib import suppress
from typing import NamedTuple

from level5.party import Dice
from minigames.othello.cpu.budget import Budget, ExhaustedError
from minigames.othello.cpu.endgame import Solver
from minigames.othello.cpu.evaluation import COIN
from minigames.othello.cpu.search import Search, Verdict
from minigames.othello.rules.board import SQUARES, Position, position_after, squares_in

_SEARCH_SHARE_BEFORE_SOLVING = 5
"""One part in so many finds a move to fall back on, should the solver run out."""


class Strength(NamedTuple):
    name: str
    depth: int
    whim: int
    """Each move seems up to this much better than it is."""
    solves_from: int
    """With this many empty squares or fewer, it looks for perfect play."""
    nodes: int


LEVELS = {
    1: Strength("Beginner", 1, 200 * COIN, 0, 1_000),
    2: Strength("Casual", 1, 20 * COIN, 0, 1_000),
    3: Strength("Keen", 2, 8 * COIN, 6, 5_000),
    4: Strength("Strong", 4, 2 * COIN, 10, 25_000),
    5: Strength("Master", SQUARES, COIN // 4, 14, 100_000),
}
TOP_LEVEL = max(LEVELS)


def choose(position: Position, level: int, seed: int = 0) -> int:
    """The same arguments give the same square on every machine. There must be a legal move."""
    first, *others = squares_in(position.legal_moves)
    return judge(position, LEVELS[level], seed).square if others else first


def play_to_end(moves: bytes, level: int, seed: int) -> bytes:
    """The moves that finish a game, with the CPU on both sides."""
    dice, rest = Dice(seed), b""
    while (position := position_after(moves + rest)).turn is not None:
        rest += bytes([choose(position, level, dice.roll())])
    return rest


def judge(position: Position, strength: Strength, seed: int = 0) -> Verdict:
    own, other = position.sides
    dice = Dice(seed)
    whims = {square: dice.between(0, strength.whim) for square in squares_in(position.legal_moves)}
    solves = SQUARES - (own | other).bit_count() <= strength.solves_from
    share = strength.nodes // _SEARCH_SHARE_BEFORE_SOLVING if solves else strength.nodes
    budget = Budget(share)
    verdicts = Search(budget).deepen(own, other, strength.depth, whims)
    verdict = next(verdicts)
    with suppress(ExhaustedError):
        for better in verdicts:
            verdict = better
    if not solves:
        return verdict
    budget.left += strength.nodes - share
    return _solve(Solver(budget), own, other, verdict)


def _solve(solver: Solver, own: int, other: int, verdict: Verdict) -> Verdict:
    """Who wins is far cheaper to learn than by how much, so that comes first."""
    with suppress(ExhaustedError):
        margin, square = solver.best(own, other, -1, 1, verdict.square)
        if margin > 0:
            verdict = Verdict(square, max(verdict.value, margin * COIN))
            margin, square = solver.best(own, other, margin - 1, SQUARES, square)
        elif margin < 0:
            verdict = Verdict(verdict.square, min(verdict.value, margin * COIN))
            margin, square = solver.best(own, other, -SQUARES - 1, margin + 1, verdict.square)
        return Verdict(square, margin * COIN, is_exact=True)
    return verdict
