"""Chooses the page from where this member is in the match."""

from level5.views import GameView, Painter, Scene, Stage
from minigames.othello.rules.state import State, Table
from minigames.othello.view.first_page import FirstPage
from minigames.othello.view.model import ViewModel
from minigames.othello.view.page import Page
from minigames.othello.view.review import ReviewOpener
from minigames.othello.view.sofa_page import SofaPage
from minigames.othello.view.table_page import TablePage

SOFA_LINGERS_SECONDS = 3.5
"""Several boards stay side by side for this long after the last of their games."""


class OthelloView(GameView[State]):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.shows_chat = True
        self._parts: tuple[ViewModel, ReviewOpener] | None = None
        self._tables_shown: list[int] | None = None
        self._sofa_seconds = 0.0

    def update(self, scene: Scene[State], seconds: float) -> None:
        if not self._parts:
            model = ViewModel(self.stage, scene)
            self._parts = model, ReviewOpener(model)
            self.stage.kit.audio.music("menu")
        model, opener = self._parts
        model.scene = scene
        opener.update()
        tables = self._tables_to_show(model, seconds)
        numbers = [table.number for table in tables]
        # Just after a merge this machine is nobody for a moment: the page stays as it is.
        if not self.page or (model.guest and numbers != self._tables_shown):
            old, page = self.page, _page_for(model, opener, tables)
            self.page, self._tables_shown = page, numbers
            if isinstance(old, Page):
                page.is_on_top = old.is_on_top
                page.update(0)  # It lays out its rows.
                page.take_draft_from(old)
        self.page.update(seconds)
        movers = (t.players[t.to_move].seat for t in model.own_tables if t.to_move is not None)
        self.acting = [seat for seat in movers if seat is not None]

    def draw(self, paint: Painter) -> None:
        if self.page:
            self.page.draw(paint)

    def _tables_to_show(self, model: ViewModel, seconds: float) -> list[Table]:
        own, guest = model.own_tables, model.guest
        is_busy = any(table.is_running for table in own)
        self._sofa_seconds = SOFA_LINGERS_SECONDS if is_busy else self._sofa_seconds - seconds
        if len(own) > 1 and self._sofa_seconds > 0:
            return own
        table = model.state.table(guest.table) if guest else None
        return [table] if table else []


def _page_for(model: ViewModel, opener: ReviewOpener, tables: list[Table]) -> Page:
    if len(tables) > 1:
        return SofaPage(model, opener, tables)
    return TablePage(model, opener, tables[0]) if tables else FirstPage(model, opener)
