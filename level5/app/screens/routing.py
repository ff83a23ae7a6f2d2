"""Which of a room's screens goes with the state that the room is in."""

from collections.abc import Callable

from level5.app.screens.cup.standings import PodiumScreen, StandingsScreen
from level5.app.screens.lobby.lobby import LobbyScreen
from level5.app.screens.match.match import MatchScreen
from level5.app.screens.room.interlude import InterludeScreen, LessonScreen
from level5.app.session.room_model import RoomModel
from level5.app.shell import Shell

_INTERLUDES = {"lesson": LessonScreen, "standings": StandingsScreen, "podium": PodiumScreen}


def show_room(shell: Shell, model: RoomModel, leave: Callable[[], None]) -> None:
    window, room = shell.window, model.room
    screen = window.current_view
    if match := room.running:
        if not (isinstance(screen, MatchScreen) and screen.shows(match)):
            window.show_view(MatchScreen(shell, model, match, leave))
    elif isinstance(screen, MatchScreen) and screen.lingers:
        return
    elif interlude := room.interlude:
        if not (isinstance(screen, InterludeScreen) and screen.is_current):
            window.show_view(_INTERLUDES[interlude.kind](shell, model, interlude, leave))
    elif not isinstance(screen, LobbyScreen):
        window.show_view(lobby := LobbyScreen(shell, model, leave))
        if isinstance(screen, MatchScreen):
            lobby.open_results()
