"""The title screen."""

import math
from collections.abc import Callable, Mapping

from level5.app.net.addresses import Endpoint
from level5.app.screens.menus.options import OptionsDialog
from level5.app.screens.screen import Screen
from level5.app.shell import Shell
from level5.ui.input.actions import Action
from level5.ui.render import decor, palette
from level5.ui.render.characters import Pose, draw_character
from level5.ui.render.painter import WIDTH, Painter
from level5.ui.widgets import Box, Button
from level5.ui.widgets.hints import Hint, hint

_BLURBS = {
    "Host": "Open a room and invite up to four friends",
    "Join": "Enter a friend's room with their invite",
    "Practice": "Any of the games, alone, with CPUs or on one sofa",
    "Options": "Name, sound, picture, keys and buttons",
    "Quit": "See you next time",
}
_CAST = ((0, 58), (1, 122), (2, 186), (3, 474), (4, 546))
"""Each character's colour, and where it stands."""
_GROUND = 70


class TitleScreen(Screen):
    """`place` is where this machine listens for invitations."""

    def __init__(
        self,
        shell: Shell,
        choices: Mapping[str, Callable[[], object]],
        leave: Callable[[], None],
        place: Endpoint | None,
    ) -> None:
        super().__init__(shell)
        self._place, self._preferences = place, shell.preferences
        menu = {**choices, "Options": lambda: shell.open(OptionsDialog(shell)), "Quit": leave}
        self.rows = [
            [Button(Box.centred(208 - 32 * index, 150, 29), label, on_press, scale=2)]
            for index, (label, on_press) in enumerate(menu.items())
        ]

    def hints(self) -> list[Hint]:
        return [*super().hints(), hint("Mute", Action.MUTE), hint("Fullscreen", Action.FULLSCREEN)]

    def draw(self, paint: Painter) -> None:
        decor.draw_backdrop(paint)
        decor.draw_logo(paint, WIDTH / 2, 258)
        paint.rect(0, 0, WIDTH, _GROUND, palette.mix(palette.NIGHT, palette.INK, 0.45))
        _draw_cast(paint)
        super().draw(paint)
        if isinstance(self.focus, Button):
            paint.text(_BLURBS[self.focus.label], WIDTH / 2, 54, palette.SILVER, align="centre")
        if self._place and self._preferences.value.invitations:
            words = f"Friends can invite you at {self._place}"
            paint.text(words, WIDTH / 2, 30, palette.MIST, align="centre")


def _draw_cast(paint: Painter) -> None:
    """They take turns to hop."""
    for colour, x in _CAST:
        phase = (paint.seconds - colour * 0.9) % 4.5 / 0.6
        lift = 26 * math.sin(phase * math.pi) if phase < 1 else 0
        pose = Pose.STANDING if phase >= 1 else Pose.RISING if phase < 0.5 else Pose.FALLING
        draw_character(paint, colour, x, _GROUND + lift, pose, flip=x > WIDTH / 2, scale=2)
