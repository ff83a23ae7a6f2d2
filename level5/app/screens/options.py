"""The options, over the title screen or a room. Each takes effect as it is changed."""

from level5.app.screens.form import name_field
from level5.app.shell import Shell
from level5.storage.settings import MAX_FIXED_INPUT_DELAY
from level5.ui import palette
from level5.ui.painter import Painter
from level5.ui.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button, Chooser, Dialog, Slider, Toggle, Widget
from netcode import TICKS_PER_SECOND

_DELAYS: dict[int | str, str] = {"auto": "Auto"} | {
    ticks: f"{ticks} tick{'' if ticks == 1 else 's'} ({round(1000 * ticks / TICKS_PER_SECOND)} ms)"
    for ticks in range(MAX_FIXED_INPUT_DELAY + 1)
}


class OptionsDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.kit, "Options", 380, 283)
        saved = shell.preferences
        boxes = (Box(self.box.left + 120, self.box.top - 66 - 27 * row, 200) for row in range(6))
        name = name_field(shell, next(boxes))
        volume = Slider(
            next(boxes), "Volume", lambda: saved.value.volume, lambda to: saved.change(volume=to)
        )
        music = Slider(
            next(boxes), "Music", lambda: saved.value.music, lambda to: saved.change(music=to)
        )
        mute = Toggle(
            next(boxes), "Mute", lambda: saved.value.muted, lambda to: saved.change(muted=to)
        )
        fullscreen = Toggle(
            next(boxes),
            "Fullscreen",
            lambda: saved.value.fullscreen,
            lambda to: saved.change(fullscreen=to),
        )
        delay = Chooser(
            next(boxes),
            "Input delay",
            _DELAYS,
            lambda: saved.value.input_delay,
            lambda to: saved.change(input_delay=to),
        )
        self._notes: dict[Widget | None, str] = {
            name: "Others see it from the next room that you enter.",
            volume: "How loud everything is.",
            music: "How loud the music is, beside the other sounds.",
            mute: "M does the same on any screen.",
            fullscreen: "F11 does the same on any screen.",
            delay: "Online, more delay makes others move more smoothly, and you a little later. "
            "Auto follows the connection.",
        }
        done = Button(Box.centred(self.box.bottom + 14, 110), "Done", self.close, sound="back")
        self.rows = [[widget] for widget in (name, volume, music, mute, fullscreen, delay, done)]
        self.focus = volume

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        note, at = self._notes.get(self.focus, ""), (self.box.middle, self.box.bottom + 62)
        draw_paragraph(paint, note, *at, 340, palette.MIST, max_lines=2, align="centre")
