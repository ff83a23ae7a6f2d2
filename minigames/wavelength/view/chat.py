"""A page with the room's chat always in view. Its field has the focus only when asked for."""

from level5.ui.actions import Action
from level5.ui.chat import ChatPanel
from level5.ui.controls import Press
from level5.ui.game_view import Stage
from level5.ui.hints import Hint, hint
from level5.ui.painter import Painter
from level5.ui.widgets import Layer
from minigames.wavelength.rules.step import is_silenced
from minigames.wavelength.view.style import CHAT
from minigames.wavelength.view.table import Table

_SCROLLS = {Action.SCROLL_UP: 2, Action.SCROLL_DOWN: -2}


class ChatPage(Layer):
    """Put `chat.field` among the rows."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.kit)
        self.stage = stage
        self.chat = ChatPanel(CHAT, self._say)
        self.chat.field.is_shown, self.chat.field.takes_focus = stage.is_online, False

    @property
    def is_chatting(self) -> bool:
        return self.focus is self.chat.field

    def follow_chat(self, table: Table) -> None:
        field, key = self.chat.field, self.kit.controls.prompt(Action.CHAT)
        self.chat.show(table.scene.chat)
        field.is_enabled = not is_silenced(table.state, table.seats)
        field.takes_focus = self.is_chatting
        field.placeholder = "" if self.is_chatting else f"Press {key} to chat"
        if not field.is_enabled:
            field.placeholder = "No chat until the lock"

    def press(self, press: Press) -> bool:
        if press.action in _SCROLLS:
            self.scroll(_SCROLLS[press.action])
        elif press.action is not Action.CHAT or self.is_chatting:
            return super().press(press)
        elif self.chat.field.is_usable:
            self.chat.field.takes_focus, self.focus = True, self.chat.field
        elif self.stage.is_online:
            self.kit.audio.play("error")
        return True

    def back(self) -> bool:
        was_chatting, self.chat.field.takes_focus = self.is_chatting, False
        return was_chatting

    def click(self, x: float, y: float) -> None:
        self.chat.field.takes_focus = self.chat.field.box.contains(x, y)
        super().click(x, y)

    def scroll(self, lines: int) -> None:
        self.chat.scroll(lines)

    def hints(self) -> list[Hint]:
        if self.is_chatting:
            return [*self.chat.field.hints(), hint("Scroll", *_SCROLLS), hint("Close", Action.BACK)]
        may_chat = self.chat.field.is_usable and not self.is_typing
        return [hint("Chat", Action.CHAT)] if may_chat else []

    def draw(self, paint: Painter) -> None:
        if self.stage.is_online:
            self.chat.draw(paint)
        super().draw(paint)

    def _say(self, text: str) -> None:
        self.stage.say(text)
        self.back()
