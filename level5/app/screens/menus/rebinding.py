"""The table of keys and buttons, where each can be changed."""

from functools import partial

from level5.app.shell import Shell
from level5.ui.input.actions import Action
from level5.ui.input.bindings import REBINDABLE, SCHEMES, Bindings, Scheme, label
from level5.ui.input.controls import Device
from level5.ui.render import palette
from level5.ui.render.painter import Painter
from level5.ui.widgets import Box, Button, Dialog
from level5.ui.widgets.hints import Hint, hint

WAIT_SECONDS = 5.0
"""Someone who has only a gamepad cannot answer a cell of the keyboard's, or the other way round."""

_HEADINGS = {"keys": "Keyboard", "second_keys": "Also, or player 2", "pad": "Gamepad"}
_ADVICE = "Keys count by their place. A key that is taken is swapped."
_CANCELS = ("ESCAPE", "start")
_PITCH = 23


class RebindingDialog(Dialog):
    is_table = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.kit, "Keys and buttons", 440, 332)
        self._preferences = shell.preferences
        self._asked: tuple[Scheme, Action] | None = None
        self._seconds_left = 0.0
        self._note = _ADVICE
        self._cells = {
            (scheme, action): Button(
                Box(self.box.left + 70 + 116 * column, self.box.top - 74 - _PITCH * row, 112),
                "",
                partial(self._ask, scheme, action),
            )
            for row, action in enumerate(REBINDABLE)
            for column, scheme in enumerate(SCHEMES)
            if action in self.kit.controls.bindings.controls[scheme]
        }
        middle, y = self.box.middle, self.box.bottom + 12
        done = Button(Box(middle - 114, y, 110), "Done", self.close, sound="back")
        reset = Button(Box(middle + 4, y, 110), "Defaults", partial(self._save, Bindings()))
        table = [[c for (_, a), c in self._cells.items() if a is action] for action in REBINDABLE]
        self.rows = [*table, [done, reset]]
        self.update(0.0)

    def capture(self, device: Device, control: str) -> bool:
        if not self._asked:
            return False
        scheme, action = self._asked
        if control in _CANCELS:
            self._asked, self._note = None, _ADVICE
        elif device.is_pad != (scheme == "pad"):
            return True
        elif Bindings.can_bind(scheme, control):
            bindings = Bindings(self.kit.controls.bindings.changes)
            bindings.bind(scheme, action, control)
            self._save(bindings)
            self.kit.audio.play("confirm")
        else:
            self._note = f"{label(control, {})} always works the menus. Press another."
            self.kit.audio.play("error")
        return True

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._asked and self._seconds_left <= 0:
            self._asked, self._note = None, _ADVICE
        controls = self.kit.controls
        for (scheme, action), cell in self._cells.items():
            bound = label(controls.bindings.controls[scheme][action], controls.caps)
            cell.label = "…" if self._asked == (scheme, action) else bound

    def hints(self) -> list[Hint]:
        if self._asked:
            return [hint("Cancel", Action.MENU)]
        if self.focus not in self._cells.values():
            return super().hints()
        moves = hint("Choose", Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
        return [moves, hint("Change", Action.CONFIRM), hint("Back", Action.BACK)]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        for (scheme, action), cell in self._cells.items():
            if action is REBINDABLE[0]:
                at = cell.box.middle, cell.box.top + 5
                paint.text(_HEADINGS[scheme], *at, palette.MIST, align="centre")
            if scheme == SCHEMES[0]:
                at = cell.box.left - 8, cell.box.baseline()
                paint.text(action.value.title(), *at, palette.SILVER, align="right")
        colour = palette.YELLOW if self._asked else palette.MIST
        paint.text(self._note, self.box.middle, self.box.bottom + 50, colour, align="centre")

    def _ask(self, scheme: Scheme, action: Action) -> None:
        self._asked, self._seconds_left = (scheme, action), WAIT_SECONDS
        self._note = (
            f"Press the {'button' if scheme == 'pad' else 'key'} for {action.value.title()}"
        )

    def _save(self, bindings: Bindings) -> None:
        self._asked, self._note = None, _ADVICE
        self._preferences.change(controls=bindings.changes)
