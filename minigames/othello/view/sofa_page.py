"""Two or three boards side by side, for a sofa whose people were paired at several tables."""

from collections.abc import Sequence

from level5.ui import decor, font, palette
from level5.ui.actions import Action
from level5.ui.controls import Device, Press
from level5.ui.hints import Hint
from level5.ui.painter import WIDTH, Painter
from level5.ui.paragraph import draw_paragraph
from level5.ui.widgets import Box, Look
from minigames.othello.rules.board import Side
from minigames.othello.rules.commands import Talk
from minigames.othello.rules.options import Timing
from minigames.othello.rules.state import Table
from minigames.othello.view import words
from minigames.othello.view.board import SMALL, draw_coin
from minigames.othello.view.desk import Desk
from minigames.othello.view.feed import Feed
from minigames.othello.view.herald import Herald
from minigames.othello.view.library import Library
from minigames.othello.view.page import Page
from minigames.othello.view.people import draw_player, name_colour, shown_players
from minigames.othello.view.playing import DIRECTIONS, PlayingBoard

_CHAT = Box(14, 21, WIDTH - 28, 56)
_BOARD_BOTTOM = 79
_GAP = 6


class SofaPage(Page):
    """Its chat is the last table's: only that one can have an opponent elsewhere."""

    def __init__(self, desk: Desk, library: Library, tables: Sequence[Table]) -> None:
        super().__init__(desk, library, _CHAT, lambda text: desk.send(Talk(text)))
        pitch = SMALL.span + _GAP
        left = (WIDTH + _GAP - pitch * len(tables)) // 2
        self.boards = [
            PlayingBoard(desk, table, left + n * pitch, _BOARD_BOTTOM, SMALL)
            for n, table in enumerate(tables)
        ]
        """The one that has waited longest for a move comes first."""
        self._heralds = [Herald(desk, board) for board in self.boards]
        self._feed = Feed(desk, tables[-1].number)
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
            table = self.desk.hall.table(board.table.number) or board.table
            if table.turn != board.table.turn:
                self.boards.remove(board)
                self.boards.append(board)
            board.update(table, seconds)
        for herald in self._heralds:
            herald.update(seconds)
        self.chat.show(self._feed.update())
        super().update(seconds)

    def hints(self) -> list[Hint]:
        live = next((board for board in self.boards if board.is_live), None)
        return self.chat_hints() if self.is_chatting else live.hints() if live else []

    def draw(self, paint: Painter) -> None:
        decor.draw_backdrop(paint)
        aimed = {self._pointed_at, *map(self._board_of, self.desk.scene.drivers)}
        for board in self.boards:
            self._draw_heading(paint, board)
            board.draw(paint, Look.FOCUSED if board in aimed else Look.PLAIN)
        for herald in self._heralds:
            herald.draw(paint)
        self.chat.draw(paint)
        super().draw(paint)

    def _board_of(self, device: Device) -> PlayingBoard | None:
        """Where its own player is to move, or else someone who has no device."""
        seat = self.desk.scene.drivers.get(device)
        seats = {
            board: board.table.players[side].seat
            for board in self.boards
            if (side := board.mover) is not None and board.takes(device)
        }
        return min(seats, key=lambda board: seats[board] != seat, default=None)

    def _draw_heading(self, paint: Painter, playing: PlayingBoard) -> None:
        desk, table, box = self.desk, playing.table, playing.box
        card = Box(box.left, box.top + 23, box.width, 56)
        paint.panel(*card)
        for side, player in zip(Side, shown_players(table), strict=False):
            feet = card.right - 19 if side else card.left + 19, card.bottom + 8
            y = card.top - 19 - 22 * side
            draw_player(paint, desk, table, side, feet, 1)
            draw_coin(paint, side, card.left + 46, y + 3)
            paint.text(font.truncate(player.name, 96), card.left + 58, y, name_colour(desk, player))
            score = str(playing.board.position.score(side))
            paint.text(score, card.right - 32, y, align="right")
        banner = Box(box.left, box.top, box.width)
        paint.panel(*banner, fill=palette.INK)
        text, colour = (
            (playing.remark, palette.RED) if playing.remark else words.status(desk, table)
        )
        width = banner.width - 16
        if (mover := table.to_move) is not None and table.pace.timing is not Timing.NONE:
            is_timer = table.pace.timing is Timing.TIMER
            ticks = table.clocks.game if is_timer else table.clocks.sides[mover]
            at = banner.right - 8, banner.baseline()
            width -= 6 + paint.text(
                words.clock(ticks), *at, words.time_colour(ticks), align="right"
            )
        draw_paragraph(paint, text, banner.left + 8, banner.baseline(), width, colour)
