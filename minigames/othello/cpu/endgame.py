"""The exact value of a position, by playing out every line that matters."""

from collections.abc import Sequence

from minigames.othello.cpu.budget import Budget
from minigames.othello.rules.board import (
    FULL,
    SQUARES,
    final_margin,
    flips,
    legal_moves,
    squares_in,
)

_FEW_EMPTIES = 5
"""From here on, ordering the moves costs more than it saves."""
_CORNERS = 0x8100000000000081
_QUARTERS = (0x0F0F0F0F, 0xF0F0F0F0, 0x0F0F0F0F << 32, 0xF0F0F0F0 << 32)


class Solver:
    """Values are final margins for the side to move: exact inside the window, else bounds."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._known: dict[tuple[int, int], tuple[int, int, int]] = {}
        """The least and the most that a position is worth, and its best move so far."""

    def best(
        self, own: int, other: int, alpha: int = -SQUARES, beta: int = SQUARES, first: int = -1
    ) -> tuple[int, int]:
        """The value and the move, for a side that has one. `first` is tried first."""
        best, choice = -SQUARES - 1, first
        for square, mover, waiter in self._ordered(own, other, first):
            floor = max(alpha, best)
            is_first = best < -SQUARES
            value = floor if is_first else -self.value(mover, waiter, -floor - 1, -floor)
            if is_first or floor < value < beta:
                value = -self.value(mover, waiter, -beta, -value)
            if value > best:
                best, choice = value, square
                if best >= beta:
                    break
        return best, choice

    def value(self, own: int, other: int, alpha: int = -SQUARES, beta: int = SQUARES) -> int:
        empty = FULL ^ own ^ other
        if empty.bit_count() <= _FEW_EMPTIES:
            odd = sum(
                [empty & quarter for quarter in _QUARTERS if (empty & quarter).bit_count() & 1]
            )
            squares = [*squares_in(odd), *squares_in(empty ^ odd)]
            return self._finish(own, other, alpha, beta, squares)
        least, most, first = self._known.get((own, other), (-SQUARES, SQUARES, -1))
        if least >= beta or least == most:
            return least
        if most <= alpha:
            return most
        alpha, beta = max(alpha, least), min(beta, most)
        value, square = self.best(own, other, alpha, beta, first)
        if square < 0:
            is_over = not legal_moves(other, own)
            return final_margin(own, other) if is_over else -self.value(other, own, -beta, -alpha)
        bounds = value if value > alpha else least, value if value < beta else most
        self._known[own, other] = *bounds, square
        return value

    def _ordered(self, own: int, other: int, first: int) -> list[tuple[int, int, int]]:
        """Moves that leave the fewest replies come first: their trees are the smallest."""
        children = []
        for square in squares_in(legal_moves(own, other)):
            flipped = flips(own, other, square)
            mover, waiter = other ^ flipped, own | flipped | 1 << square
            replies = legal_moves(mover, waiter)
            freedom = replies.bit_count() + (replies & _CORNERS).bit_count()
            rank = -2 if square == first else 2 * freedom - (_CORNERS >> square & 1)
            children.append((rank, square, mover, waiter))
        self._budget.spend(2 * len(children) + 1)
        return [child[1:] for child in sorted(children)]

    def _finish(self, own: int, other: int, alpha: int, beta: int, squares: Sequence[int]) -> int:
        self._budget.left -= 1
        best = -SQUARES - 1
        for square in squares:
            if flipped := flips(own, other, square):
                mover, waiter = other ^ flipped, own | flipped | 1 << square
                if rest := [empty for empty in squares if empty != square]:
                    value = -self._finish(mover, waiter, -beta, -max(alpha, best), rest)
                else:
                    value = 2 * waiter.bit_count() - SQUARES
                if value >= beta:
                    return value
                if value > best:
                    best = value
        if best >= -SQUARES:
            return best
        for square in squares:
            if flips(other, own, square):
                return -self._finish(other, own, -beta, -alpha, squares)
        return final_margin(own, other)
