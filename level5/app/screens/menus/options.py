"""The options, over the title screen or a room. Each takes effect as it is changed."""

from collections.abc import Callable
from typing import Any

from level5.app.screens.menus.form import name_field
from level5.app.screens.menus.rebinding import RebindingDialog
from level5.app.shell import Shell
from level5.storage.settings import MAX_FIXED_INPUT_DELAY
from level5.ui.render import palette
from level5.ui.render.painter import Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button, Chooser, Dialog, Slider, Toggle, Widget
from netcode import TICKS_PER_SECOND

_DELAYS: dict[int | str, str] = {"auto": "Auto"} | {
    ticks: f"{ticks} tick{'' if ticks == 1 else 's'} ({round(1000 * ticks / TICKS_PER_SECOND)} ms)"
    for ticks in range(MAX_FIXED_INPUT_DELAY + 1)
}


def _delay(box: Box, caption: str, read: Callable[[], Any], write: Callable[[Any], None]) -> Widget:
    return Chooser(box, caption, _DELAYS, read, write)


_SETTINGS: tuple[tuple[str, Callable[..., Widget], str, str], ...] = (
    ("volume", Slider, "Volume", "How loud everything is."),
    ("music", Slider, "Music", "How loud the music is, beside the other sounds."),
    ("muted", Toggle, "Mute", "Its key does the same on any screen."),
    ("fullscreen", Toggle, "Fullscreen", "Its key does the same on any screen."),
    (
        "input_delay",
        _delay,
        "Input delay",
        "Online, more makes others move more smoothly, and you a little later.",
    ),
    (
        "calm",
        Toggle,
        "Less shake and flash",
        "The picture holds still, and warnings stop blinking.",
    ),
    ("colour_blind", Toggle, "Colour-blind palette", "Moves red and green apart."),
    ("lessons", Toggle, "How-to-play cards", "Wait at a game's card before its first match."),
    ("invitations", Toggle, "Invitations", "Whether others can invite you by IP."),
)
_PITCH = 23


class OptionsDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.kit, "Options", 400, 332)
        self._saved = shell.preferences
        boxes = [
            Box(self.box.left + 140, self.box.top - 60 - _PITCH * row, 200)
            for row in range(len(_SETTINGS) + 1)
        ]
        name = name_field(shell, boxes[0])
        self._notes: dict[Widget, str] = {name: "Others see it from the next room that you enter."}
        for box, (key, kind, caption, note) in zip(boxes[1:], _SETTINGS, strict=True):
            self._notes[kind(box, caption, *self._access(key))] = note
        middle, y = self.box.middle, self.box.bottom + 12
        done = Button(Box(middle - 124, y, 120), "Done", self.close, sound="back")
        keys = Button(
            Box(middle + 4, y, 120), "Keys and buttons", lambda: shell.open(RebindingDialog(shell))
        )
        self.rows = [*([widget] for widget in self._notes), [done, keys]]
        self.focus = self.rows[1][0]

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        note = self._notes.get(self.focus, "") if self.focus else ""
        at = self.box.middle, self.box.bottom + 46
        draw_paragraph(paint, note, *at, self.box.width - 16, palette.MIST, align="centre")

    def _access(self, key: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
        return lambda: getattr(self._saved.value, key), lambda to: self._saved.change(**{key: to})
