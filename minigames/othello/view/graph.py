"""The review's graph: who was ahead after each move, Black upwards and White downwards."""

import math
from collections.abc import Callable, Sequence

from level5.views import Action, Box, Hint, Kit, Look, Painter, Widget, hint, palette
from minigames.othello.cpu.evaluation import COIN
from minigames.othello.cpu.review import Opinion
from minigames.othello.rules.board import MAX_MOVES, SQUARES, Side
from minigames.othello.view.board import COIN_COLOURS

_BAR = 5
_RULED_LEADS = (4, 16)
_STEPS = {Action.LEFT: -1, Action.RIGHT: 1}
_GROUND = palette.mix(palette.MOSS, palette.TEAL, 0.25)


class Graph(Widget):
    """Heights go by the square root, so that a close game is not a flat line."""

    def __init__(self, box: Box, go_to: Callable[[int], object]) -> None:
        super().__init__(box)
        self.opinions: Sequence[Opinion] = ()
        self.shown = 0
        self.blunder: int | None = None
        """How many moves had been played once the game was lost."""
        self._go_to = go_to
        self._left = box.left + (box.width - _BAR * (MAX_MOVES + 1)) // 2
        self._zero = box.bottom + box.height // 2

    def act(self, action: Action, kit: Kit) -> bool:
        if action in _STEPS:
            self._go_to(self.shown + _STEPS[action])
        elif action is Action.CONFIRM and self.blunder is not None:
            self._go_to(self.blunder)
        else:
            return False
        return True

    def click(self, x: float, y: float, kit: Kit) -> None:
        self.drag(x, kit)

    def drag(self, x: float, kit: Kit) -> None:
        self._go_to(int(x - self._left) // _BAR)

    def hints(self) -> list[Hint]:
        jump = [] if self.blunder is None else [hint("The losing move", Action.CONFIRM)]
        return [hint("Step", *_STEPS), *jump]

    def draw(self, paint: Painter, look: Look) -> None:
        box, zero, width = self.box, self._zero, _BAR * (MAX_MOVES + 1)
        self.draw_frame(paint, look, _GROUND)
        for lead in (0, *_RULED_LEADS, *(-lead for lead in _RULED_LEADS)):
            y = zero + self._height(lead * COIN)
            paint.rect(self._left, y, width, 1, palette.TEAL)
            if lead:
                paint.text(str(abs(lead)), self._left + 3, y + 2, palette.SILVER, alpha=0.7)
        paint.rect(
            self._left + self.shown * _BAR - 1,
            box.bottom + 4,
            _BAR + 1,
            box.height - 8,
            palette.GOLD,
            0.7,
        )
        for moves, opinion in enumerate(self.opinions):
            height = self._height(opinion.lead)
            colour = COIN_COLOURS[Side(height < 0)] if height else palette.MIST
            at = self._left + moves * _BAR, zero + min(0, height)
            paint.rect(*at, _BAR - 1, abs(height) + 1, colour)
        paint.text("Black ahead", box.left + 8, box.top - 14, palette.INK)
        paint.text("White ahead", box.left + 8, box.bottom + 8, palette.WHITE)
        if self.blunder is not None:
            height = self._height(self.opinions[self.blunder].lead)
            x = self._left + self.blunder * _BAR + 2
            paint.sprite("cross", x, zero - math.copysign(12, height))

    def _height(self, lead: int) -> int:
        reach = self.box.height // 2 - 7
        return round(math.copysign(reach * math.sqrt(abs(lead) / COIN / SQUARES), lead))
