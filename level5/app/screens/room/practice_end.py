"""Where Practice rests between its matches: on the last one's results, and never in a lobby."""

from collections.abc import Callable

from level5.app.screens.lobby.results import ResultsDialog
from level5.app.screens.screen import Screen
from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell
from level5.party.room import Match
from level5.ui.input.actions import Action
from level5.ui.render import decor
from level5.ui.render.hats import Hats
from level5.ui.render.painter import Painter
from level5.ui.widgets.hints import Hint, hint


class PracticeEndScreen(Screen):
    """It is bare for the few ticks in which a match is about to begin."""

    def __init__(self, shell: Shell, model: RoomModel, leave: Callable[[], None]) -> None:
        super().__init__(shell)
        self._model, self._leave = model, leave

    @property
    def hats(self) -> Hats:
        return self._model.room.hats

    def on_show_view(self) -> None:
        super().on_show_view()
        if match := self._model.room.match:
            self.shell.open(_PracticeResults(self.shell, self._model, match, self._leave))

    def back(self) -> bool:
        self._leave()
        return True

    def hints(self) -> list[Hint]:
        return [hint("Back", Action.BACK)]

    def draw(self, paint: Painter) -> None:
        decor.draw_backdrop(paint)


class _PracticeResults(ResultsDialog):
    again_words, leave_words = "Again", "Back"

    def __init__(
        self, shell: Shell, model: RoomModel, match: Match, leave: Callable[[], None]
    ) -> None:
        super().__init__(shell, model, match)
        self._leave = leave

    def back(self) -> bool:
        self._leave()
        return True

    def rematch(self) -> None:
        """With the options that Practice began with, and not a seed that was played again since."""
        self.play_with(self._model.first_options)
