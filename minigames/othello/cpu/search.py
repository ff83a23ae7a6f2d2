"""Looking ahead in the middle of a game: principal variation search, one move deeper at a time."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from minigames.othello.cpu.budget import Budget
from minigames.othello.cpu.evaluation import COIN, evaluate
from minigames.othello.rules.board import SQUARES, final_margin, flips, legal_moves, squares_in

WON = 100 * COIN
"""Added to the margin of a finished game: a sure win is worth more than any hope."""
EVALUATION_NODES = 3
"""What one evaluation costs, in the solver's nodes."""

_INFINITY = 2 * WON
_SORTED_FROM_DEPTH = 2
_MARGINS = (0, 5 * COIN, 6 * COIN, 8 * COIN, 9 * COIN, 12 * COIN)
"""By depth: a side that seems this far beyond the window is not searched further."""

_Child: TypeAlias = tuple[int, int, int, int]
"""A move's first impression for the opponent, its square, and the two sides after it."""


class Verdict(NamedTuple):
    square: int
    value: int
    """For the side to move, in `COIN`s."""
    is_exact: bool = False


class Search:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._children: dict[tuple[int, int], list[_Child]] = {}
        """Best first, as far as is known. Each deeper pass starts from the last one's order."""
        self._bounds: dict[tuple[int, int, int], tuple[int, int]] = {}

    def deepen(
        self, own: int, other: int, max_depth: int, whims: Mapping[int, int]
    ) -> Iterator[Verdict]:
        """Ever better verdicts, until the budget raises. `whims` are added to moves' values."""
        children = self._expand(own, other)
        yield Verdict(children[0][1], -children[0][0])
        for depth in range(1, min(max_depth, SQUARES - (own | other).bit_count()) + 1):
            best = -_INFINITY
            for child in children.copy():
                whim = whims.get(child[1], 0)
                value = self._try(child, depth, best - whim, _INFINITY, best == -_INFINITY)
                if value + whim > best:
                    best = value + whim
                    _promote(children, child)
                    yield Verdict(child[1], value)

    def _try(self, child: _Child, depth: int, alpha: int, beta: int, is_first: bool) -> int:
        look, _, mover, waiter = child
        if depth == 1:
            return -look
        if not is_first and beta - alpha > 1:
            value = -self._value(mover, waiter, look, depth - 1, -alpha - 1, -alpha)
            if not alpha < value < beta:
                return value
        return -self._value(mover, waiter, look, depth - 1, -beta, -alpha)

    def _value(self, own: int, other: int, look: int, depth: int, alpha: int, beta: int) -> int:
        if beta - alpha == 1 and depth < len(_MARGINS) and abs(alpha) < WON:
            if look - _MARGINS[depth] >= beta:
                return beta
            if look + _MARGINS[depth] <= alpha:
                return alpha
        least, most = self._bounds.get((own, other, depth), (-_INFINITY, _INFINITY))
        if least >= beta or least == most:
            return least
        if most <= alpha:
            return most
        if depth < _SORTED_FROM_DEPTH and (own, other) not in self._children:
            best = self._glance(own, other, beta)
        else:
            best, children = -_INFINITY, self._expand(own, other)
            for child in children.copy():
                value = self._try(child, depth, max(alpha, best), beta, best == -_INFINITY)
                if value > best:
                    best = value
                    if best > alpha:
                        _promote(children, child)
                    if best >= beta:
                        break
        if best == -_INFINITY:
            best = self._pass(own, other, look, depth, alpha, beta)
        bounds = best if best > alpha else least, best if best < beta else most
        self._bounds[own, other, depth] = bounds
        return best

    def _pass(self, own: int, other: int, look: int, depth: int, alpha: int, beta: int) -> int:
        if legal_moves(other, own):
            return -self._value(other, own, -look, depth, -beta, -alpha)
        margin = final_margin(own, other)
        return margin * COIN + WON * ((margin > 0) - (margin < 0))

    def _glance(self, own: int, other: int, beta: int) -> int:
        """One move ahead, stopping at the first that is good enough."""
        best, looks = -_INFINITY, 0
        for square in squares_in(legal_moves(own, other)):
            flipped, looks = flips(own, other, square), looks + 1
            best = max(best, -evaluate(other ^ flipped, own | flipped | 1 << square))
            if best >= beta:
                break
        self._budget.spend(EVALUATION_NODES * looks + 2)
        return best

    def _expand(self, own: int, other: int) -> list[_Child]:
        if (children := self._children.get((own, other))) is None:
            children = self._children[own, other] = []
            for square in squares_in(legal_moves(own, other)):
                flipped = flips(own, other, square)
                mover, waiter = other ^ flipped, own | flipped | 1 << square
                children.append((evaluate(mover, waiter), square, mover, waiter))
            children.sort()
        self._budget.spend(EVALUATION_NODES * len(children) + 1)
        return children


def _promote(children: list[_Child], child: _Child) -> None:
    children.remove(child)
    children.insert(0, child)
