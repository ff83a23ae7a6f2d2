"""The Join screen's list: rooms on this network, and then those joined lately."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from level5.app.games import release
from level5.app.net.discovery import Listing, RoomBrowser
from level5.storage.rooms import RecentRoom
from level5.ui.input.actions import Action
from level5.ui.render import font, palette
from level5.ui.render.painter import Painter
from level5.ui.widgets import Box, Button, Look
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
