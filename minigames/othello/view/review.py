"""The review: a finished, saved or pasted game, with its evaluation move by move."""

import math
import os
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from urllib.request import url2pathname

from level5.views import (
    Action,
    Box,
    Button,
    Chooser,
    Edit,
    Hint,
    Kit,
    Layer,
    Look,
    Painter,
    Press,
    Widget,
    draw_backdrop,
    draw_paragraph,
    hint,
    palette,
    truncate,
)
from minigames.othello.cpu.background_job import BackgroundJob
from minigames.othello.cpu.evaluation import COIN
from minigames.othello.cpu.review import Opinion
from minigames.othello.records import archive
from minigames.othello.records.reading import read_text, try_files
from minigames.othello.records.record import Record, RecordError
from minigames.othello.rules.board import MAX_MOVES, SQUARES, Side
from minigames.othello.rules.state import Outcome
from minigames.othello.view.analysis import Analysis
from minigames.othello.view.board import COIN_COLOURS, LARGE, Board, draw_chip
from minigames.othello.view.model import ViewModel
from minigames.othello.view.stepper import Stepper

_BANNER = Box(4, 336, 314)
_PLAYERS = Box(320, 305, 316, 53)
_GRAPH = Box(320, 156, 316, 147)
_STEPPER = Box(320, 132, 316)
_WORDS = Box(320, 45, 316, 85)
_BUTTONS = Box(320, 21, 316)
_GAME_STEPS = {Action.SCROLL_UP: -1, Action.SCROLL_DOWN: 1}
_BAR = 5
_RULED_LEADS = (4, 16)
_STEPS = {Action.LEFT: -1, Action.RIGHT: 1}
_GROUND = palette.mix(palette.MOSS, palette.TEAL, 0.25)


class Review(Layer):
    def __init__(
        self,
        model: ViewModel,
        records: Sequence[Record],
        paste: Callable[[], object],
        open_files: Callable[[Sequence[Path]], object],
    ) -> None:
        super().__init__(model.kit)
        self._model, self._records = model, records
        self._paste, self._open_files = paste, open_files
        self._graph = _Graph(_GRAPH, self._go_to)
        self._stepper = Stepper(_STEPPER, lambda moves: self._go_to(self._graph.shown + moves))
        self._open(0)
        labels = {number: f"Game {number + 1}/{len(records)}" for number in range(len(records))}
        games = Chooser(_BUTTONS._replace(width=136), "", labels, lambda: self._number, self._open)
        games.is_enabled = len(records) > 1
        actions = {"Copy": self._copy, "Paste": paste, "Close": self.close}
        buttons = [
            Button(Box(games.box.right + 2 + 60 * n, _BUTTONS.bottom, 58), label, action)
            for n, (label, action) in enumerate(actions.items())
        ]
        rows: list[Sequence[Widget]] = [[self._graph], self._stepper.buttons, [games], buttons]
        self.rows = rows
        if faults := [record.fault for record in records[1:] if record.fault]:
            more = f" ({len(faults) - 1} more games have an error)" if faults[1:] else ""
            model.complain(f"Error in {faults[0]}{more}")

    def back(self) -> bool:
        self.close()
        return True

    def press(self, press: Press) -> bool:
        if press.action in _GAME_STEPS and len(self._records) > 1:
            self._open((self._number + _GAME_STEPS[press.action]) % len(self._records))
            self.kit.audio.play("move")
        elif press.action in _GAME_STEPS:
            self.scroll(-_GAME_STEPS[press.action])
        else:
            return super().press(press)
        return True

    def scroll(self, lines: int) -> None:
        self._go_to(self._graph.shown - lines)

    def edit(self, edit: Edit, *, selects: bool = False) -> None:
        if edit is Edit.PASTE:
            self._paste()
        elif edit is Edit.COPY:
            self._copy()

    def drop(self, paths: Sequence[Path]) -> bool:
        self._open_files(paths)
        return True

    def update(self, seconds: float) -> None:
        analysis, graph = self.analysis, self._graph
        analysis.update()
        graph.opinions = analysis.opinions
        graph.blunder = None if analysis.blunder is None else analysis.blunder + 1
        if graph.blunder is not None and not (self._has_stepped or analysis.record.fault):
            self._go_to(graph.blunder)
        self._stepper.show(graph.shown, len(analysis.record.moves))
        self._board.follow(analysis.record.moves[: graph.shown], seconds, hurries=True)

    def hints(self) -> list[Hint]:
        games = [hint("Game", *_GAME_STEPS)] if len(self._records) > 1 else []
        return [*super().hints(), *games, hint("Close", Action.BACK)]

    def draw(self, paint: Painter) -> None:
        record, board = self.analysis.record, self._board
        draw_backdrop(paint)
        paint.panel(*_BANNER, fill=palette.INK)
        title = " · ".join(filter(None, ("Review", *map(record.tags.get, ("Event", "Date")))))
        at = _BANNER.middle, _BANNER.baseline()
        draw_paragraph(paint, title, *at, _BANNER.width - 14, palette.YELLOW, align="centre")
        board.draw(paint)
        if (better := self.analysis.better_than(len(board.moves) - 1)) is not None:
            paint.sprite("othello_star", *board.centre(better))
        self._draw_players(paint)
        self._draw_words(paint)
        self._stepper.draw(paint)
        super().draw(paint)

    def _open(self, number: int) -> None:
        record = self._records[number]
        self._number, self._has_stepped = number, False
        self.analysis = Analysis(record, self._model.stage.thinker)
        self._board = Board(_BANNER.left, _BUTTONS.bottom, LARGE, self.kit.audio, record.moves)
        self._graph.shown, self._graph.opinions, self._graph.blunder = len(record.moves), (), None

    def _go_to(self, moves: int) -> None:
        self._graph.shown = max(0, min(moves, len(self.analysis.record.moves)))
        self._has_stepped = True

    def _copy(self) -> None:
        self._model.copy(self.analysis.record.moves)

    def _draw_players(self, paint: Painter) -> None:
        box = _PLAYERS
        paint.panel(*box, fill=palette.DUSK)
        for side in Side:
            y = box.top - 18 - 23 * side
            draw_chip(paint, side, box.left + 18, y + 3)
            name = truncate(self.analysis.record.player(side), box.width - 80)
            paint.text(name, box.left + 34, y)
            score = str(self._board.position.score(side))
            paint.text(score, box.right - 12, y - 4, scale=2, align="right", shadow=palette.INK)

    def _draw_words(self, paint: Painter) -> None:
        box, analysis, shown = _WORDS, self.analysis, len(self._board.moves)
        left, width = box.left + 10, box.width - 20
        paint.panel(*box)
        draw_paragraph(
            paint, analysis.about_move(shown - 1), left, box.top - 16, width, palette.WHITE
        )
        draw_paragraph(paint, analysis.about_position(shown), left, box.top - 29, width)
        if fault := analysis.record.fault:
            draw_paragraph(
                paint, f"Error in {fault}", left, box.top - 48, width, palette.RED, max_lines=3
            )
            return
        if analysis.blunder is not None:
            paint.sprite("cross", left + 8, box.top - 53)
            left, width = left + 24, width - 24
        draw_paragraph(
            paint, analysis.verdict(), left, box.top - 56, width, palette.YELLOW, max_lines=2
        )


