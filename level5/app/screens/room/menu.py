"""The Esc menu of the lobby and the match."""

from collections.abc import Callable
from functools import partial
from typing import Any

from level5.app.games import DEFAULT_GAME
from level5.app.modes import with_mode, with_team_mode
from level5.app.screens.keepsakes.gallery import GalleryDialog
from level5.app.screens.keepsakes.today import TodayDialog
from level5.app.screens.match.pause import toggle_pause
from level5.app.screens.menus.options import OptionsDialog
from level5.app.screens.room.leaving import LeaveQuestion
from level5.app.screens.room.lesson import LessonDialog
from level5.app.screens.room.people import PeopleDialog
from level5.app.screens.room.rename import RenameDialog
from level5.app.screens.room.waits import names
from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell
from level5.party import Game, pausing
from level5.party.commands import EndCup, EndMatch, GoOnWithout, Pick, RoomCommand, Sit, Stand
from level5.party.options import MODE_KEY
from level5.party.room import OptionTexts
from level5.ui.input.actions import Action
from level5.ui.input.controls import Press
from level5.ui.render import font, palette
from level5.ui.render.painter import WIDTH, Painter
from level5.ui.widgets import ROW_HEIGHT, Box, Button, Dialog, Question

NOT_PAUSED = "The match goes on meanwhile."

_PITCH = 25
_BUTTON_WIDTH = 190
_TALLEST = 338
_SKIP, _END_CUP = "Skip this game", "End the cup"
_WARNINGS = {
    _SKIP: "Nobody gets points for it, and the cup goes on.",
    _END_CUP: "Its points are lost, and nobody wins it.",
}


class MenuDialog(Dialog):
    def __init__(self, shell: Shell, model: RoomModel, leave: Callable[[], None]) -> None:
        self._model = model
        items: dict[str, Callable[[], None]] = {"Resume": self.close}
        if overdue := tuple(model.overdue):
            label = f"Go on without {names(model.room, overdue)}"
            items[label] = partial(self._send, GoOnWithout(overdue))
        if label := _pause_label(model):
            items[label] = self._toggle_pause
        items["Options"] = lambda: shell.open(OptionsDialog(shell))
        if model.game.lessons or (model.room.cup and model.room.cup.is_running):
            items["How to play"] = lambda: shell.open(LessonDialog(shell.kit, model))
        if model.is_online:
            items["People"] = lambda: shell.open(PeopleDialog(shell, model))
        if model.room.is_in_lobby:
            items |= _keepsakes(shell, model)
        for seat in model.seats if model.room.is_in_lobby else ():
            items[f"Rename {model.room.taken[seat].name}"] = partial(self._rename, shell, seat)
        for label, command in _commands(model).items():
            items[label] = partial(self._choose, shell, label, command)
        items["Leave the room" if model.is_online else "Leave practice"] = partial(
            self._ask_to_leave, shell, leave
        )
        heading = 58 if model.room.running else 42
        pitch = min(_PITCH, (_TALLEST - heading - 12) // len(items))
        width = min(WIDTH - 40, max(_BUTTON_WIDTH, *(font.measure(label) + 16 for label in items)))
        super().__init__(shell.kit, "Menu", width + 40, heading + pitch * len(items) + 12)
        self.rows = [
            [
                Button(
                    Box.centred(
                        self.box.top - heading - pitch * row + 3,
                        width,
                        min(ROW_HEIGHT, pitch),
                    ),
                    label,
                    on_press,
                )
            ]
            for row, (label, on_press) in enumerate(items.items(), start=1)
        ]

    def press(self, press: Press) -> bool:
        return self.back() if press.action is Action.MENU else super().press(press)

    def draw(self, paint: Painter) -> None:
        is_playing = self._model.room.running
        is_paused = self._model.is_alone or self._model.room.pause
        self.title = "Paused" if is_playing and is_paused else "Menu"
        super().draw(paint)
        if is_playing:
            note = "Nothing moves until you resume." if is_paused else NOT_PAUSED
            colour = palette.MIST if is_paused else palette.GOLD
            paint.text(note, self.box.middle, self.box.top - 46, colour, align="centre")

    def _ask_to_leave(self, shell: Shell, leave: Callable[[], None]) -> None:
        if self._model.is_mid_game:
            shell.open(LeaveQuestion(self.kit, self._model, "Leave in mid-game?", leave))
        else:
            leave()

    def _toggle_pause(self) -> None:
        toggle_pause(self._model, self._model.notices)
        self.close()

    def _rename(self, shell: Shell, seat: int) -> None:
        self.close()
        if seat in self._model.seats:
            shell.open(RenameDialog(self.kit, self._model, seat))

    def _choose(self, shell: Shell, label: str, command: RoomCommand) -> None:
        if warning := _WARNINGS.get(label):
            answers = {label: partial(self._send, command), "Cancel": None}
            shell.open(Question(self.kit, f"{label}?", warning, answers))
        else:
            self._send(command)

    def _send(self, command: RoomCommand) -> None:
        self._model.send(command)
        self.close()


def _pause_label(model: RoomModel) -> str:
    room, person = model.room, model.room.person(model.member)
    if pausing.may_resume(room, model.member):
        return "Resume for everyone"
    may_pause = person and not model.is_alone and pausing.may_pause(room, person, model.game)
    return "Pause for everyone" if may_pause else ""


def _keepsakes(shell: Shell, model: RoomModel) -> dict[str, Callable[[], None]]:
    def pick(game: Game[Any], options: OptionTexts) -> None:
        model.send(Pick(game.id, options))

    def fight(game: Game[Any], options: OptionTexts) -> None:
        pick(game, with_team_mode(game, options, dict(model.room.options).get(MODE_KEY)))

    game, main = model.games[DEFAULT_GAME], model.sofa.main
    colour = 0 if main is None else model.room.taken[main].colour
    gallery = partial(GalleryDialog, shell, fight if model.leads else None, colour)
    items = {"Gallery and hats": lambda: shell.open(gallery())}
    if model.leads:
        items["Today's run"] = lambda: shell.open(TodayDialog(shell, game, partial(pick, game)))
    return items


def _commands(model: RoomModel) -> dict[str, RoomCommand]:
    room, main = model.room, model.sofa.main
    commands: dict[str, RoomCommand] = {}
    if main is None and not room.is_full:
        commands["Take a seat"] = Sit()
    if room.is_in_lobby:
        if (
            model.leads
            and not room.cup
            and (set_aside := with_mode(model.game, room.options, None))
        ):
            plain = tuple(pair for pair in room.options if pair not in set_aside)
            commands["Reset the options"] = Pick(room.game, plain)
        for seat in model.seats:
            if seat != main:
                commands[f"Free {room.taken[seat].name}'s seat"] = Stand(seat)
            elif model.is_online:
                commands["Just watch"] = Stand(seat)
    elif model.leads and room.cup:
        commands |= {_SKIP: EndMatch()} if room.running else {}
        commands[_END_CUP] = EndCup()
    elif model.leads and room.running:
        commands["End the match"] = EndMatch()
    return commands
