"""Everyone in the room, a page at a time. Anyone can mute them here, and the host remove them."""

from functools import partial

from level5.app.screens.room.waits import describe_absence
from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell
from level5.party.room import Person
from level5.ui.render import font, palette
from level5.ui.render.painter import FEET, Painter
from level5.ui.widgets import Box, Button, Chooser, Dialog, Question

PAGE = 8

_PITCH = 23


class PeopleDialog(Dialog):
    def __init__(self, shell: Shell, model: RoomModel) -> None:
        super().__init__(shell.kit, "People", 430, 296)
        self._shell, self._model = shell, model
        self._page = 0
        self._listed: list[Person] = []
        top = self.box.top - 62
        self._removers = [
            Button(
                Box(self.box.right - 86, top - _PITCH * row, 70), "Remove", partial(self._ask, row)
            )
            for row in range(PAGE)
        ]
        self._muters = [
            Button(
                remover.box._replace(left=remover.box.left - 68, width=64),
                "",
                partial(self._mute, row),
            )
            for row, remover in enumerate(self._removers)
        ]
        self._pager = Chooser(
            Box.centred(self.box.bottom + 41, 150), "", {}, lambda: self._page, self._turn
        )
        done = Button(Box.centred(self.box.bottom + 14, 110), "Done", self.close, sound="back")
        self.rows = [*zip(self._muters, self._removers, strict=True), [self._pager], [done]]
        self.focus = done
        self.update(0.0)

    def scroll(self, lines: int) -> None:
        self._turn(max(0, self._page - lines))

    def update(self, seconds: float) -> None:
        room, frame = self._model.room, self._model.frame
        people = sorted(room.people, key=lambda person: not room.seats_of(person.member))
        pages = (len(people) - 1) // PAGE + 1
        self._page = min(self._page, pages - 1)
        self._listed = people[self._page * PAGE :][:PAGE]
        self._pager.choices = {page: f"Page {page + 1} of {pages}" for page in range(pages)}
        self._pager.is_shown = pages > 1
        for row, button in enumerate(self._removers):
            is_another = row < len(self._listed) and self._listed[row].member != frame.member
            button.is_shown = self._model.is_senior and is_another
            is_muted = is_another and self._listed[row].member in self._model.muted
            self._muters[row].is_shown = is_another
            self._muters[row].label = "Unmute" if is_muted else "Mute"

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        room, left = self._model.room, self.box.left
        for person, button in zip(self._listed, self._removers, strict=False):
            y, seats = button.box.baseline(), room.seats_of(person.member)
            colour = palette.PLAYER_COLOURS[room.taken[seats[0]].colour] if seats else palette.PINK
            if person.member == room.senior:
                paint.sprite("crown", left + 24, y, anchor=FEET)
            elif not seats:
                paint.sprite("eye", left + 24, y, anchor=FEET)
            paint.text(font.truncate(person.name, 128), left + 38, y, colour)
            doing = "playing" if seats else "watching"
            doing = describe_absence(person) if person.is_away else doing
            you = " (you)" if person.member == self._model.frame.member else ""
            paint.text(doing + you, left + 176, y, palette.MIST)

    def _turn(self, page: int) -> None:
        self._page = page
        self.update(0.0)

    def _mute(self, row: int) -> None:
        self._model.toggle_mute(self._listed[row])

    def _ask(self, row: int) -> None:
        person = self._listed[row]
        text = "The room gets a new code, so the old invite stops working."
        answers = {"Remove": partial(self._model.remove, person.member), "Cancel": None}
        self._shell.open(Question(self.kit, f"Remove {person.name}?", text, answers))
