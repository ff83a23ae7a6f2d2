"""A game in hindsight: who stood better after each move, and which move lost it."""

from collections.abc import Sequence
from typing import NamedTuple

from minigames.othello.cpu.evaluation import COIN
from minigames.othello.cpu.levels import Strength, judge
from minigames.othello.rules.board import SQUARES, Position, Side, final_margin, history

REVIEWER = Strength("Reviewer", 4, 0, 12, 150_000)
WITHIN_REACH = 4 * COIN
"""An estimate of being this far behind is too rough to call a game lost."""


class Opinion(NamedTuple):
    lead: int
    """Black's at the end, with best play from here, in `COIN`s."""
    best: int | None
    is_exact: bool

    def lead_of(self, side: Side) -> int:
        return -self.lead if side else self.lead

    def is_lost_for(self, side: Side) -> bool:
        return self.lead_of(side) < (0 if self.is_exact else -WITHIN_REACH)


def assess(position: Position) -> Opinion:
    if position.turn is None:
        return Opinion(final_margin(position.black, position.white) * COIN, None, is_exact=True)
    square, value, is_exact = judge(position, REVIEWER)
    lead = max(-SQUARES * COIN, min(SQUARES * COIN, value))
    return Opinion(-lead if position.turn else lead, square, is_exact)


def losing_move(moves: bytes, opinions: Sequence[Opinion], loser: Side) -> int | None:
    """The index of the move after which the loser never had a chance again.

    There is none if the game was not lost on the board. Where a loss only came into sight during
    the winner's turn, the blame goes to the loser's costliest slip before that.
    """
    if not opinions[-1].is_lost_for(loser):
        return None
    last_chance = max((n for n, o in enumerate(opinions) if not o.is_lost_for(loser)), default=0)
    costs = {
        index: opinions[index].lead_of(loser) - opinions[index + 1].lead_of(loser)
        for index, before in enumerate(history(moves)[:-1])
        if before.turn is loser and moves[index] != opinions[index].best
    }
    if last_chance in costs:
        return last_chance
    earlier = [index for index in costs if index < last_chance]
    return max(earlier[-3:] or costs, key=costs.__getitem__, default=None)
