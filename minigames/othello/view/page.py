"""What every page has: a chat, and a way to review a game that is pasted or dropped on it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from level5.views import Action, Box, ChatPage, Edit, Press
from minigames.othello.view.model import ViewModel
from minigames.othello.view.review_opener import ReviewOpener

SCROLLS = {Action.SCROLL_UP: 1, Action.SCROLL_DOWN: -1}


class Page(ChatPage):
    def __init__(
        self,
        model: ViewModel,
        opener: ReviewOpener,
        chat: Box,
        say: Callable[[str], object],
        audience: str = "",
    ) -> None:
        super().__init__(model.kit, chat, say)
        self.model, self.opener = model, opener
        self._audience = audience
        self._is_over_chat = False

    def press(self, press: Press) -> bool:
        if press.action not in SCROLLS or self.is_chatting:
            return super().press(press)
        self.turn_wheel(SCROLLS[press.action])
        return True

    def point(self, x: float, y: float) -> None:
        super().point(x, y)
        self._is_over_chat = self.chat.box.contains(x, y)

    def scroll(self, lines: int) -> None:
        if self._is_over_chat:
            self.chat.scroll(lines)
        else:
            self.turn_wheel(lines)

    def turn_wheel(self, lines: int) -> None:
        """Scrolling that is not meant for the chat: upwards, if `lines` is positive."""

    def edit(self, edit: Edit, *, selects: bool = False) -> None:
        is_game = edit is Edit.PASTE and not self.is_chatting
        if is_game and (not self.is_typing or self.opener.clipboard_has_game()):
            self.opener.paste()
        else:
            super().edit(edit, selects=selects)

    def drop(self, paths: Sequence[Path]) -> bool:
        self.opener.open_files(paths)
        return True

    def update(self, seconds: float) -> None:
        self.prompt_to_chat(self._audience)
