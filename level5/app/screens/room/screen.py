"""What every screen of a room has: the menu, the chat and the F3 panel."""

from collections.abc import Callable
from typing import ClassVar

from level5.app.screens.room.chat import ChatDialog
from level5.app.screens.room.menu import MenuDialog
from level5.app.screens.room.network_panel import NetworkPanel
from level5.app.screens.room.waits import describe_wait
from level5.app.screens.screen import Screen
from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell
from level5.ui.chat.panel import ChatPanel
from level5.ui.input.actions import Action
from level5.ui.input.controls import Press
from level5.ui.render.hats import Hats
from level5.ui.render.painter import HEIGHT, Painter
from level5.ui.widgets import Box
from level5.ui.widgets.notices import Notices

_WAIT_WIDTH = 376
"""It hides the heading under it whole."""


class RoomScreen(Screen):
    is_in_room = True
    pauses_under_dialogs: ClassVar[bool] = True
    """Time stops only with nobody else in the room."""
    wait_top: ClassVar[int] = HEIGHT
    """Where it says for whom the room waits. That can last, so it must cover no board."""
    chat_box: ClassVar[Box] = Box(4, 182, 300, 116)

    def __init__(self, shell: Shell, model: RoomModel, leave: Callable[[], None]) -> None:
        super().__init__(shell)
        self.model = model
        self._leave = leave
        self._network = NetworkPanel(model)
        self._wait = Notices()
        self._has_asked_to_pause = False

    @property
    def is_asking_to_pause(self) -> bool:
        return self.pauses_under_dialogs and self.top is not self

    @property
    def hats(self) -> Hats:
        return self.model.room.hats

    @property
    def chat_panel(self) -> ChatPanel | None:
        """The screen's own, if it has one."""
        return None

    def put_line_aside(self) -> bool:
        """Before the next screen: keep a half-typed line, and return whether it was being typed."""
        dialog = next((d for d in self.shell.dialogs if isinstance(d, ChatDialog)), None)
        if dialog:
            dialog.close()
            self.model.unsent_line = dialog.take_line()
            return True
        if not ((panel := self.chat_panel) and panel.field.text):
            return False
        self.model.unsent_line = panel.take_line()
        return self.field() is panel.field

    def close(self) -> None:
        super().close()
        self.model.pause(False)

    def open_chat(self) -> None:
        self.shell.open(ChatDialog(self.shell, self.model, self.chat_box))

    def open_menu(self) -> None:
        self.shell.open(MenuDialog(self.shell, self.model, self._leave))

    def press(self, press: Press) -> bool:
        match press.action:
            case Action.MENU:
                self.kit.audio.play("confirm")
                self.open_menu()
            case Action.CHAT:
                self.open_chat()
            case Action.NETWORK:
                self.model.shows_network = not self.model.shows_network
            case Action.SAVE:
                return self.model.save_replay()
            case Action.SIT:
                return self.model.offer_seat(press.device)
            case _:
                return super().press(press)
        return True

    def on_update(self, delta_time: float) -> None:
        if self.is_asking_to_pause != self._has_asked_to_pause:
            self._has_asked_to_pause = self.is_asking_to_pause
            self.model.pause(self.is_asking_to_pause)
        super().on_update(delta_time)

    def update(self, seconds: float) -> None:
        self._network.update()
        menu_key = self.kit.controls.prompt(Action.MENU) if self.is_on_top else ""
        self._wait.standing = describe_wait(self.model, menu_key)

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        self.draw_wait(paint)
        if self.model.shows_network:
            self._network.draw(paint)

    def draw_wait(self, paint: Painter) -> None:
        self._wait.draw(paint, self.wait_top, _WAIT_WIDTH)
