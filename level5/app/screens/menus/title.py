"""The title screen."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from level5.app import daily
from level5.app.games import DEFAULT_GAME, installed_games
from level5.app.modes import with_team_mode
from level5.app.net.addresses import Endpoint
from level5.app.screens.keepsakes.gallery import GalleryDialog
from level5.app.screens.keepsakes.today import TodayDialog
from level5.app.screens.menus.options import OptionsDialog
from level5.app.screens.menus.practice import SOFA, SOFA_NOTE
from level5.app.screens.posters import Poster, PosterButton
from level5.app.screens.screen import Screen
from level5.app.session.room_session import RoomConfig
from level5.app.shell import Shell
from level5.party import Game
from level5.party.room import OptionTexts
from level5.ui.input.actions import Action
from level5.ui.input.controls import Press
from level5.ui.render import decor, font, palette
from level5.ui.render.characters import Pose, draw_character
from level5.ui.render.painter import WIDTH, Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import STEPS, Box, Button, Look, Widget
from level5.ui.widgets.hints import Hint, hint

MAX_POSTERS = 5

_BLURBS = {
    "Host": "Invite up to four friends to one game, or to the cup of them all",
    "Join": "Enter a friend's room with their invite",
    "Practice": "Any of the games, alone or with CPUs",
    "Options": "Name, sound, picture, keys and buttons",
    "Today's run": "A new run each day, the same for everyone. How far will you get?",
    "Gallery": "The bosses that you have beaten, and their hats",
    "Quit": "See you next time",
    SOFA: SOFA_NOTE,
}
_CAST = ((0, 72), (1, 132), (2, 192), (3, 476), (4, 540))
"""Each character's colour, and where it stands."""
_GROUND = 54
_POSTER = Box(0, 190, 116, 74)
_MENU = Box.centred(161, 150, 25)
_PITCH = 26
_SIDE_WIDTH = 184
_TALLY_GAP = 10
_SIDE_LEFTS = 40, WIDTH - 40 - _SIDE_WIDTH


