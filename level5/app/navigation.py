"""Which screen follows which, and who owns the socket meanwhile.

In the menus the `InviteListener` has it, then `Connecting`, and in a room the `RoomSession`.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from level5.app.games import installed_games
from level5.app.launch import Hosting, Joining, Launch, Practising
from level5.app.modes import with_remembered_mode
from level5.app.net.discovery import RoomBrowser, lan_addresses
from level5.app.net.invite_listener import InviteListener, InviteThrottle
from level5.app.net.sockets import listen
from level5.app.problems import Problem
from level5.app.screens.cup.standings import PodiumScreen, StandingsScreen
from level5.app.screens.lobby.lobby import LobbyScreen
from level5.app.screens.match.match import MatchScreen
from level5.app.screens.menus.host import HostScreen
from level5.app.screens.menus.join import JoinScreen
from level5.app.screens.menus.join_dialogs import ConnectingDialog, InvitationDialog
from level5.app.screens.menus.practice import PracticeScreen
from level5.app.screens.menus.title import TitleScreen
from level5.app.screens.room.interlude import InterludeScreen, LessonScreen
from level5.app.screens.screen import Screen
from level5.app.session.connecting import Connecting, Destination, RoomFull
from level5.app.session.room_model import RoomModel
from level5.app.session.room_session import LocalPlayer, RoomConfig, RoomSession
from level5.app.shell import Shell
from level5.party import Game
from level5.party.room import OptionTexts
from level5.storage.keys import RejoinInfo, take_rejoin_info
from level5.storage.rooms import RecentRoom
from level5.ui.widgets import Question
from netcode import UdpSocket, Visitor, clock

_INTERLUDES = {"lesson": LessonScreen, "standings": StandingsScreen, "podium": PodiumScreen}


class App:
    """Call `start`, then `update` before the current view's on each frame, and `close`."""

    def __init__(self, launch: Launch, shell: Shell) -> None:
        self.shell, self._window = shell, shell.window
        self.has_quit = False
        self.listener: InviteListener | None = None
        self.model: RoomModel | None = None
        self._launch = launch
        self._connecting: Connecting | None = None
        self._invitation: InvitationDialog | None = None
        self._throttle = InviteThrottle()
        self._custom: dict[str, RoomConfig] = {}
        self._leaves_at = math.inf

    @property
    def is_animated(self) -> bool:
        """Whether the picture needs every frame, even while nobody touches anything."""
        return bool(self.model and (not self.model.room.is_in_lobby or self.model.room.countdown))

    def start(self) -> None:
        self._window.show_view(Screen(self.shell))  # Blank, until a room has opened.
        if self._launch.seconds is not None:
            self._leaves_at = clock() + self._launch.seconds
        match self._launch.start:
            case None:
                self._show_title()
                self._offer_rejoin()
            case Practising(config):
                self._practise(config)
            case Hosting(udp, code, config):
                self._open_room(udp, code, config)
            case Joining(udp, place, addresses, code, observes):
                player = self._player(wants_seat=not observes)
                enter = partial(RoomSession.join, player, udp, place, addresses, code)
                self._show_join(destination := Destination(place, code))
                self._connect(Connecting(udp, enter, destination))

    def update(self) -> None:
        if self.listener:
            self._poll_invitations(self.listener)
        if self._connecting:
            self._poll_connecting(self._connecting)
        if self.model:
            self._follow_room(self.model)
        if clock() >= self._leaves_at:
            self.quit()

    def recover(self, words: str) -> None:
        """After an unexpected error: leave any room, and say so on the title screen."""
        self._show_title()
        self.shell.open(Question(self.shell.kit, "Something went wrong", words, {"OK": None}))

    def quit(self) -> None:
        self.has_quit = True

    def close(self) -> None:
        self._disconnect()
        self.shell.preferences.save()
        self.shell.gifs.close()

    def _show_title(self) -> None:
        self._return_to_menus()
        choices: dict[str, Callable[[], object]] = {
            "Host": self._show_host,
            "Join": self._show_join,
            "Practice": self._show_practice,
        }
        place = self.listener.place if self.listener else None
        self._window.show_view(TitleScreen(self.shell, choices, self.quit, place, self._play))

    def _play(self, game: Game[Any], options: OptionTexts) -> None:
        self._practise(RoomConfig(game=game.id, options=options))

    def _offer_rejoin(self) -> None:
        if info := take_rejoin_info():
            text = "The game was cut off while you were in a room. It keeps your seat for a minute."
            answers = {"Rejoin": partial(self._rejoin, info), "No thanks": None}
            self.shell.open(Question(self.shell.kit, "Back to your room?", text, answers))

    def _show_practice(self) -> None:
        self._window.show_view(
            PracticeScreen(self.shell, self._custom, self._practise, self._show_title)
        )

    def _show_host(self) -> None:
        self._window.show_view(HostScreen(self.shell, self._host, self._show_title))

    def _show_join(self, destination: Destination | None = None) -> JoinScreen:
        browser = RoomBrowser(lan_addresses(self.listener.udp if self.listener else None))
        screen = JoinScreen(self.shell, self._join, self._show_title, browser, destination)
        self._window.show_view(screen)
        return screen

    def _player(self, *, wants_seat: bool = True) -> LocalPlayer:
        return LocalPlayer(
            name=self.shell.preferences.name,
            wants_seat=wants_seat,
            is_cpu=self._launch.is_cpu,
            input_delay=self.shell.preferences.value.fixed_input_delay,
            saves_files=True,
        )

    def _practise(self, config: RoomConfig) -> None:
        config = self._in_remembered_mode(config)
        self._connect(Connecting(None, partial(RoomSession.practice, self._player(), config)))

    def _host(self, code: str, config: RoomConfig) -> None:
        listener, self.listener = self.listener, None
        self._open_room(listener.udp if listener else listen(self._launch.bind), code, config)

    def _open_room(self, udp: UdpSocket, code: str, config: RoomConfig) -> None:
        config = self._in_remembered_mode(config)
        self._connect(Connecting(udp, partial(RoomSession.host, self._player(), udp, code, config)))

    def _in_remembered_mode(self, config: RoomConfig) -> RoomConfig:
        game, remembered = installed_games()[config.game], self.shell.preferences.value.modes
        return replace(config, options=with_remembered_mode(game, config.options, remembered))

    def _join(self, destination: Destination, *, wants_seat: bool = True) -> None:
        player = self._player(wants_seat=wants_seat)
        self._connect(Connecting.by_address(player, self._launch.bind, destination))

    def _rejoin(self, info: RejoinInfo) -> None:
        self._connect(Connecting.to_rejoin(self._player(), self._launch.bind, info))

    def _accept(self, listener: InviteListener, visitor: Visitor) -> None:
        self.listener = None
        self._connect(Connecting.by_invitation(self._player(), listener, visitor))

    def _connect(self, connecting: Connecting) -> None:
        self._disconnect()
        self._connecting = connecting
        if destination := connecting.destination:
            self.shell.open(
                ConnectingDialog(self.shell.kit, destination.place, self._return_to_menus)
            )

    def _poll_connecting(self, connecting: Connecting) -> None:
        try:
            joined = connecting.poll()
        except Problem as problem:
            self._show_failure(connecting.destination, problem)
        else:
            if joined:
                self._connecting = None
                self.model = RoomModel(
                    self.shell, *joined, connecting.udp, is_cpu=self._launch.is_cpu
                )
                if connecting.destination:
                    self._remember(connecting.destination, self.model)

    def _remember(self, destination: Destination, model: RoomModel) -> None:
        room = RecentRoom(
            str(destination.place), destination.code, model.name_of(model.room.senior)
        )
        self.shell.recent.update(lambda recent: recent.with_newest(room))

    def _show_failure(self, destination: Destination | None, problem: Problem) -> None:
        self._return_to_menus()
        screen = self._window.current_view
        if isinstance(screen, JoinScreen) and screen.destination is destination:
            self.shell.close_dialogs()
        else:
            screen = self._show_join(destination)
        screen.complain(problem)
        if isinstance(problem, RoomFull) and destination:
            text = "You can watch and chat, and take a seat when one comes free."
            answers = {"Watch": partial(self._join, destination, wants_seat=False), "Cancel": None}
            self.shell.open(Question(self.shell.kit, "The room is full", text, answers))

    def _follow_room(self, model: RoomModel) -> None:
        model.update()
        if model.why_ended is None:
            show_room(self.shell, model, self._show_title)
            return
        self._show_title()
        self.shell.audio.play("error")
        self.shell.open(Question(self.shell.kit, "Out of the room", model.why_ended, {"OK": None}))

    def _poll_invitations(self, listener: InviteListener) -> None:
        visitor, asking = listener.poll(), self._invitation
        if asking and asking.is_open and asking.visitor != visitor:
            asking.close()  # The host has given up.
        if not visitor or (asking and asking.is_open):
            return
        preferences = self.shell.preferences
        if preferences.value.invitations and self._throttle.admits(visitor.address[0], clock()):
            accept, decline = partial(self._accept, listener, visitor), listener.doorbell.decline
            turn_off = partial(preferences.change, invitations=False)
            self._invitation = InvitationDialog(self.shell.kit, visitor, accept, decline, turn_off)
            self.shell.open(self._invitation)
        else:
            listener.doorbell.decline()

    def _return_to_menus(self) -> None:
        """Leave any room, and listen for invitations."""
        if self.listener:
            return
        self._disconnect()
        try:
            self.listener = InviteListener(self._launch.bind)
        except Problem as problem:
            self.shell.notices.warn(str(problem))

    def _disconnect(self) -> None:
        listener, connecting, model = self.listener, self._connecting, self.model
        self.listener = self._connecting = self.model = None
        if listener:
            listener.udp.close()
        if connecting:
            connecting.cancel()
        if model:
            model.close()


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
