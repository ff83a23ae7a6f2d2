"""Which of a room's screens goes with the state that the room is in."""

from collections.abc import Callable
from functools import partial

from level5.app.screens.cup import PodiumScreen, StandingsScreen
from level5.app.screens.interlude import InterludeScreen, LessonScreen
from level5.app.screens.lobby import LobbyScreen
from level5.app.screens.match import MatchScreen
from level5.app.shell import Shell
from level5.app.stay import Stay

_INTERLUDES = {"lesson": LessonScreen, "standings": StandingsScreen, "podium": PodiumScreen}


def show_room(shell: Shell, stay: Stay, leave: Callable[[], None]) -> None:
    screen, room = shell.screen, stay.room
    show = partial(shell.show, is_same_room=True)
    if match := room.running:
        if not (isinstance(screen, MatchScreen) and screen.shows(match)):
            show(MatchScreen(shell, stay, match, leave))
    elif isinstance(screen, MatchScreen) and screen.lingers:
        return
    elif interlude := room.interlude:
        if not (isinstance(screen, InterludeScreen) and screen.is_current):
            show(_INTERLUDES[interlude.kind](shell, stay, interlude, leave))
    elif not isinstance(screen, LobbyScreen):
        show(lobby := LobbyScreen(shell, stay, leave))
        if isinstance(screen, MatchScreen):
            lobby.open_results()
