"""What every page has: a chat, and a way to review a game that is pasted or dropped on it."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from level5.party import Line
from level5.views import Action, Box, ChatPage, Edit, Hint, Painter, Press
from minigames.othello.rules.commands import Talk
from minigames.othello.rules.state import Table
from minigames.othello.view.model import ViewModel
from minigames.othello.view.review import ReviewOpener

SCROLLS = {Action.SCROLL_UP: 1, Action.SCROLL_DOWN: -1}
LINES_KEPT = 120
_ABSENCES = ("away", "back", "left")


class Page(ChatPage):
    """Its chat is that of `table` or, without one, the room's."""

    def __init__(
        self, model: ViewModel, opener: ReviewOpener, chat: Box, table: Table | None
    ) -> None:
        say = (lambda text: model.send(Talk(text))) if table else model.stage.say
        super().__init__(model.kit, chat, say)
        self.model, self.opener = model, opener
        self._table_chat = _TableChat(model, table.number) if table else None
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
        self.chat.show(self._table_chat.update() if self._table_chat else self.model.scene.chat)
        self.prompt_to_chat("" if self._table_chat else " with the room")

    def hints(self) -> list[Hint]:
        return self.chat_hints() if self.is_chatting else super().hints()

    def draw(self, paint: Painter) -> None:
        self.chat.draw(paint)
        super().draw(paint)


class _TableChat:
    """A table's own lines, and what is said in the room meanwhile, or who leaves it."""

    def __init__(self, model: ViewModel, table: int) -> None:
        self._model, self._table = model, table
        self._lines: list[Line] = []
        self._seen_here: set[Line] = set()
        self._seen_in_room = set(model.scene.chat)
        self._take_table_lines()

    def update(self) -> list[Line]:
        scene = self._model.scene
        if any(line.kind == "said" for line in self._take_table_lines()):
            self._model.audio.play("chat")
        for line in (line for line in scene.chat if line not in self._seen_in_room):
            if line.kind == "said":
                self._add(replace(line, name=f"{line.name} (room)"))
            elif line.kind in _ABSENCES:
                self._add(line)
        self._seen_in_room = set(scene.chat)
        return [line for line in self._lines if line.member not in scene.muted]

    def _take_table_lines(self) -> list[Line]:
        model = self._model
        here = [remark.line for remark in model.state.remarks if remark.table == self._table]
        news = [line for line in here if line not in self._seen_here]
        self._seen_here = set(here)
        for line in news:
            guest = model.state.guest(line.member)
            self._add(
                replace(
                    line, colour=model.colour_in(min(guest.seats, default=None) if guest else None)
                )
            )
        return [line for line in news if line.member not in model.scene.muted]

    def _add(self, line: Line) -> None:
        number = self._lines[-1].number + 1 if self._lines else 0
        self._lines = [*self._lines, replace(line, number=number)][-LINES_KEPT:]
