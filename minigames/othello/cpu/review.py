"""A game in hindsight: who stood better after each move, and which move lost it."""

from collections.abc import Sequence
from typing import NamedTuple

from minigames.othello.cpu.evaluation import COIN
from minigames.othello.cpu.levels import Strength, judge
from minigames.othello.rules.board import SQUARES, Position, Side, final_margin, history

REVIEWER = Strength("Reviewer", 4, 0, 14, 400_000)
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
    # Every search stops with the same side to move, or the estimates would zigzag.
    depth = REVIEWER.depth + (position.black | position.white).bit_count() % 2
    square, value, is_exact = judge(position, REVIEWER._replace(depth=depth))
    lead = max(-SQUARES * COIN, min(SQUARES * COIN, value))
    return Opinion(-lead if position.turn else lead, square, is_exact)


def losing_move(moves: bytes, opinions: Sequence[Opinion], loser: Side) -> int | None:
    """The index of the loser's last choice that was made while there was still a chance.

    There is none if the game was not lost on the board.
    """
    if not opinions[-1].is_lost_for(loser):
        return None
    last_chance = max((n for n, o in enumerate(opinions) if not o.is_lost_for(loser)), default=0)
    choices = (
        index
        for index, position in enumerate(history(moves)[: last_chance + 1])
        if position.turn is loser and position.legal_moves.bit_count() > 1
    )
    return max(choices, default=None)
