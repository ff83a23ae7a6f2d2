"""The row of buttons that walks through a game's moves, for the mouse."""

from collections.abc import Callable
from functools import partial

from level5.views import Box, Button, Painter, palette
from minigames.othello.rules.board import MAX_MOVES

_WIDTH = 24


class Stepper:
    def __init__(self, box: Box, step: Callable[[int], object]) -> None:
        self._box = box
        self.buttons = [
            Button(box._replace(left=left, width=_WIDTH), label, partial(step, moves), sound="move")
            for label, moves, left in (
                ("«", -MAX_MOVES, box.left),
                ("←", -1, box.left + _WIDTH + 1),
                ("→", 1, box.right - 2 * _WIDTH - 1),
                ("»", MAX_MOVES, box.right - _WIDTH),
            )
        ]
        for button in self.buttons:
            button.takes_focus = False
        self._shown = self._played = 0

    def show(self, shown: int, played: int) -> None:
        self._shown, self._played = shown, played
        for number, button in enumerate(self.buttons):
            button.is_enabled = shown > 0 if number < 2 else shown < played

    def draw(self, paint: Painter) -> None:
        colour = palette.GOLD if self._shown < self._played else palette.SILVER
        words = f"Move {self._shown}/{self._played}"
        paint.text(words, self._box.middle, self._box.baseline(), colour, align="centre")