class TitleScreen(Screen):
    """`place` is where this machine listens for invitations."""

    def __init__(
        self,
        shell: Shell,
        choices: Mapping[str, Callable[[], object]],
        leave: Callable[[], None],
        place: Endpoint | None,
        practise: Callable[[RoomConfig], None],
        show_game: Callable[[str], None],
    ) -> None:
        super().__init__(shell)
        self._place, self._preferences, self._practise = place, shell.preferences, practise
        self._blurbs = dict(_BLURBS)
        games = installed_games()
        today = partial(TodayDialog, shell, game := games[DEFAULT_GAME], partial(self._play, game))
        left: dict[str, Callable[[], object]] = {
            SOFA: partial(practise, RoomConfig(starts_in_lobby=True)),
            "Today's run": lambda: shell.open(today()),
        }
        menu = {**choices, "Options": lambda: shell.open(OptionsDialog(shell)), "Quit": leave}
        right = self._headline() | {
            "Gallery": lambda: shell.open(GalleryDialog(shell, self._fight))
        }
        self._menu = _column(_MENU, menu, scale=2)
        self._sides = [
            _column(_MENU._replace(left=x, width=_SIDE_WIDTH), side)
            for x, side in zip(_SIDE_LEFTS, (left, right), strict=True)
        ]
        self._from = self._menu[0]
        rows: list[list[Widget]] = [[button] for button in self._menu]
        self.rows = [*rows, *([*side] for side in self._sides), self._posters(show_game)]

    def press(self, press: Press) -> bool:
        """Left and Right go between the three columns, and Up and Down keep to one."""
        focus, moves = self.focus, (*STEPS, Action.UP, Action.DOWN)
        if press.action not in moves or not isinstance(focus, _TitleButton):
            return super().press(press)
        column = next(column for column in (self._menu, *self._sides) if focus in column)
        side = self._sides[press.action is Action.RIGHT]
        self.forget_mouse()
        if press.action not in STEPS:
            step = 1 if press.action is Action.DOWN else -1
            self.focus = column[(column.index(focus) + step) % len(column)]
        elif column is self._menu:
            self._from, self.focus = focus, side[min(column.index(focus), len(side) - 1)]
        elif column is not side:
            self.focus = self._from
        self.kit.audio.play("move")
        return True

    def hints(self) -> list[Hint]:
        own = self.focus.hints() if self.focus else []
        moves = hint("Choose", Action.UP, Action.DOWN, *STEPS)
        return [moves, *own, hint("Mute", Action.MUTE), hint("Fullscreen", Action.FULLSCREEN)]

    def draw(self, paint: Painter) -> None:
        decor.draw_backdrop(paint)
        decor.draw_logo(paint, WIDTH / 2, 269)
        paint.rect(0, 0, WIDTH, _GROUND, palette.mix(palette.NIGHT, palette.INK, 0.45))
        _draw_cast(paint)
        self._show_tallies()
        super().draw(paint)
        if isinstance(button := self.hovered() or self.focus, Button):
            blurb = self._blurbs[button.label]
            draw_paragraph(paint, blurb, WIDTH / 2, 41, WIDTH - 20, align="centre")
        if self._place and self._preferences.value.invitations:
            words = f"Friends can invite you at {self._place}"
            paint.text(words, WIDTH / 2, 26, palette.MIST, align="centre")

    def _headline(self) -> dict[str, Callable[[], object]]:
        """There is room for one."""
        for game in installed_games().values():
            for practice in (practice for practice in game.practices if practice.headline):
                self._blurbs[practice.headline] = f"{game.blurb}. {practice.note}"
                config = RoomConfig.to_practise(game, practice)
                return {practice.headline: partial(self._practise, config)}
        return {}

    def _posters(self, show_game: Callable[[str], None]) -> list[Widget]:
        games, pitch = list(installed_games().values())[:MAX_POSTERS], _POSTER.width + 8
        left = (WIDTH - len(games) * pitch + 8) // 2
        buttons: list[Widget] = []
        for index, game in enumerate(games):
            box = _POSTER._replace(left=left + index * pitch)
            buttons.append(PosterButton(box, Poster.of(game), partial(show_game, game.id)))
            buttons[-1].takes_focus = False  # Keys and pads come to the same place by Practice.
            self._blurbs[game.title] = game.blurb
        return buttons

    def _play(self, game: Game[Any], options: OptionTexts) -> None:
        self._practise(RoomConfig(game=game.id, options=options))

    def _fight(self, game: Game[Any], options: OptionTexts) -> None:
        self._play(game, with_team_mode(game, options, self._preferences.value.modes.get(game.id)))

    def _show_tallies(self) -> None:
        today, count = daily.now().date(), len(self.shell.gallery.value.trophies)
        figures = [run.figure for run in self.shell.daily_bests.value.runs if run.day == today]
        lines = (
            f"Your best: {max(figures)}" if figures else f"{today.day} {today:%B}",
            f"{count or 'No'} boss{'' if count == 1 else 'es'} beaten",
        )
        for side, line in zip(self._sides, lines, strict=True):
            side[-1].tally = line


class _TitleButton(Button):
    tally = ""
    """Beside the label, since the characters' hats need all the room under the button."""

    def draw(self, paint: Painter, look: Look) -> None:
        if not self.tally:
            super().draw(paint, look)
            return
        self.draw_frame(paint, look)
        box, y = self.box, self.box.baseline()
        left = box.middle - (font.measure(self.label + self.tally) + _TALLY_GAP) // 2
        left += int(paint.text(self.label, left, y, look.ink, shadow=palette.INK))
        paint.text(self.tally, left + _TALLY_GAP, y, palette.SILVER, shadow=palette.INK)


def _column(
    first: Box, items: Mapping[str, Callable[[], object]], scale: int = 1
) -> list[_TitleButton]:
    return [
        _TitleButton(
            first._replace(bottom=first.bottom - _PITCH * row), label, on_press, scale=scale
        )
        for row, (label, on_press) in enumerate(items.items())
    ]


def _draw_cast(paint: Painter) -> None:
    """They take turns to hop."""
    for colour, x in _CAST:
        phase = (paint.seconds - colour * 0.9) % 4.5 / 0.6
        lift = 8 * math.sin(phase * math.pi) if phase < 1 else 0
        pose = Pose.STANDING if phase >= 1 else Pose.RISING if phase < 0.5 else Pose.FALLING
        draw_character(paint, colour, x, _GROUND + lift, pose, flip=x > WIDTH / 2, scale=2)
