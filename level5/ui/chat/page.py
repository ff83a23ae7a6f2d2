"""A game's page with a chat always in view. The arrows never wander into its field."""

from collections.abc import Callable

from level5.ui.chat.panel import SCROLLS, ChatPanel
from level5.ui.input.actions import Action
from level5.ui.input.controls import Press
from level5.ui.widgets import Box, Kit, Layer
from level5.ui.widgets.hints import Hint, hint


class ChatPage(Layer):
    """Put `chat.field` among the rows, and call `prompt_to_chat` on each frame."""

    def __init__(self, kit: Kit, box: Box, say: Callable[[str], object]) -> None:
        super().__init__(kit)
        self.chat = ChatPanel(box, self._send_line)
        self.chat.field.takes_focus = False
        self._say = say

    @property
    def is_chatting(self) -> bool:
        return self.focus is self.chat.field

    def prompt_to_chat(self, audience: str = "") -> None:
        field, key = self.chat.field, self.kit.controls.prompt(Action.CHAT)
        field.takes_focus = self.is_chatting
        field.placeholder = "" if self.is_typing else f"Press {key} to chat{audience}"

    def take_draft_from(self, other: "ChatPage") -> None:
        """Go on with the line that was being typed on the page that this one replaces."""
        if other.is_chatting:
            self._start_chatting()
        self.chat.field.editor = other.chat.field.editor

    def chat_hints(self) -> list[Hint]:
        return [*self.chat.field.hints(), hint("Scroll", *SCROLLS), hint("Close", Action.BACK)]

    def back(self) -> bool:
        was_chatting, self.chat.field.takes_focus = self.is_chatting, False
        if was_chatting:
            self.focus = None
        return was_chatting

    def press(self, press: Press) -> bool:
        if press.action in SCROLLS:
            self.chat.scroll(SCROLLS[press.action])
        elif press.action is not Action.CHAT:
            return super().press(press)
        elif self.chat.field.is_shown:
            self.kit.audio.play("move" if self._start_chatting() else "error")
        return True

    def click(self, x: float, y: float) -> None:
        if not self.chat.box.contains(x, y):
            self.chat.field.takes_focus = False
        elif not self.is_chatting:
            self._start_chatting()
        super().click(x, y)

    def scroll(self, lines: int) -> None:
        self.chat.scroll(lines)

    def _start_chatting(self) -> bool:
        if self.chat.field.is_usable:
            self.chat.field.takes_focus, self.focus = True, self.chat.field
            # Focus selects a field's text, and the next letter would replace a half-typed line.
            self.chat.field.editor.place(len(self.chat.field.text))
        return self.is_chatting

    def _send_line(self, text: str) -> None:
        if text:
            self._say(text)
        self.chat.field.takes_focus, self.focus = False, None
