"""One game under review: the opinions gathered so far, and what they come to in words."""

import re
from concurrent.futures import Executor
from functools import partial

from minigames.othello.cpu.background_job import BackgroundJob
from minigames.othello.cpu.evaluation import COIN
from minigames.othello.cpu.review import Opinion, assess, losing_move
from minigames.othello.records.record import Record
from minigames.othello.rules.board import Side, history, square_name

SLIP = 2 * COIN
"""A move that seems to cost less is not worth a remark."""


class Analysis:
    """It asks about one position at a time, so that a CPU player never queues behind it."""

    def __init__(self, record: Record, thinker: Executor) -> None:
        self.record, self._thinker = record, thinker
        self.opinions: list[Opinion] = []
        self.blunder: int | None = None
        """The index of the move that lost the game."""
        self._positions = history(record.moves)
        self._job: BackgroundJob[Opinion] | None = None

    @property
    def is_done(self) -> bool:
        return len(self.opinions) == len(self._positions)

    @property
    def loser(self) -> Side | None:
        """By the board; of a game that stopped early, by its result, or else by how it stood."""
        if self.record.position.turn is None:
            leader = self.record.position.leader
            return None if leader is None else leader.other
        result = re.fullmatch(r"(\d{1,2})\W+(\d{1,2})", self.record.tags.get("Result", ""))
        if result and not self.record.fault:
            black, white = map(int, result.groups())
            return None if black == white else Side(black > white)
        return next((side for side in Side if self.opinions[-1].is_lost_for(side)), None)

    def update(self) -> None:
        if self._job and (opinion := self._job.poll()) is not None:
            self.opinions.append(opinion)
            self._job = None
            if self.is_done and (loser := self.loser) is not None:
                self.blunder = losing_move(self.record.moves, self.opinions, loser)
        if not (self._job or self.is_done):
            work = partial(assess, self._positions[len(self.opinions)])
            self._job = BackgroundJob(self._thinker, work)

    def better_than(self, index: int) -> int | None:
        """The square that should have been played instead of a move, if that is known."""
        if not 0 <= index < len(self.opinions) - 1:
            return None
        side, (before, after) = self._mover(index), self.opinions[index : index + 2]
        is_slip = index == self.blunder or before.lead_of(side) - after.lead_of(side) >= SLIP
        return before.best if is_slip and before.best != self.record.moves[index] else None

    def verdict(self) -> str:
        if not self.is_done:
            return f"Thinking… {100 * len(self.opinions) // len(self._positions)}%"
        if self.blunder is not None:
            name = self.record.player(self._mover(self.blunder))
            square = square_name(self.record.moves[self.blunder])
            return f"Move {self.blunder + 1}, {square}, lost the game for {name}."
        if (loser := self.loser) is not None:
            return f"No move lost it: {self.record.player(loser)} still had a chance."
        return (
            "A draw: no move lost it." if self.record.position.turn is None else "It is still open."
        )

    def about_move(self, index: int) -> str:
        if index < 0:
            return "The start."
        better = self.better_than(index)
        advice = "" if better is None else f" Better: {square_name(better)}, at the star."
        square = square_name(self.record.moves[index])
        return f"{index + 1}. {self._mover(index).label} plays {square}.{advice}"

    def about_position(self, moves: int) -> str:
        if moves >= len(self.opinions):
            return ""
        opinion = self.opinions[moves]
        coins, leader = round(abs(opinion.lead) / COIN), Side(opinion.lead < 0).label
        if not opinion.is_exact:
            return f"{leader} looks about {coins} ahead." if coins else "It looks even."
        how = "" if self._positions[moves].turn is None else " with perfect play"
        return f"{leader} wins by {coins}{how}." if coins else f"A draw{how}."

    def _mover(self, index: int) -> Side:
        return self._positions[index].turn or Side.BLACK
