"""The title screen."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from level5.app import daily
from level5.app.games import DEFAULT_GAME, installed_games
from level5.app.modes import with_team_mode
from level5.app.net.addresses import Endpoint
from level5.app.screens.keepsakes.gallery import Fight, GalleryDialog
from level5.app.screens.keepsakes.today import TodayDialog
from level5.app.screens.menus.options import OptionsDialog
from level5.app.screens.screen import Screen
from level5.app.shell import Shell
from level5.party import Game
from level5.party.room import OptionTexts
from level5.ui.input.actions import Action
from level5.ui.input.controls import Press
from level5.ui.render import decor, palette
from level5.ui.render.characters import Pose, draw_character
from level5.ui.render.painter import WIDTH, Painter
from level5.ui.widgets import STEPS, Box, Button, Widget
from level5.ui.widgets.hints import Hint, hint

_BLURBS = {
    "Host": "Open a room and invite up to four friends",
    "Join": "Enter a friend's room with their invite",
    "Practice": "Any of the games, alone, with CPUs or on one sofa",
    "Options": "Name, sound, picture, keys and buttons",
    "Today's run": "One run a day, the same for everyone. How far will you get?",
    "Gallery": "The bosses that you have beaten, and their hats",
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
        play: Fight,
    ) -> None:
        super().__init__(shell)
        self._place, self._preferences = place, shell.preferences
        menu = {**choices, "Options": lambda: shell.open(OptionsDialog(shell)), "Quit": leave}
        self.rows = [
            [Button(Box.centred(208 - 32 * index, 150, 29), label, on_press, scale=2)]
            for index, (label, on_press) in enumerate(menu.items())
        ]
        self._play = play
        self._from: Widget | None = None
        today = partial(TodayDialog, shell, game := installed_games()[DEFAULT_GAME])
        self._sides = {
            Action.LEFT: Button(
                Box(56, 176, 150, 29),
                "Today's run",
                lambda: shell.open(today(partial(play, game))),
                scale=2,
            ),
            Action.RIGHT: Button(
                Box(WIDTH - 206, 176, 150, 29),
                "Gallery",
                lambda: shell.open(GalleryDialog(shell, self._fight)),
                scale=2,
            ),
        }
        self.rows = [*self.rows, list(self._sides.values())]

    def press(self, press: Press) -> bool:
        """Left and Right reach the two beside the menu, and Up and Down keep to the menu."""
        focus, menu = self.focus, [row[0] for row in self.rows[:-1]]
        if press.action not in (*STEPS, Action.UP, Action.DOWN):
            return super().press(press)
        if focus not in menu:
            self.focus = focus if focus is self._sides.get(press.action) else self._from
        elif press.action in STEPS:
            self._from, self.focus = focus, self._sides[press.action]
        else:
            step = 1 if press.action is Action.DOWN else -1
            self.focus = menu[(menu.index(focus) + step) % len(menu)]
        self.kit.audio.play("move")
        return True

    def _fight(self, game: Game[Any], options: OptionTexts) -> None:
        self._play(game, with_team_mode(game, options, self._preferences.value.modes.get(game.id)))

    def hints(self) -> list[Hint]:
        own = self.focus.hints() if self.focus else []
        moves = hint("Choose", Action.UP, Action.DOWN, *STEPS)
        return [moves, *own, hint("Mute", Action.MUTE), hint("Fullscreen", Action.FULLSCREEN)]

    def draw(self, paint: Painter) -> None:
        decor.draw_backdrop(paint)
        decor.draw_logo(paint, WIDTH / 2, 258)
        paint.rect(0, 0, WIDTH, _GROUND, palette.mix(palette.NIGHT, palette.INK, 0.45))
        _draw_cast(paint)
        super().draw(paint)
        self._draw_tallies(paint)
        if isinstance(self.focus, Button):
            paint.text(_BLURBS[self.focus.label], WIDTH / 2, 54, palette.SILVER, align="centre")
        if self._place and self._preferences.value.invitations:
            words = f"Friends can invite you at {self._place}"
            paint.text(words, WIDTH / 2, 30, palette.MIST, align="centre")

    def _draw_tallies(self, paint: Painter) -> None:
        today, count = daily.now().date(), len(self.shell.gallery.value.trophies)
        figures = [run.figure for run in self.shell.daily_bests.value.runs if run.day == today]
        lines = (
            f"Your best: {max(figures)}" if figures else f"{today.day} {today:%B}",
            f"{count or 'No'} boss{'' if count == 1 else 'es'} beaten",
        )
        for button, line in zip(self._sides.values(), lines, strict=True):
            paint.text(
                line, button.box.middle, button.box.bottom - 12, palette.MIST, align="centre"
            )


def _draw_cast(paint: Painter) -> None:
    """They take turns to hop."""
    for colour, x in _CAST:
        phase = (paint.seconds - colour * 0.9) % 4.5 / 0.6
        lift = 26 * math.sin(phase * math.pi) if phase < 1 else 0
        pose = Pose.STANDING if phase >= 1 else Pose.RISING if phase < 0.5 else Pose.FALLING
        draw_character(paint, colour, x, _GROUND + lift, pose, flip=x > WIDTH / 2, scale=2)