class _Graph(Widget):
    """Who was ahead after each move, Black upwards and White downwards.

    Heights go by the square root, so that a close game is not a flat line.
    """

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
        cursor = self._left + self.shown * _BAR - 1, box.bottom + 4, _BAR + 1, box.height - 8
        paint.rect(*cursor, palette.GOLD, 0.7)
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


LEAST_PASTED_MOVES = 3
"""With fewer, what is pasted into a field is taken for a name, such as "F5 fans"."""


class ReviewOpener:
    """Opens the review, on a game that has just ended or is saved, pasted or dropped."""

    def __init__(self, model: ViewModel) -> None:
        self._model = model
        self._reading: BackgroundJob[list[Record] | RecordError] | None = None
        self._review: Review | None = None

    @property
    def is_allowed(self) -> bool:
        """A review shows the best moves, so none opens during a game against a person."""
        model = self._model
        return not any(
            table.is_running and (model.state.is_cup or not (p.level or model.is_ours(p)))
            for table in model.own_tables
            for p in table.players
        )

    def update(self) -> None:
        if self._reading and (read := self._reading.poll()) is not None:
            self._reading = None
            self._show(read)
        if self._review and self._review.is_open and not self.is_allowed:
            self._review.close()  # An opponent has come.

    def review(self, outcome: Outcome) -> None:
        self._show([archive.record_of(outcome, datetime.now())])

    def open_saved(self) -> None:
        if records := archive.recent():
            self._show(records)
        else:
            self._model.stage.notices.tell(f"No games yet. They are saved in {archive.folder()}")

    def open_files(self, paths: Sequence[Path]) -> None:
        """A year of tournaments takes seconds to read, which the window must not wait for."""
        self._reading = BackgroundJob(self._model.stage.thinker, partial(try_files, list(paths)))

    def paste(self) -> None:
        if paths := _copied_files(self._model.kit.clipboard.get_clipboard_text()):
            self.open_files(paths)
        else:
            self._show(self._read_clipboard())

    def clipboard_has_game(self) -> bool:
        if _copied_files(self._model.kit.clipboard.get_clipboard_text()):
            return True
        read = self._read_clipboard()
        return isinstance(read, list) and any(len(r.moves) >= LEAST_PASTED_MOVES for r in read)

    def _read_clipboard(self) -> list[Record] | RecordError:
        try:
            return read_text(self._model.kit.clipboard.get_clipboard_text())
        except RecordError as error:
            return RecordError(f"The clipboard: {error}")

    def _show(self, read: list[Record] | RecordError) -> None:
        if isinstance(read, RecordError):
            self._model.complain(str(read))
        elif not self.is_allowed:
            self._model.complain("Finish your game first: a review shows the best moves.")
        elif read:
            if self._review:
                self._review.close()
            self._review = Review(self._model, read, self.paste, self.open_files)
            self._model.stage.open(self._review)


def _copied_files(clipboard: str) -> list[Path]:
    """Those that a file manager put there, which is how a binary base is pasted."""
    names = [line.strip(' "') for line in clipboard.splitlines() if line.strip()]
    paths = [url2pathname(name[7:]) if name.startswith("file://") else name for name in names]
    # Unlike Path.is_file, this does not raise on a line that is too long for a name.
    return [*map(Path, paths)] if all(map(os.path.isfile, paths)) else []
