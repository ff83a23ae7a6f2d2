"""Two or three boards side by side, for a sofa whose people were paired at several tables."""

from collections.abc import Sequence

from level5.views import (
    WIDTH,
    Action,
    Box,
    Device,
    Hint,
    Look,
    Painter,
    Press,
    draw_backdrop,
    draw_key,
    draw_paragraph,
    palette,
    truncate,
)
from minigames.othello.rules.board import Side
from minigames.othello.rules.state import Table, Timing
from minigames.othello.view import words
from minigames.othello.view.board import SMALL, draw_chip
from minigames.othello.view.feedback import Feedback
from minigames.othello.view.model import ViewModel
from minigames.othello.view.page import Page
from minigames.othello.view.people import draw_player, name_colour, shown_players
from minigames.othello.view.playing import DIRECTIONS, PlayingBoard
from minigames.othello.view.review import ReviewOpener

_CHAT = Box(14, 21, WIDTH - 28, 56)
_BOARD_BOTTOM = 79
_GAP = 6
_TIME_WIDTH = 62


class SofaPage(Page):
    """Its chat is the last table's: only that one can have an opponent elsewhere."""

    def __init__(self, model: ViewModel, opener: ReviewOpener, tables: Sequence[Table]) -> None:
        super().__init__(model, opener, _CHAT, tables[-1])
        pitch = SMALL.span + _GAP
        left = (WIDTH + _GAP - pitch * len(tables)) // 2
        self.boards = [
            PlayingBoard(model, table, left + n * pitch, _BOARD_BOTTOM, SMALL)
            for n, table in enumerate(tables)
        ]
        """The one that has waited longest for a move comes first."""
        self._feedbacks = [Feedback(model, board) for board in self.boards]
        self._pointed_at: PlayingBoard | None = None
        self.rows = [[self.chat.field]]

    def press(self, press: Press) -> bool:
        if self.is_chatting or press.action not in (Action.CONFIRM, *DIRECTIONS):
            return super().press(press)
        self._pointed_at = None
        if board := self._board_of(press.device):
            board.act(press.action, self.kit)
        return True

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        self._pointed_at = next((board for board in self.boards if board.box.contains(x, y)), None)
        if self._pointed_at:
            self._pointed_at.point(x, y)

    def click(self, x: float, y: float) -> None:
        super().click(x, y)
        if self._pointed_at:
            self._pointed_at.click(x, y, self.kit)

    def update(self, seconds: float) -> None:
        for board in self.boards.copy():
            table = self.model.state.table(board.table.number) or board.table
            if table.turn != board.table.turn:
                self.boards.remove(board)
                self.boards.append(board)
            board.update(table, seconds)
        for feedback in self._feedbacks:
            feedback.update(seconds)
        super().update(seconds)

    def hints(self) -> list[Hint]:
        live = next((board for board in self.boards if board.is_live), None)
        return self.chat_hints() if self.is_chatting else live.hints() if live else []

    def draw(self, paint: Painter) -> None:
        draw_backdrop(paint)
        aimed = {self._pointed_at, *map(self._board_of, self.model.scene.drivers)}
        for board in self.boards:
            self._draw_heading(paint, board)
            board.draw(paint, Look.FOCUSED if board in aimed else Look.PLAIN)
        for feedback in self._feedbacks:
            feedback.draw(paint)
        super().draw(paint)

    def _board_of(self, device: Device) -> PlayingBoard | None:
        """Where its own player is to move, or else someone who has no device."""
        drivers = self.model.scene.drivers
        is_passed_around = len(set(drivers.values())) < 2
        seat = None if is_passed_around else drivers.get(device)
        seats = {
            board: board.table.players[side].seat
            for board in self.boards
            if (side := board.mover) is not None and board.takes(device)
        }
        return min(seats, key=lambda board: seats[board] != seat, default=None)

    def _draw_heading(self, paint: Painter, playing: PlayingBoard) -> None:
        model, table, box = self.model, playing.table, playing.box
        card = Box(box.left, box.top + 23, box.width, 56)
        paint.panel(*card)
        for side, player in zip(Side, shown_players(table), strict=False):
            feet = card.right - 19 if side else card.left + 19, card.bottom + 8
            y = card.top - 19 - 24 * side
            draw_player(paint, model, table, side, feet, 1)
            draw_chip(paint, side, card.left + 46, y + 3)
            paint.text(truncate(player.name, 90), card.left + 60, y, name_colour(model, player))
            score = str(playing.board.position.score(side))
            paint.text(score, card.right - 35, y, align="right")
        self._draw_banner(paint, playing)

    def _draw_banner(self, paint: Painter, playing: PlayingBoard) -> None:
        table, box = playing.table, Box(playing.box.left, playing.box.top, playing.box.width)
        paint.panel(*box, fill=palette.INK)
        width, y, clocks = box.width - 16, box.baseline(), table.clocks
        if (side := table.to_move) is not None and table.pace.timing is not Timing.NONE:
            time, colour = words.clock(clocks.sides[side]), words.time_colour(clocks.sides[side])
            if table.pace.timing is Timing.TIMER:
                time = f"{words.seconds(clocks.move)} s · {words.clock(clocks.game)}"
                colour = words.time_colour(min(clocks.move, clocks.game), words.HURRY_SECONDS)
            paint.text(time, box.right - 8, y, colour, align="right")
            width -= _TIME_WIDTH
        left = box.left + 8
        if key := self._key_to_place(playing):
            step = draw_key(paint, key, left, y) + 4
            left, width = left + step, width - step
        text, colour = words.status(self.model, table, width)
        if playing.remark:
            text, colour = playing.remark, palette.RED
        draw_paragraph(paint, text, left, y, width, colour)

    def _key_to_place(self, playing: PlayingBoard) -> str:
        """The bar along the bottom has room for one player's keys, and several are to move."""
        drivers = self.model.scene.drivers
        if (side := playing.mover) is None or playing.remark or len(set(drivers.values())) < 2:
            return ""
        seat = playing.table.players[side].seat
        device = next((device for device, driven in drivers.items() if driven == seat), None)
        return "" if device is None else self.kit.controls.prompt(Action.CONFIRM, device)
