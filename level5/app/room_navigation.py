"""Which screen shows a room, in each part of its evening."""

from collections.abc import Callable
from functools import partial

from level5.app.screens.cup.programme import ProgrammeScreen
from level5.app.screens.cup.standings import PodiumScreen, StandingsScreen
from level5.app.screens.lobby.lobby import LobbyScreen
from level5.app.screens.match.match import MatchScreen
from level5.app.screens.room.interlude import InterludeScreen, LessonScreen
from level5.app.screens.room.practice_end import PracticeEndScreen
from level5.app.screens.room.screen import RoomScreen
from level5.app.screens.screen import Screen
from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell

_INTERLUDES = {
    "programme": ProgrammeScreen,
    "lesson": LessonScreen,
    "standings": StandingsScreen,
    "podium": PodiumScreen,
}


def show_room(shell: Shell, model: RoomModel, leave: Callable[[], None]) -> None:
    room, screen = model.room, shell.window.current_view
    if match := room.running:
        if not (isinstance(screen, MatchScreen) and screen.shows(match)):
            _switch(shell, partial(MatchScreen, shell, model, match, leave))
    elif isinstance(screen, MatchScreen) and screen.lingers:
        return
    elif interlude := room.interlude:
        if not (isinstance(screen, InterludeScreen) and screen.is_current):
            _switch(shell, partial(_INTERLUDES[interlude.kind], shell, model, interlude, leave))
    elif model.starts_at_once:
        if not isinstance(screen, PracticeEndScreen):
            _switch(shell, partial(PracticeEndScreen, shell, model, leave))
    elif not isinstance(screen, LobbyScreen):
        _switch(shell, partial(LobbyScreen, shell, model, leave))


def _switch(shell: Shell, make_screen: Callable[[], Screen]) -> None:
    """Whoever is typing a line of chat goes on typing it, above whatever the next screen opens."""
    old = shell.window.current_view
    is_typing = isinstance(old, RoomScreen) and old.put_line_aside()
    shell.window.show_view(new := make_screen())
    if isinstance(old, MatchScreen) and isinstance(new, LobbyScreen):
        new.open_results()
    if is_typing and isinstance(new, RoomScreen):
        new.open_chat()
