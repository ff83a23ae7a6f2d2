"""Opens the review, on a game that has just ended or is saved, pasted or dropped."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from minigames.othello.cpu.background_job import BackgroundJob
from minigames.othello.records import archive
from minigames.othello.records.reading import RecordError, read_text, try_files
from minigames.othello.records.record import Record
from minigames.othello.rules.state import Outcome
from minigames.othello.view.model import ViewModel
from minigames.othello.view.review import Review

LEAST_PASTED_MOVES = 3
"""With fewer, what is pasted into a field is taken for a name, such as "F5 fans"."""


class ReviewOpener:
    def __init__(self, model: ViewModel) -> None:
        self._model = model
        self._reading: BackgroundJob[list[Record] | RecordError] | None = None
        self._review: Review | None = None

    def update(self) -> None:
        if self._reading and (read := self._reading.poll()) is not None:
            self._reading = None
            self._show(read)
        if self._review and self._review.is_open and self._plays_a_person():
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
        self._show(self._read_clipboard())

    def clipboard_has_game(self) -> bool:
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
        elif self._plays_a_person():
            self._model.complain("Finish your game first: a review shows the best moves.")
        elif read:
            if self._review:
                self._review.close()
            self._review = Review(self._model, read, self.paste, self.open_files)
            self._model.stage.open(self._review)

    def _plays_a_person(self) -> bool:
        model = self._model
        return any(
            table.is_running and (model.state.is_cup or not (p.level or model.is_ours(p)))
            for table in model.own_tables
            for p in table.players
        )
