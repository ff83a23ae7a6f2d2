"""The questions that must not be missed: a request to take back, and the way to the lobby."""

from collections.abc import Callable
from functools import partial

from level5.views import Action, Press, Question
from minigames.othello.rules.commands import Answer
from minigames.othello.rules.state import Table, Timing, Wish
from minigames.othello.view.model import ViewModel

GUARD_SECONDS = 0.7
"""A press that was meant for the board must not answer a question, or start a rematch."""


class TakeBackDialog(Question):
    """It closes by itself when the request lapses, as when the game ends."""

    def __init__(self, model: ViewModel, table: Table, asker: str) -> None:
        text = f"{asker} asks to take back their last move, and any reply to it."
        if table.pace.timing is not Timing.NONE:
            text += " The time goes back with it. Until you answer, it runs."
        answers = {
            label: partial(model.send, Answer(table.number, Wish.TAKE_BACK, accepts))
            for label, accepts in (("Allow", True), ("Refuse", False))
        }
        super().__init__(model.kit, "Take back a move?", text, answers)
        self._model, self._table, self._age = model, table, 0.0

    def press(self, press: Press) -> bool:
        is_stray = self._age < GUARD_SECONDS and press.action is Action.CONFIRM
        return is_stray or super().press(press)

    def click(self, x: float, y: float) -> None:
        if self._age >= GUARD_SECONDS:
            super().click(x, y)

    def update(self, seconds: float) -> None:
        self._age += seconds
        table = self._model.state.table(self._table.number)
        if not table or (table.turn, table.offer) != (self._table.turn, self._table.offer):
            self.close()


def go_to_lobby(model: ViewModel) -> None:
    """The whole room goes together, so only its leader can. Anyone else can ask."""
    stage, running = model.stage, sum(table.is_running for table in model.state.tables)
    answers: dict[str, Callable[[], object] | None]
    if not model.scene.leads:
        text = "The room's leader takes everyone back together."
        answers = {"Ask them": partial(stage.say, "Back to the lobby?"), "Stay": None}
    elif running and stage.is_online:
        games = "A game is" if running == 1 else f"{running} games are"
        text = f"{games} still being played, and would end with no result."
        answers = {"End the match": stage.end_match, "Stay": None}
    else:
        stage.end_match()
        return
    stage.open(Question(model.kit, "Back to the lobby?", text, answers))
