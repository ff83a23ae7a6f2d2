"""A table's board as something to play on, and to look back through."""

from functools import partial

from level5.views import Action, Device, Hint, Kit, Look, Painter, Widget, hint, palette
from minigames.othello.cpu.background_job import BackgroundJob
from minigames.othello.cpu.levels import TOP_LEVEL, choose
from minigames.othello.rules.board import SIDE, SQUARE_NAMED, Side, squares_in
from minigames.othello.rules.commands import Place
from minigames.othello.rules.state import Table
from minigames.othello.view.board import COIN_COLOURS, LARGE, Board, Size, draw_coin
from minigames.othello.view.model import ViewModel

REMARK_SECONDS = 2.5
RETRY_SECONDS = 3.0
"""A move that has not been sealed by then may be made again."""

DIRECTIONS = {Action.LEFT: (0, -1), Action.RIGHT: (0, 1), Action.UP: (-1, 0), Action.DOWN: (1, 0)}


class PlayingBoard(Widget):
    def __init__(self, model: ViewModel, table: Table, left: int, bottom: int, size: Size) -> None:
        self.board = Board(left, bottom, size, model.audio, table.moves)
        super().__init__(self.board.box)
        self.table = table
        self.cursor = SQUARE_NAMED["d3"]
        self.looks_at: int | None = None
        """How many moves it shows, while it looks back. New moves leave it there."""
        self.remark = ""
        """Why the last press did nothing."""
        self._model = model
        self._sent: int | None = None
        self._hint: BackgroundJob[int] | None = None
        self._hinted: int | None = None
        self._since_remark = self._since_sent = 0.0

    @property
    def is_live(self) -> bool:
        """Whether someone here plays in the running game, and sees it as it stands."""
        return self.table.is_running and self._model.plays_at(self.table) and self.looks_at is None

    @property
    def mover(self) -> Side | None:
        """The side that someone here may move for now."""
        side = self.table.to_move
        return side if self.is_live and side in self._model.sides(self.table) else None

    def update(self, table: Table, seconds: float) -> None:
        if (table.turn, table.moves) != (self.table.turn, self.table.moves):
            self._sent = self._hint = self._hinted = None
            self.remark = ""
        self.table = table
        self._since_remark += seconds
        self._since_sent += seconds
        if self._since_remark > REMARK_SECONDS:
            self.remark = ""
        if self._since_sent > RETRY_SECONDS:
            self._sent = None
        if self._hint and (square := self._hint.poll()) is not None:
            self._hint, self._hinted, self.cursor = None, square, square
            self._model.audio.play("othello_hint")
        self.step(0)
        self.board.follow(table.moves[: self.looks_at], seconds, hurries=self.looks_at is not None)

    def step(self, moves: int) -> None:
        played = len(self.table.moves)
        wanted = max(0, (played if self.looks_at is None else self.looks_at) + moves)
        self.looks_at = wanted if wanted < played else None

    def ask_for_hint(self) -> None:
        if self.mover is not None and not self._hint:
            work = partial(choose, self.table.position, TOP_LEVEL)
            self._hint = BackgroundJob(self._model.stage.thinker, work)

    def takes(self, device: Device) -> bool:
        side = self.mover
        is_shared = len(self._model.own_tables) > 1 or len(self._model.sides(self.table)) > 1
        if side is None or not is_shared:
            return True
        return self._model.may_use(device, self.table.players[side])

    def refuse(self, words: str) -> None:
        self.remark, self._since_remark = words, 0.0
        self._model.audio.play("error")

    def act(self, action: Action, kit: Kit) -> bool:
        if action is Action.CONFIRM:
            self._place()
        elif action in DIRECTIONS and self.is_live:
            place = zip(divmod(self.cursor, SIDE), DIRECTIONS[action], strict=True)
            row, column = (min(SIDE - 1, max(0, at + step)) for at, step in place)
            self.cursor = row * SIDE + column
            kit.audio.play("move")
        elif action in (Action.LEFT, Action.RIGHT):
            self.step(DIRECTIONS[action][1])
        else:
            return False
        return True

    def point(self, x: float, y: float) -> None:
        if (square := self.board.square_at(x, y)) is not None:
            self.cursor = square

    def click(self, x: float, y: float, kit: Kit) -> None:
        if self.board.square_at(x, y) is not None:
            self.point(x, y)
            self._place()

    def hints(self) -> list[Hint]:
        if self.is_live:
            return [hint("Aim", *DIRECTIONS), hint("Place", Action.CONFIRM)]
        back = [] if self.looks_at is None else [hint("Latest move", Action.CONFIRM)]
        return [hint("Step", Action.LEFT, Action.RIGHT), *back]

    def draw(self, paint: Painter, look: Look) -> None:
        board, side = self.board, self.mover
        is_aiming = self.is_live and look is not Look.PLAIN
        board.draw(paint, self.cursor if is_aiming else None)
        if side is not None and board.moves == self.table.moves:
            self._draw_choices(paint, side, is_aiming)
        if is_aiming:
            self._draw_cursor(paint, is_ready=side is not None)

    def _place(self) -> None:
        table, side = self.table, self.table.to_move
        if self.looks_at is not None:
            self.looks_at = None
        elif not self._model.plays_at(table):
            self.refuse("Observers cannot move")
        elif side is None:
            self.refuse("The game is over" if table.outcome else "You need an opponent first")
        elif self.mover is None:
            self.refuse(f"Wait for {table.players[side].name}")
        elif table.position.owner(self.cursor) is not None:
            self.refuse("That square is taken")
        elif not table.position.flips(self.cursor):
            self.refuse("That flips nothing. Pick a dot")
        elif self._sent is None:
            self._sent, self._since_sent = self.cursor, 0.0
            self._model.audio.play("type")
            self._model.send(Place(table.number, table.turn, self.cursor))

    def _draw_choices(self, paint: Painter, side: Side, is_aiming: bool) -> None:
        board, position, ink = self.board, self.table.position, COIN_COLOURS[side]
        if self._sent is not None:
            draw_coin(paint, side, *board.centre(self._sent), board.size)
            return
        flips = position.flips(self.cursor) if is_aiming else 0
        dots = (n for n in squares_in(position.legal_moves) if not flips or n != self.cursor)
        paint.stamp("othello_dot", map(board.centre, dots), tint=ink, alpha=0.65)
        if flips:
            draw_coin(paint, side, *board.centre(self.cursor), board.size, alpha=0.6)
            turning = [(x, y + 1) for x, y in map(board.centre, squares_in(flips))]
            paint.stamp(
                "othello_turns" if board.size is LARGE else "othello_dot", turning, tint=ink
            )
        if self._hinted is not None:
            paint.sprite("othello_star", *board.centre(self._hinted))

    def _draw_cursor(self, paint: Painter, *, is_ready: bool) -> None:
        x, y = self.board.centre(self.cursor)
        pulses = is_ready and not self._model.scene.is_calm
        reach = self.board.size.cell / 2 - 3.5 + (pulses and int(paint.seconds * 2) % 2)
        tint = palette.YELLOW if is_ready else palette.MIST
        for turn, (across, up) in enumerate(((-1, 1), (-1, -1), (1, -1), (1, 1))):
            at = x + across * reach, y + up * reach
            paint.sprite("othello_corner", *at, angle=90 * turn, tint=tint)
