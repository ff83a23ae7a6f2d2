"""The room's chat beside the dial, which a Guide is sometimes kept out of."""

from level5.ui.chat.page import ChatPage
from level5.ui.game_view import Stage
from level5.ui.input.actions import Action
from level5.ui.render.painter import Painter
from level5.ui.widgets.hints import Hint, hint
from minigames.wavelength.rules.step import is_silenced
from minigames.wavelength.view.style import CHAT
from minigames.wavelength.view.table import Table


class TalkPage(ChatPage):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.kit, CHAT, stage.say)
        self.stage = stage
        self.chat.field.is_shown = stage.is_online

    def follow_chat(self, table: Table) -> None:
        field = self.chat.field
        self.chat.show(table.scene.chat)
        field.is_enabled = not is_silenced(table.state, table.seats)
        self.prompt_to_chat()
        if not field.is_enabled:
            field.placeholder = "No chat until the lock"

    def hints(self) -> list[Hint]:
        if self.is_chatting:
            return self.chat_hints()
        may_chat = self.chat.field.is_usable and not self.is_typing
        return [hint("Chat", Action.CHAT)] if may_chat else []

    def draw(self, paint: Painter) -> None:
        if self.stage.is_online:
            self.chat.draw(paint)
        super().draw(paint)
