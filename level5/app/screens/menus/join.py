"""The Join screen: an invite, an address and a code, or a room from its list."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from level5.app.games import release
from level5.app.net.addresses import MAX_CODE_LENGTH, MAX_INVITE_LENGTH, read_invite, read_place
from level5.app.net.discovery import Listing, RoomBrowser
from level5.app.net.internet.invite import resembles_invite
from level5.app.problems import Problem
from level5.app.screens.menus.form import FIELD_LEFT, PANEL, FormScreen, name_field
from level5.app.session.connecting import Destination
from level5.app.shell import Shell
from level5.storage.rooms import RecentRoom
from level5.ui.input.actions import Action
from level5.ui.render import font, palette
from level5.ui.render.painter import Painter
from level5.ui.widgets import Box, Button, Edit, Look, TextField
from level5.ui.widgets.hints import Hint, hint

ROWS = 4

_PITCH = 23


class Entry(NamedTuple):
    address: str
    code: str
    host: str
    listing: Listing | None


class RoomList:
    def __init__(
        self,
        box: Box,
        browser: RoomBrowser,
        recent: Sequence[RecentRoom],
        choose: Callable[[Entry], None],
    ) -> None:
        self._box, self._browser, self._recent, self._choose = box, browser, recent, choose
        self._first = 0
        self._rows = [
            _Row(
                Box(box.left, box.top - 40 - _PITCH * row, box.width), "", partial(self._press, row)
            )
            for row in range(ROWS)
        ]
        self._more = Button(Box(box.right - 60, box.top - 17, 60, 17), "More", self._turn_page)
        self.widgets = [self._more, *self._rows]
        self.update()

    def update(self) -> None:
        codes = {room.address: room.code for room in self._recent}
        entries = [
            Entry(str(place), codes.pop(str(place), ""), listing.host, listing)
            for place, listing in self._browser.rooms
        ]
        entries += [
            Entry(r.address, r.code, r.host, None) for r in self._recent if r.address in codes
        ]
        self._first *= self._first < len(entries)
        self._more.is_shown = len(entries) > ROWS
        for index, row in enumerate(self._rows, self._first):
            row.entry = entries[index] if index < len(entries) else None
            row.is_shown = row.entry is not None

    def draw(self, paint: Painter) -> None:
        box = self._box
        paint.rect(box.left - 4, box.bottom, box.width + 8, box.height - 16, palette.INK, 0.35)
        paint.text("Nearby and recent rooms", box.left, box.top - 11, palette.SILVER)
        if not self._rows[0].is_shown:
            words = "Looking for rooms on this network…" if self._browser.is_looking else "None yet"
            paint.text(words, box.middle, box.bottom + 44, palette.MIST, align="centre")

    def _press(self, row: int) -> None:
        if entry := self._rows[row].entry:
            self._choose(entry)

    def _turn_page(self) -> None:
        self._first += ROWS


class _Row(Button):
    entry: Entry | None = None

    def hints(self) -> list[Hint]:
        return [hint("Choose" if self.entry and self.entry.listing else "Join", Action.CONFIRM)]

    def draw(self, paint: Painter, look: Look) -> None:
        self.draw_frame(paint, look)
        if not (entry := self.entry):
            return
        left, right, y = self.box.left + 9, self.box.right - 9, self.box.baseline()
        paint.text(font.truncate(entry.host, 124), left, y, look.ink)
        if not (listing := entry.listing):
            paint.text(font.truncate(entry.address, 236), left + 130, y, palette.SILVER)
            paint.text("recent", right, y, palette.MIST, align="right")
            return
        paint.text(font.truncate(listing.game, 104), left + 130, y, palette.GREEN)
        paint.text(font.truncate(f"{listing.players} players", 76), left + 240, y, palette.SILVER)
        is_ours = listing.version == release()
        version = font.truncate(listing.version + ("" if is_ours else " (not yours)"), 92)
        paint.text(version, right, y, palette.MIST if is_ours else palette.GOLD, align="right")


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
        text = self._address.text
        return bool(text.partition("/")[2].strip()) or resembles_invite(text)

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
