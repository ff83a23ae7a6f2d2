"""The Practice screen: every way to play on this computer alone, a column for each game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from level5.app.games import installed_games, practices_of
from level5.app.modes import mode_of, offered, with_remembered_mode
from level5.app.screens.menus.game_options import PracticeDialog
from level5.app.screens.menus.mode_picker import ModeCards
from level5.app.screens.screen import Screen
from level5.app.session.room_session import RoomConfig
from level5.app.shell import Shell
from level5.party import Game, GameMode
from level5.party.room import OptionTexts
from level5.ui.input.actions import Action
from level5.ui.input.controls import Press
from level5.ui.render import decor, font, palette
from level5.ui.render.painter import WIDTH, Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import STEPS, Box, Button, Widget
from level5.ui.widgets.hints import Hint, hint

COLUMNS = 4
MAX_PRACTICES = 4

_CARD = Box(0, 86, 152, 228)
_PICTURE = Box(0, _CARD.top - 96, _CARD.width - 16, 72)
_PITCH = 24
_SOFA = "Several players on this computer, in any game or the cup. No network."


class PracticeScreen(Screen):
    """`custom` keeps each game's last options, from one showing of this screen to the next."""

    def __init__(
        self,
        shell: Shell,
        custom: dict[str, RoomConfig],
        start: Callable[[RoomConfig], None],
        go_back: Callable[[], None],
    ) -> None:
        super().__init__(shell)
        self._shell, self._custom, self._start, self._go_back = shell, custom, start, go_back
        self._games = list(installed_games().values())
        self._notes: dict[Widget | None, str] = {}
        self._columns = [self._column(game) for game in self._games]
        self._first = self._last_column = 0
        sofa = RoomConfig(starts_in_lobby=True)
        self._footer = [
            Button(Box(WIDTH // 2 - 154, 26, 190), "Together on the sofa", partial(start, sofa)),
            Button(Box(WIDTH // 2 + 44, 26, 110), "Back", go_back, sound="back"),
        ]
        self._notes[self._footer[0]] = _SOFA
        self.rows = [*self._columns, self._footer]
        self.update(0.0)

    def home(self) -> Widget | None:
        return _first_button(self._columns[self._first])

    def back(self) -> bool:
        self._go_back()
        return True

    def press(self, press: Press) -> bool:
        self.update(0.0)
        if not (target := self._step(press.action)):
            return super().press(press)
        self.focus = target
        self.kit.audio.play("move")
        return True

    def scroll(self, lines: int) -> None:
        self._turn_to(max(0, min(len(self._columns) - 1, self._last_column - lines)))

    def update(self, seconds: float) -> None:
        for number, column in enumerate(self._columns):
            if self.focus in column:
                self._last_column = number
            for widget in column:
                widget.is_shown = 0 <= number - self._first < COLUMNS
                widget.box = widget.box._replace(left=self._card(number).left + 8)

    def hints(self) -> list[Hint]:
        sideways = () if isinstance(self.focus, ModeCards) else STEPS
        moves = hint("Choose", *sideways, Action.UP, Action.DOWN)
        return [moves, *(self.focus.hints() if self.focus else ()), hint("Back", Action.BACK)]

    def draw(self, paint: Painter) -> None:
        decor.draw_backdrop(paint)
        decor.draw_heading(paint, "Practice", 328)
        for number, game in list(enumerate(self._games))[self._first :][:COLUMNS]:
            card = self._card(number)
            paint.panel(
                *card, edge=palette.MIST if self.focus in self._columns[number] else palette.SLATE
            )
            title = font.truncate(game.title, card.width - 12)
            paint.text(title, card.middle, card.top - 16, palette.YELLOW, align="centre")
            if not game.modes:
                paint.rect(*_PICTURE._replace(left=card.left + 8), palette.DUSK, 0.6)
                for lesson in game.lessons[:1]:
                    paint.sprite(lesson.picture, card.middle, card.top - 60)
        for name, x, is_more in (
            ("arrow_left", 12, self._first > 0),
            ("arrow_right", WIDTH - 12, self._first + COLUMNS < len(self._games)),
        ):
            if is_more:
                paint.sprite(name, x, 336)
        super().draw(paint)
        note = self._note(self.hovered() or self.focus)
        draw_paragraph(paint, note, WIDTH / 2, 70, WIDTH - 40, max_lines=2, align="centre")

    def _note(self, widget: Widget | None) -> str:
        """Its own, and then that of the mode that it would be played in."""
        column = next((column for column in self._columns if widget in column), ())
        modes = [picker.note for picker in column if isinstance(picker, ModeCards)]
        return "\n".join(filter(None, (self._notes.get(widget), *modes)))

    def _picker(self, game: Game[Any]) -> ModeCards:
        picker = ModeCards(
            _PICTURE, game.modes, partial(self._mode, game), partial(self._pick_mode, game)
        )
        picker.bests = self._shell.bests.value.games.get(game.id, {})
        return picker

    def _mode(self, game: Game[Any]) -> GameMode | None:
        return mode_of(game, with_remembered_mode(game, (), self._shell.preferences.value.modes))

    def _pick_mode(self, game: Game[Any], mode: GameMode) -> None:
        """The buttons under the picker become those of the mode."""
        self._shell.preferences.remember_mode(game.id, mode.value)
        column = self._columns[self._games.index(game)]
        had_focus = self.focus in column[1:]
        column[1:] = self._column(game)[1:]
        if had_focus:
            self.focus = column[1]
        self.update(0.0)

    def _card(self, number: int) -> Box:
        shown = min(COLUMNS, len(self._games))
        left = (WIDTH - shown * (_CARD.width + 4) + 4) // 2
        return _CARD._replace(left=left + (number - self._first) * (_CARD.width + 4))

    def _column(self, game: Game[Any]) -> list[Widget]:
        def box(row: int) -> Box:
            return Box(0, _CARD.top - 122 - _PITCH * row, _CARD.width - 16)

        buttons: list[Widget] = []
        practices = offered(practices_of(game), self._mode(game))
        for row, practice in enumerate(practices[:MAX_PRACTICES]):
            start = partial(self._start, RoomConfig.to_practise(game, practice))
            buttons.append(Button(box(row), practice.label, start))
            self._notes[buttons[-1]] = practice.note
        buttons.append(Button(box(MAX_PRACTICES), "Options…", partial(self._customise, game)))
        self._notes[buttons[-1]] = f"Play {game.title} with options and CPU players of your choice."
        return [self._picker(game), *buttons] if game.modes else buttons

    def _customise(self, game: Game[Any]) -> None:
        def start(options: OptionTexts, cpus: int) -> None:
            self._custom[game.id] = RoomConfig(game=game.id, options=options, cpus=cpus)
            self._start(self._custom[game.id])

        mode = self._mode(game)
        first = offered(practices_of(game), mode)[0]
        config = self._custom.get(game.id) or RoomConfig.to_practise(game, first)
        self._shell.open(PracticeDialog(self.kit, game, (config.options, config.cpus), start, mode))

    def _step(self, action: Action) -> Widget | None:
        """The layer's rows are columns here."""
        focus, column = self.focus, self._columns[self._last_column]
        if action in (Action.UP, Action.DOWN):
            ring: list[Widget | None] = [
                *column,
                focus if focus in self._footer else self._footer[0],
            ]
            return ring[(ring.index(focus) + (1 if action is Action.DOWN else -1)) % len(ring)]
        if (
            action not in STEPS
            or not focus
            or focus in self._footer
            or isinstance(focus, ModeCards)
        ):
            return None
        self._turn_to((self._last_column + STEPS[action]) % len(self._columns))
        return min(self._columns[self._last_column], key=lambda b: abs(b.box.top - focus.box.top))

    def _turn_to(self, number: int) -> None:
        self._first = max(number - COLUMNS + 1, min(self._first, number))
        self.focus = _first_button(self._columns[number])
        for widget in self._columns[number]:
            widget.is_shown = True
        self.update(0.0)


def _first_button(column: list[Widget]) -> Button:
    return next(widget for widget in column if isinstance(widget, Button))
