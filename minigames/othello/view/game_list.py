"""The first page's list of games, each with a tiny picture of its board."""

from collections.abc import Callable, Sequence

from level5.views import (
    Action,
    Box,
    Hint,
    Kit,
    Look,
    Painter,
    Widget,
    draw_paragraph,
    hint,
    palette,
    truncate,
)
from minigames.othello.rules.board import SIDE, Side, squares_in
from minigames.othello.rules.state import Table
from minigames.othello.view import words
from minigames.othello.view.board import COIN_COLOURS
from minigames.othello.view.model import ViewModel
from minigames.othello.view.people import name_colour

_PITCH = 48
_CELL = 5
_STEPS = {Action.UP: -1, Action.DOWN: 1}


class GameList(Widget):
    """Choosing a game names it in the form. `on_confirm` follows a second click, or Enter."""

    def __init__(
        self,
        model: ViewModel,
        box: Box,
        read: Callable[[], Table | None],
        write: Callable[[Table], object],
        on_confirm: Callable[[], object],
    ) -> None:
        super().__init__(box)
        self._model, self._read, self._write, self._on_confirm = model, read, write, on_confirm
        self._first = 0
        self._rows = box.height // _PITCH

    @property
    def _tables(self) -> Sequence[Table]:
        return self._model.state.tables

    def scroll(self, rows: int) -> None:
        self._first = max(0, min(self._first + rows, len(self._tables) - self._rows))

    def choose(self, index: int) -> None:
        self._write(self._tables[index])
        self._first = min(index, max(self._first, index - self._rows + 1))

    def act(self, action: Action, kit: Kit) -> bool:
        chosen = self._read()
        if action is Action.CONFIRM and chosen:
            kit.audio.play("confirm")
            self._on_confirm()
            return True
        index = self._tables.index(chosen) + _STEPS.get(action, 0) if chosen else 0
        if action not in _STEPS or not 0 <= index < len(self._tables):
            return False
        self.choose(index)
        kit.audio.play("move")
        return True

    def click(self, x: float, y: float, kit: Kit) -> None:
        index = self._first + min(self._rows - 1, int(self.box.top - y) // _PITCH)
        if index < len(self._tables):
            self.choose(index)
            kit.audio.play("move")

    def hints(self) -> list[Hint]:
        chosen = self._read()
        return [hint("Observe" if chosen.is_full else "Play", Action.CONFIRM)] if chosen else []

    def draw(self, paint: Painter, look: Look) -> None:
        self.scroll(0)
        chosen, box, total = self._read(), self.box, len(self._tables)
        for row, table in enumerate(self._tables[self._first : self._first + self._rows]):
            line = Box(box.left, box.top - _PITCH * (row + 1), box.width - 6, _PITCH - 1)
            edge = palette.YELLOW if look is Look.FOCUSED else palette.MIST
            paint.panel(*line, fill=palette.DUSK, edge=edge if table is chosen else palette.DUSK)
            _draw_thumbnail(paint, table, line.left + 6, line.top - 4)
            self._draw_words(paint, table, line)
        if total > self._rows:
            length = self._rows * _PITCH
            thumb = max(6, length * self._rows // total)
            drop = (length - thumb) * self._first // (total - self._rows)
            paint.rect(box.right - 4, box.top - length, 3, length, palette.DUSK)
            paint.rect(box.right - 4, box.top - drop - thumb, 3, thumb, palette.MIST)

    def _draw_words(self, paint: Painter, table: Table, line: Box) -> None:
        left, right = line.left + 54, line.right - 9
        paint.text(truncate(table.name, 130), left, line.top - 14, palette.YELLOW)
        state = f"Move {len(table.moves) + 1}" if table.is_running else "Finished"
        state, colour = (state, palette.SILVER) if table.is_full else ("Open", palette.GREEN)
        paint.text(state, right, line.top - 14, colour, align="right")
        paint.text(words.pace(table.pace), right, line.top - 27, palette.MIST, align="right")
        if watching := len(self._model.state.observers(table)):
            paint.text(f"{watching} watching", right, line.top - 39, palette.PINK, align="right")
        for side in Side:
            y = line.top - 27 - 12 * side
            if side >= len(table.players):
                paint.text("Empty chair", left, y, palette.MIST)
                continue
            player, indent = table.players[side], 28 * table.is_full
            if table.is_full:
                paint.sprite("othello_dot", left + 4, y + 3, tint=COIN_COLOURS[side])
                paint.text(str(table.position.score(side)), left + 23, y, align="right")
            draw_paragraph(
                paint, player.name, left + indent, y, 110, name_colour(self._model, player)
            )


def _draw_thumbnail(paint: Painter, table: Table, left: int, top: int) -> None:
    span = SIDE * _CELL
    paint.rect(left - 1, top - span, span + 1, span + 1, palette.MOSS)
    for side in Side:
        for square in squares_in(table.position.coins(side)):
            row, column = divmod(square, SIDE)
            at = left + column * _CELL, top - (row + 1) * _CELL + 1
            paint.rect(*at, _CELL - 1, _CELL - 1, COIN_COLOURS[side])
