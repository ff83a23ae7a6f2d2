"""The Practice screen: one way into each game, with the others a press away."""

from collections.abc import Callable
from functools import partial
from typing import Any

from level5.app.games import installed_games
from level5.app.modes import blurb_of
from level5.app.screens.menus.practice_ways import WaysDialog, remembered_mode, ways_to_practise
from level5.app.screens.posters import Poster
from level5.app.screens.screen import Screen
from level5.app.session.room_session import RoomConfig
from level5.app.shell import Shell
from level5.party import Game, Practice
from level5.ui.input.actions import Action
from level5.ui.input.controls import Press
from level5.ui.render import decor, palette
from level5.ui.render.painter import WIDTH, Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import STEPS, Box, Button, Look, Widget
from level5.ui.widgets.hints import Hint, hint

COLUMNS = 4
SOFA = "Together on the sofa"
SOFA_NOTE = "Several players on this computer, in any game or the cup. No network."

_CARD = Box(0, 122, 154, 188)
_MORE = Box(0, 98, _CARD.width, 20)
_PITCH = _CARD.width + 4


class _GameCard(Button):
    """All of it starts the game's foremost practice."""

    def __init__(self, shell: Shell, game: Game[Any], start: Callable[[RoomConfig], None]) -> None:
        super().__init__(_CARD, "", lambda: start(RoomConfig.to_practise(game, self.practice)))
        self._shell, self._game = shell, game

    @property
    def practice(self) -> Practice:
        return ways_to_practise(self._shell, self._game)[0]

    def hints(self) -> list[Hint]:
        return [hint(self.practice.label, Action.CONFIRM)]

    def draw(self, paint: Painter, look: Look) -> None:
        box, game = self.box, self._game
        write = partial(draw_paragraph, paint, x=box.middle, width=box.width - 16, align="centre")
        paint.panel(*box, edge=look.edge)
        Poster.of(game).draw(paint, box.middle, box.top - 44, 1.5, moves=look is not Look.PLAIN)
        write(game.title, y=box.top - 99, colour=palette.YELLOW)
        mode = remembered_mode(self._shell, game)
        write(blurb_of(game, mode), y=box.top - 115, max_lines=3)
        button = Box(box.left + 8, box.bottom + 8, box.width - 16, 26)
        paint.panel(*button, fill=look.fill, edge=look.edge)
        write(self.practice.label, y=button.baseline(), colour=look.ink)
        if mode:
            write(f"Mode: {mode.label}", y=button.top + 6, colour=palette.GOLD)


class _Link(Button):
    """It has no frame until it is pointed at, so that the cards lead."""

    def draw(self, paint: Painter, look: Look) -> None:
        if look is not Look.PLAIN:
            super().draw(paint, look)
            return
        paint.text(self.label, self.box.middle, self.box.baseline(), palette.MIST, align="centre")


class PracticeScreen(Screen):
    """`custom` keeps each game's last options, from one showing of this screen to the next."""

    def __init__(
        self,
        shell: Shell,
        custom: dict[str, RoomConfig],
        start: Callable[[RoomConfig], None],
        go_back: Callable[[], None],
        first_game: str,
    ) -> None:
        super().__init__(shell)
        self._go_back = go_back
        games = installed_games()

        def open_ways(game: Game[Any]) -> None:
            shell.open(WaysDialog(shell, game, custom, start))

        self._cards = [_GameCard(shell, game, start) for game in games.values()]
        self._links: list[Widget] = [
            _Link(_MORE, "Modes and more" if game.modes else "More ways", partial(open_ways, game))
            for game in games.values()
        ]
        sofa = partial(start, RoomConfig(starts_in_lobby=True))
        self._footer: list[Widget] = [
            Button(Box(WIDTH // 2 - 154, 26, 190), SOFA, sofa),
            Button(Box(WIDTH // 2 + 44, 26, 110), "Back", go_back, sound="back"),
        ]
        self.rows = [self._cards, self._links, self._footer]
        self._first = self._column = 0
        self._turn_to(list(games).index(first_game))

    def back(self) -> bool:
        self._go_back()
        return True

    def press(self, press: Press) -> bool:
        action, focus = press.action, self.focus
        row = next(number for number, row in enumerate(self.rows) if focus in row)
        if action in STEPS and focus not in self._footer:
            self._turn_to((self._column + STEPS[action]) % len(self._cards), row)
        elif action in (Action.UP, Action.DOWN):
            self._turn_to(self._column, (row + (1 if action is Action.DOWN else -1)) % 3)
        else:
            return super().press(press)
        self.forget_mouse()
        self.kit.audio.play("move")
        return True

    def scroll(self, lines: int) -> None:
        self._turn_to(max(0, min(len(self._cards) - 1, self._column - lines)))

    def update(self, seconds: float) -> None:
        """Tab moves the focus too."""
        for number, pair in enumerate(zip(self._cards, self._links, strict=True)):
            if self.focus in pair:
                self._column = number

    def hints(self) -> list[Hint]:
        moves = hint("Choose", *STEPS, Action.UP, Action.DOWN)
        return [moves, *(self.focus.hints() if self.focus else ()), hint("Back", Action.BACK)]

    def draw(self, paint: Painter) -> None:
        decor.draw_backdrop(paint)
        decor.draw_heading(paint, "Practice", 326)
        if self._first > 0:
            paint.sprite("arrow_left", 12, 336)
        if self._first + COLUMNS < len(self._cards):
            paint.sprite("arrow_right", WIDTH - 12, 336)
        super().draw(paint)
        note = self._note(self.hovered() or self.focus)
        draw_paragraph(paint, note, WIDTH / 2, 74, WIDTH - 40, max_lines=2, align="centre")

    def _note(self, widget: Widget | None) -> str:
        if isinstance(widget, _GameCard):
            return widget.practice.note
        if widget in self._links:
            return "Other ways to play this game, and its options."
        return SOFA_NOTE if widget is self._footer[0] else ""

    def _turn_to(self, column: int, row: int = 0) -> None:
        self._column, self._first = column, max(column - COLUMNS + 1, min(self._first, column))
        left = (WIDTH - min(COLUMNS, len(self._cards)) * _PITCH + 4) // 2
        for widgets in self._cards, self._links:
            for place, widget in enumerate(widgets, start=-self._first):
                widget.is_shown = 0 <= place < COLUMNS
                widget.box = widget.box._replace(left=left + place * _PITCH)
        self.focus = (self._cards[column], self._links[column], self._footer[0])[row]
