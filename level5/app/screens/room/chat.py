"""The whole chat, over a screen that has no room for it."""

from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell
from level5.ui.chat.panel import SCROLLS, ChatPanel
from level5.ui.input.actions import Action
from level5.ui.input.controls import Press
from level5.ui.render.painter import Painter
from level5.ui.widgets import Box, Layer
from level5.ui.widgets.hints import Hint, hint


class ChatDialog(Layer):
    """What is behind it stays in plain view. Sending a line closes it."""

    notices_top = 300

    def __init__(self, shell: Shell, model: RoomModel, box: Box) -> None:
        super().__init__(shell.kit)
        self._model, self._box = model, box
        self._panel = ChatPanel(box, self._say)
        self.rows = [[self._panel.field]]
        self._panel.field.text, model.unsent_line = model.unsent_line, ""
        self.update(0.0)

    def take_line(self) -> str:
        return self._panel.take_line()

    def back(self) -> bool:
        self.close()
        return True

    def press(self, press: Press) -> bool:
        self.scroll(SCROLLS.get(press.action, 0))
        return super().press(press)

    def click(self, x: float, y: float) -> None:
        super().click(x, y)
        if not self._box.contains(x, y):
            self.close()

    def scroll(self, lines: int) -> None:
        self._panel.scroll(lines)

    def update(self, seconds: float) -> None:
        self._panel.show(self._model.chat)

    def hints(self) -> list[Hint]:
        return [*super().hints(), hint("Scroll", *SCROLLS), hint("Close", Action.BACK)]

    def draw(self, paint: Painter) -> None:
        self._panel.draw(paint)
        super().draw(paint)

    def _say(self, text: str) -> None:
        self._model.say(text)
        self.close()
