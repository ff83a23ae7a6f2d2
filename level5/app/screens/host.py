"""The Host screen: a name and a code."""

from collections.abc import Callable

from level5.app.invites import MAX_CODE_LENGTH, new_code, read_code
from level5.app.problems import Problem
from level5.app.screens.form import FIELD_LEFT, PANEL, FormScreen, name_field
from level5.app.shell import Shell
from level5.ui.widgets import Box, Button, TextField


class HostScreen(FormScreen):
    title = "Host a room"
    advice = (
        "Only friends with the code can come in. Keep this one, or type your own.\n"
        "In the room you get an invite to copy, and can invite friends by IP."
    )

    def __init__(
        self, shell: Shell, host: Callable[[str], None], go_back: Callable[[], None]
    ) -> None:
        super().__init__(shell, "Open the room", go_back)
        self._host = host
        self._code = TextField(
            Box(FIELD_LEFT, PANEL.top - 88, 200),
            "Room code",
            limit=MAX_CODE_LENGTH,
            text=new_code(),
            verb="Open the room",
            on_submit=self.submit,
        )
        another = Button(Box(FIELD_LEFT + 206, PANEL.top - 88, 90), "New code", self._renew_code)
        name = name_field(shell, Box(FIELD_LEFT, PANEL.top - 54, 200))
        self.rows = [[name], [self._code, another], self.buttons]
        self.focus = self.buttons[0]

    def go(self) -> None:
        if not self._code.text.strip():
            raise Problem("The room needs a code. Type one, or choose New code.")
        self._host(read_code(self._code.text))

    def _renew_code(self) -> None:
        self._code.text = new_code()
