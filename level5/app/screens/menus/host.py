"""The Host screen: a name, a code and a game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from level5.app.games import installed_games
from level5.app.net.addresses import MAX_CODE_LENGTH, new_code, read_code
from level5.app.problems import Problem
from level5.app.screens.cup.options import CupOptionsDialog, describe_cup, whole_cup
from level5.app.screens.menus.form import FIELD_LEFT, PANEL, FormScreen, name_field
from level5.app.screens.menus.game_options import MatchOptionsDialog, describe
from level5.app.screens.posters import CUP_POSTER, posters
from level5.app.session.room_session import RoomConfig
from level5.app.shell import Shell
from level5.party import SEATS
from level5.party.room import THE_CUP, Cup, OptionTexts
from level5.ui.render import palette
from level5.ui.render.painter import Painter
from level5.ui.render.paragraph import draw_paragraph
from level5.ui.widgets import Box, Button, Chooser, TextField, Toggle

_INTERNET_ADVICE = (
    "You get one invite that works from any home, with no open port and no account.\n"
    "Friends on this network can still use the code."
)


class HostScreen(FormScreen):
    title = "Host a room"
    advice = (
        "Only friends with the code can come in. Keep this one, or type your own.\n"
        "For friends in other homes, turn Internet on."
    )

    def __init__(
        self,
        shell: Shell,
        host: Callable[[str, RoomConfig, bool], None],
        go_back: Callable[[], None],
    ) -> None:
        super().__init__(shell, "Open the room", go_back)
        self._shell, self._host, self._config = shell, host, RoomConfig()
        self._games = installed_games()
        self._code = TextField(
            Box(FIELD_LEFT, PANEL.top - 198, 200),
            "Room code",
            limit=MAX_CODE_LENGTH,
            text=new_code(),
            verb="Open the room",
            on_submit=self.submit,
        )
        another = Button(Box(FIELD_LEFT + 206, PANEL.top - 198, 90), "New code", self._renew_code)
        name = name_field(shell, Box(FIELD_LEFT, PANEL.top - 172, 148))
        self._is_for_internet = False
        internet = Toggle(
            Box(FIELD_LEFT + 206, PANEL.top - 172, 90),
            "Internet",
            lambda: self._is_for_internet,
            self._choose_internet,
        )
        titles = {name: poster.title for name, poster in posters(self._games).items()}
        game = Chooser(
            Box(FIELD_LEFT, PANEL.top - 36, 200),
            "Game",
            titles,
            lambda: THE_CUP if self._config.cup else self._config.game,
            self._pick,
        )
        options = Button(
            Box(FIELD_LEFT + 140, PANEL.top - 118, 156), "Options and CPUs", self._open_options
        )
        self._wait = Chooser(
            Box(FIELD_LEFT, PANEL.top - 146, 200),
            "Start by itself",
            {count: f"With {count} players" for count in range(2, SEATS + 1)},
            lambda: max(2, self._config.wait_for),
            lambda count: self._change(wait_for=count),
        )
        self._wait.is_shown = False
        self.rows = [
            [game],
            [options],
            [self._wait],
            [name, internet],
            [self._code, another],
            self.buttons,
        ]
        self.focus = self.buttons[0]

    def draw_extras(self, paint: Painter) -> None:
        config, game = self._config, self._games[self._config.game]
        paint.rect(FIELD_LEFT, PANEL.top - 118, 132, 76, palette.DUSK, 0.6)
        if config.cup:
            CUP_POSTER.draw(paint, FIELD_LEFT + 66, PANEL.top - 80)
            words = f"{CUP_POSTER.blurb}. {describe_cup(config.cup, has_cpus=bool(config.cpus))}"
        else:
            for lesson in game.lessons[:1]:
                paint.sprite(lesson.picture, FIELD_LEFT + 66, PANEL.top - 80)
            words = describe(game, config.options) or game.blurb
        draw_paragraph(paint, words, FIELD_LEFT + 142, PANEL.top - 54, 200, max_lines=3)

    def go(self) -> None:
        if not self._code.text.strip():
            raise Problem("The room needs a code. Type one, or choose New code.")
        self._host(read_code(self._code.text), self._config, self._is_for_internet)

    def _choose_internet(self, is_chosen: bool) -> None:
        self._is_for_internet = is_chosen
        self.advice = _INTERNET_ADVICE if is_chosen else HostScreen.advice

    def _pick(self, game: str) -> None:
        if game == THE_CUP:
            self._config, self._wait.is_shown = RoomConfig(cup=Cup(whole_cup(self._games))), False
        else:
            self._config = RoomConfig(game=game)
            self._wait.is_shown = self._games[game].starts_itself

    def _change(self, **changes: Any) -> None:
        self._config = replace(self._config, **changes)

    def _open_options(self) -> None:
        def apply(options: OptionTexts, cpus: int) -> None:
            self._change(options=options, cpus=cpus)

        def apply_to_cup(cup: Cup, cpus: int) -> None:
            self._change(cup=cup, cpus=cpus)

        config, game, kit = self._config, self._games[self._config.game], self.kit
        if config.cup:
            plan = config.cup, config.cpus
            self._shell.open(CupOptionsDialog(kit, self._games, plan, 1, apply_to_cup))
        else:
            current = config.options, config.cpus
            self._shell.open(MatchOptionsDialog(kit, game, (game.title, "Done"), current, 1, apply))

    def _renew_code(self) -> None:
        self._code.text = new_code()
