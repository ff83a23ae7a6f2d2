"""What every page has: a chat, and a way to review a game that is pasted or dropped on it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from level5.ui.actions import Action
from level5.ui.chat import ChatPanel
from level5.ui.controls import Press
from level5.ui.hints import Hint, hint
from level5.ui.widgets import Box, Edit, Layer
from minigames.othello.view.desk import Desk
from minigames.othello.view.library import Library

SCROLLS = {Action.SCROLL_UP: 1, Action.SCROLL_DOWN: -1}


class Page(Layer):
    """Put `chat.field` among the rows. The arrows never wander into it."""

    def __init__(
        self,
        desk: Desk,
        library: Library,
        chat: Box,
        say: Callable[[str], object],
        audience: str = "",
    ) -> None:
        super().__init__(desk.kit)
        self.desk, self.library = desk, library
        self.chat = ChatPanel(chat, self._send_line)
        self.chat.field.takes_focus = False
        self._say, self._audience = say, audience
        self._is_over_chat = False

    @property
    def is_chatting(self) -> bool:
        return self.focus is self.chat.field

    def back(self) -> bool:
        if was_chatting := self.is_chatting:
            self.focus = None
        return was_chatting

    def press(self, press: Press) -> bool:
        if press.action is Action.CHAT:
            self.chat.field.takes_focus = True
            self.focus = self.chat.field
            self.kit.audio.play("move")
        elif press.action in SCROLLS and self.is_chatting:
            self.chat.scroll(2 * SCROLLS[press.action])
        elif press.action in SCROLLS:
            self.turn_wheel(SCROLLS[press.action])
        else:
            return super().press(press)
        return True

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        self._is_over_chat = self.chat.box.contains(x, y)

    def click(self, x: float, y: float) -> None:
        self.chat.field.takes_focus = self.chat.box.contains(x, y)
        if self.chat.field.takes_focus and not self.is_chatting:
            self.focus = self.chat.field
        super().click(x, y)

    def scroll(self, lines: int) -> None:
        if self._is_over_chat:
            self.chat.scroll(lines)
        else:
            self.turn_wheel(lines)

    def turn_wheel(self, lines: int) -> None:
        """Scrolling that is not meant for the chat: upwards, if `lines` is positive."""

    def edit(self, edit: Edit, *, selects: bool = False) -> None:
        is_game = edit is Edit.PASTE and not self.is_chatting
        if is_game and (not self.is_typing or self.library.clipboard_has_game()):
            self.library.paste()
        else:
            super().edit(edit, selects=selects)

    def drop(self, paths: Sequence[Path]) -> bool:
        self.library.open_files(paths)
        return True

    def update(self, seconds: float) -> None:
        field = self.chat.field
        field.takes_focus = self.is_chatting
        prompt = f"Press {self.kit.controls.prompt(Action.CHAT)} to chat{self._audience}"
        field.placeholder = "" if self.is_chatting or self.is_typing else prompt

    def chat_hints(self) -> list[Hint]:
        return [*self.chat.field.hints(), hint("Scroll", *SCROLLS), hint("Close", Action.BACK)]

    def _send_line(self, text: str) -> None:
        if text:
            self._say(text)
        self.focus = None
