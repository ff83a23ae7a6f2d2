"""Thinks about one table's moves in the background, and offers each once it is due."""

from concurrent.futures import Executor
from functools import partial

from level5.party import Dice
from minigames.othello.cpu.background_job import BackgroundJob
from minigames.othello.cpu.levels import choose
from minigames.othello.rules.board import passer
from minigames.othello.rules.commands import Place
from minigames.othello.rules.state import State, Table

PAUSE_TICKS = 30
"""No move comes sooner, so that the last one's coins have turned."""
LONG_PAUSE_TICKS = 110
"""After a pass, for the news to be read. And in a cup, so that two CPUs do not finish early."""


class Mover:
    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed)
        self._question: tuple[int, int, bytes] | None = None
        self._answer: BackgroundJob[int] | None = None
        self._ticks_to_wait = 0

    def poll(self, state: State, table: Table, level: int, thinker: Executor) -> Place | None:
        """Call it on each tick on which a CPU is to move at the table."""
        question = table.number, table.turn, table.moves
        if question != self._question or not self._answer:
            self._question = question
            self._answer = BackgroundJob(
                thinker, partial(choose, table.position, level, self._dice.roll())
            )
            is_slow = state.is_cup or passer(table.moves) is not None
            self._ticks_to_wait = LONG_PAUSE_TICKS if is_slow else PAUSE_TICKS
        self._ticks_to_wait -= 1
        if self._ticks_to_wait > 0 or (square := self._answer.poll()) is None:
            return None
        return Place(table.number, table.turn, square)
