"""Every way to practise one game: its modes, its practices and its options."""

from collections.abc import Callable
from functools import partial
from typing import Any

from level5.app.games import practices_of
from level5.app.modes import offered, with_remembered_mode
from level5.app.screens.menus.game_options import PracticeDialog
from level5.app.screens.menus.mode_picker import ModeCards
from level5.app.session.room_session import RoomConfig
from level5.app.shell import Shell
from level5.party import Game, GameMode, Practice
from level5.party.options import mode_of
from level5.party.room import OptionTexts
from level5.ui.render.painter import Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button, Dialog, Widget

MAX_PRACTICES = 6

_PITCH = 24
_MODES_HEIGHT = 78


def remembered_mode(shell: Shell, game: Game[Any]) -> GameMode | None:
    return mode_of(game, with_remembered_mode(game, (), shell.preferences.value.modes))


def ways_to_practise(shell: Shell, game: Game[Any]) -> list[Practice]:
    """Those of the mode last chosen, with the foremost first."""
    ways = offered(practices_of(game), remembered_mode(shell, game))
    return sorted(ways, key=lambda way: not way.headline)[:MAX_PRACTICES]


class WaysDialog(Dialog):
    def __init__(
        self,
        shell: Shell,
        game: Game[Any],
        custom: dict[str, RoomConfig],
        start: Callable[[RoomConfig], None],
    ) -> None:
        most = max(len(offered(practices_of(game), mode)) for mode in game.modes or (None,))
        self._row_count = min(most, MAX_PRACTICES)
        height = 116 + _MODES_HEIGHT * bool(game.modes) + _PITCH * self._row_count
        super().__init__(shell.kit, game.title, 460, height)
        self._shell, self._game, self._custom, self._start = shell, game, custom, start
        self._notes: dict[Widget | None, str] = {}
        box = Box.centred(self.box.top - 36 - _MODES_HEIGHT, 300, 72)
        read = partial(remembered_mode, shell, game)
        self._modes = ModeCards(box, game.modes, read, self._pick_mode)
        self._modes.bests = shell.bests.value.games.get(game.id, {})
        self._modes.is_shown = bool(game.modes)
        middle, y = self.box.middle, self.box.bottom + 12
        self._footer = [
            Button(Box(middle - 114, y, 110), "Options…", self._customise),
            Button(Box(middle + 4, y, 110), "Back", self.close, sound="back"),
        ]
        self._notes[self._footer[0]] = "Play with options and CPU players of your choice."
        self._list_ways()

    def draw(self, paint: Painter) -> None:
        super().draw(paint)
        notes = self._notes.get(self.hovered() or self.focus), self._modes.note
        at, width = (self.box.middle, self.box.bottom + 56), self.box.width - 16
        words = "\n".join(filter(None, notes))
        draw_paragraph(paint, words, *at, width, max_lines=2, align="centre")

    def _list_ways(self) -> None:
        top, buttons = self.box.bottom + 48 + _PITCH * self._row_count, []
        for row, way in enumerate(ways_to_practise(self._shell, self._game)):
            start = partial(self._start, RoomConfig.to_practise(self._game, way))
            buttons.append(Button(Box.centred(top - _PITCH * row, 228), way.label, start))
            self._notes[buttons[-1]] = way.note
        had_focus = self.focus
        self.rows = [[self._modes], *([button] for button in buttons), self._footer]
        if had_focus and had_focus not in (self._modes, *self._footer):
            self.focus = buttons[0]

    def _pick_mode(self, mode: GameMode) -> None:
        self._shell.preferences.remember_mode(self._game.id, mode.value)
        self._list_ways()

    def _customise(self) -> None:
        shell, game = self._shell, self._game

        def start(options: OptionTexts, cpus: int) -> None:
            self._custom[game.id] = RoomConfig(game=game.id, options=options, cpus=cpus)
            self._start(self._custom[game.id])

        first = RoomConfig.to_practise(game, ways_to_practise(shell, game)[0])
        config, mode = self._custom.get(game.id, first), remembered_mode(shell, game)
        shell.open(PracticeDialog(self.kit, game, (config.options, config.cpus), start, mode))
