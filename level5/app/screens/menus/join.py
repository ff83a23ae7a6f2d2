"""The Join screen: an invite, a listed room, or an address and a code."""

from collections.abc import Callable

from level5.app.net.addresses import MAX_CODE_LENGTH, MAX_INVITE_LENGTH, read_invite, read_place
from level5.app.net.discovery import RoomBrowser
from level5.app.problems import Problem
from level5.app.screens.menus.form import FIELD_LEFT, PANEL, FormScreen, name_field
from level5.app.screens.menus.room_list import Entry, RoomList
from level5.app.session.connecting import Destination
from level5.app.shell import Shell
from level5.ui.render.painter import Painter
from level5.ui.widgets import Box, Button, Edit, TextField


class JoinScreen(FormScreen):
    title = "Join a room"
    advice = (
        "Paste the host's invite, pick a room, or type an IP or host name and the code.\n"
        "Or just wait here, and ask the host to invite you by IP."
    )

    def __init__(
        self,
        shell: Shell,
        join: Callable[[Destination], None],
        go_back: Callable[[], None],
        browser: RoomBrowser,
        destination: Destination | None = None,
    ) -> None:
        super().__init__(shell, "Join", go_back)
        self.destination = destination
        """The last one tried."""
        self._join = join
        self._address = TextField(
            Box(FIELD_LEFT, PANEL.top - 36, 280),
            "Invite or address",
            limit=MAX_INVITE_LENGTH,
            text=str(destination.place) if destination else "",
            placeholder="192.168.1.20:47555/CODE",
            on_submit=self._leave_address,
            on_change=self._note_address,
        )
        self._code = TextField(
            Box(FIELD_LEFT, PANEL.top - 62, 200),
            "Room code",
            # Room for the spaces that do not count.
            limit=2 * MAX_CODE_LENGTH,
            text=destination.code if destination else "",
            verb="Join",
            on_submit=self.submit,
        )
        paste = Button(Box(FIELD_LEFT + 286, PANEL.top - 36, 60), "Paste", self._paste)
        name = name_field(shell, Box(FIELD_LEFT, PANEL.top - 88, 200), "Join", self.submit)
        self._browser = browser
        box = Box(PANEL.left + 24, PANEL.bottom + 86, PANEL.width - 48, 112)
        self._list = RoomList(box, browser, shell.recent.value.rooms, self._choose)
        listed = ([widget] for widget in self._list.widgets)
        self.rows = [[self._address, paste], [self._code], [name], *listed, self.buttons]

    @property
    def _is_invite(self) -> bool:
        return bool(self._address.text.partition("/")[2].strip())

    def go(self) -> None:
        self.destination = Destination(*read_invite(self._address.text, self._code.text))
        self._join(self.destination)

    def edit(self, edit: Edit, *, selects: bool = False) -> None:
        if edit is Edit.PASTE and not self.is_typing:
            self._paste()
        else:
            super().edit(edit, selects=selects)

    def close(self) -> None:
        super().close()
        self._browser.close()

    def draw_extras(self, paint: Painter) -> None:
        self._list.draw(paint)

    def update(self, seconds: float) -> None:
        self._list.update()
        self._address.verb = "Join" if self._is_invite or self._code.text else "Next"
        self._code.placeholder = "It is in the invite" if self._is_invite else ""

    def _choose(self, entry: Entry) -> None:
        self._address.text, self._code.text = entry.address, entry.code
        if not entry.listing:  # A listed room may be a new one at an old address.
            self.submit()
        else:
            self.focus = self._code
            self.advice = f"Type the room code. It is on {entry.host}'s screen, after the slash."

    def _note_address(self, text: str) -> None:
        if self._is_invite:
            self._code.text = ""  # An old code would win over the invite's.

    def _leave_address(self) -> None:
        if self._is_invite or self._code.text:
            self.submit()
            return
        try:
            read_place(self._address.text.partition("/")[0])
        except Problem as problem:
            self.complain(problem)
        else:
            self.focus = self._code

    def _paste(self) -> None:
        if not self.kit.clipboard.get_clipboard_text().strip():
            self.complain(Problem("There is nothing to paste. Copy the host's invite first."))
            return
        self._address.edit(Edit.SELECT_ALL, self.kit)
        self._address.edit(Edit.PASTE, self.kit)
        self.focus = self.buttons[0] if self._is_invite else self._code
