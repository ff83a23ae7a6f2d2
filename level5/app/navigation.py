"""Which screen follows which, and who owns the socket meanwhile.

In the menus and in practice the `InviteListener` has it, then `Connecting`, and in a room the
`RoomSession`.
"""

import ipaddress
import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from level5.app.games import DEFAULT_GAME, installed_games
from level5.app.launch import Finding, Hosting, Joining, Launch, Practising
from level5.app.modes import with_remembered_mode
from level5.app.net.discovery import RoomBrowser, lan_addresses
from level5.app.net.internet.finder import Finder, Unanswered, refuse_loopback
from level5.app.net.internet.invite import InternetInvite
from level5.app.net.internet.punching_socket import PunchingSocket
from level5.app.net.internet.servers import Servers
from level5.app.net.invite_listener import InviteListener, InviteThrottle
from level5.app.net.sockets import listen
from level5.app.problems import Problem
from level5.app.screens.menus.first_name import FirstNameDialog
from level5.app.screens.menus.host import HostScreen
from level5.app.screens.menus.internet_dialogs import ReplyCodeDialog, StepsDialog, ask_for_internet
from level5.app.screens.menus.join import JoinScreen
from level5.app.screens.menus.join_dialogs import ConnectingDialog, InvitationDialog
from level5.app.screens.menus.practice import PracticeScreen
from level5.app.screens.menus.title import TitleScreen
from level5.app.screens.room.leaving import LeaveQuestion
from level5.app.screens.screen import Screen
from level5.app.session.connecting import Connecting, Destination, RoomFull
from level5.app.session.room_model import RoomModel
from level5.app.session.room_session import LocalPlayer, RoomConfig, RoomSession
from level5.app.shell import Shell
from level5.storage.keys import RejoinInfo, take_rejoin_info
from level5.storage.rooms import RecentRoom
from level5.ui.widgets import Question
from netcode import Visitor, clock

SEAT_KEPT = "Your seat is kept for a minute. Join takes you back."
FIREWALL = (
    "LEVEL 5 listens on the network, so that friends can invite you and join your rooms. "
    "Your computer may now ask whether to allow that. If you refuse, you may not be able to host."
)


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
        self._quit_question: LeaveQuestion | None = None
        self._opens_internet = False
        self._last_guest = self._player()
        self._after_practice: Callable[[], None] = self._show_title

    @property
    def is_animated(self) -> bool:
        """Whether the picture needs every frame, even while nobody touches anything."""
        return bool(self.model and (not self.model.room.is_in_lobby or self.model.room.countdown))

    def start(self) -> None:
        self._window.show_view(Screen(self.shell))  # Blank, until a room has opened.
        if self._launch.seconds is not None:
            self._leaves_at = clock() + self._launch.seconds
        match self._launch.start:
            case None if self._firewall_will_ask():
                answers = {"Continue": self._accept_firewall}
                self.shell.open(Question(self.shell.kit, "Playing together", FIREWALL, answers))
            case None:
                self._welcome()
            case Practising(config):
                self._practise(self._with_rivals(config))
            case Hosting(udp, code, config, is_for_internet):
                self._open_room(udp, code, config, is_for_internet)
            case Finding(invite, observes):
                self._return_to_menus()
                self._show_join(destination := Destination(invite))
                self._join(destination, wants_seat=not observes)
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
            if self.model:
                self.model.give_seat_up()
            self.quit()

    def recover(self, words: str) -> None:
        """After an unexpected error: leave any room, and say so on the title screen."""
        self._show_title()
        self.shell.open(Question(self.shell.kit, "Something went wrong", words, {"OK": None}))

    def ask_to_quit(self) -> None:
        """The window's close button. In mid-game it asks first, and a second press is an answer."""
        is_asking = self._quit_question and self._quit_question.is_open
        if is_asking or not (self.model and self.model.is_mid_game):
            self.quit()
            return
        self._quit_question = LeaveQuestion(
            self.shell.kit, self.model, "Close the game?", self.quit
        )
        self.shell.open(self._quit_question)

    def quit(self) -> None:
        self.has_quit = True

    def close(self) -> None:
        self._disconnect()
        self.shell.preferences.save()
        self.shell.gifs.close()

    def _firewall_will_ask(self) -> bool:
        bind, is_known = self._launch.bind, self.shell.preferences.value.knows_firewall
        is_loopback = bind and ipaddress.ip_address(bind).is_loopback
        return self.shell.system.has_firewall_prompt and not (is_known or is_loopback)

    def _accept_firewall(self) -> None:
        self.shell.preferences.change(knows_firewall=True)
        self._welcome()

    def _welcome(self) -> None:
        self._show_title()
        if not (self._offer_rejoin() or self.shell.preferences.has_name):
            self.shell.open(FirstNameDialog(self.shell))

    def _show_title(self) -> None:
        self._return_to_menus()
        choices: dict[str, Callable[[], object]] = {
            "Host": self._show_host,
            "Join": self._join_or_rejoin,
            "Practice": self._show_practice,
        }
        place = self.listener.place if self.listener else None
        self._after_practice = self._show_title
        self._window.show_view(
            TitleScreen(self.shell, choices, self.quit, place, self._practise, self._show_practice)
        )

    def _leave_room(self) -> None:
        keeps_seat = self.model and self.model.can_keep_seat
        self._show_title()
        if keeps_seat:
            self.shell.notices.tell(SEAT_KEPT)

    def _join_or_rejoin(self) -> None:
        self._show_join()
        self.shell.notices.withdraw(SEAT_KEPT)
        self._offer_rejoin()

    def _offer_rejoin(self) -> bool:
        if info := take_rejoin_info():
            text = (
                "You were in a room. It keeps your seat for a minute, and your wins while it lasts."
            )
            answers = {"Rejoin": partial(self._rejoin, info), "No thanks": None}
            self.shell.open(Question(self.shell.kit, "Back to your room?", text, answers))
        return info is not None

    def _show_practice(self, game: str = DEFAULT_GAME) -> None:
        def start(config: RoomConfig) -> None:
            self._after_practice = partial(self._show_practice, config.game)
            self._practise(config)

        self._return_to_menus()
        self._window.show_view(
            PracticeScreen(self.shell, self._custom, start, self._show_title, game)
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
            key_name=self._launch.name or "",
            wants_seat=wants_seat,
            is_cpu=self._launch.is_cpu,
            input_delay=self.shell.preferences.value.fixed_input_delay,
            saves_files=True,
        )

    def _practise(self, config: RoomConfig) -> None:
        config = self._in_remembered_mode(config)
        self._connect(Connecting(None, partial(RoomSession.practice, self._player(), config)))

    def _host(self, code: str, config: RoomConfig, is_for_internet: bool) -> None:
        self._open_room(self._take_usual_port(), code, config, is_for_internet)

    def _take_usual_port(self) -> PunchingSocket:
        """The one that invites name, and that a router may forward."""
        listener, self.listener = self.listener, None
        return listener.udp if listener else listen(self._launch.bind)

    def _open_room(
        self, udp: PunchingSocket, code: str, config: RoomConfig, is_for_internet: bool
    ) -> None:
        config = self._in_remembered_mode(config)
        self._connect(Connecting(udp, partial(RoomSession.host, self._player(), udp, code, config)))
        self._opens_internet = is_for_internet

    def _with_rivals(self, config: RoomConfig) -> RoomConfig:
        """The command line chose its CPUs before the remembered mode was known."""
        game, options = installed_games()[config.game], self._in_remembered_mode(config).options
        if options == config.options:
            return config
        return replace(config, cpus=config.cpus or RoomConfig.to_practise(game, None, options).cpus)

    def _in_remembered_mode(self, config: RoomConfig) -> RoomConfig:
        game, remembered = installed_games()[config.game], self.shell.preferences.value.modes
        return replace(config, options=with_remembered_mode(game, config.options, remembered))

    def _join(self, destination: Destination, *, wants_seat: bool = True) -> None:
        player = self._player(wants_seat=wants_seat)
        if isinstance(place := destination.place, InternetInvite):
            self._find(player, place, destination)
        else:
            self._connect(Connecting.by_address(player, self._launch.bind, place, destination))

    def _find(
        self,
        player: LocalPlayer,
        invite: InternetInvite,
        destination: Destination,
        *,
        is_by_hand: bool = False,
    ) -> None:
        def go_on(servers: Servers) -> None:
            refuse_loopback(self._launch.bind)
            finder = Finder(listen(self._launch.bind, 0), invite, servers, is_by_hand=is_by_hand)
            self._connect(Connecting.by_internet(player, finder, destination))

        self._last_guest = player
        ask_for_internet(self.shell, go_on)

    def _rejoin(self, info: RejoinInfo) -> None:
        player = self._player()
        player = replace(player, name=info.name or player.name, key_name=info.name)
        if invite := InternetInvite.find(info.invite):
            self._find(player, invite, Destination(invite))
        else:
            self._connect(Connecting.to_rejoin(player, self._take_usual_port(), info))

    def _accept(self, listener: InviteListener, visitor: Visitor) -> None:
        if self.model:  # Practice ends here.
            self._show_title()
        self.listener = None
        self._connect(Connecting.by_invitation(self._player(), listener, visitor))

    def _connect(self, connecting: Connecting) -> None:
        self._disconnect(keeps_listening=connecting.udp is None)
        self._connecting, self._opens_internet = connecting, False
        if finder := connecting.finder:
            dialog = ReplyCodeDialog if finder.is_by_hand else StepsDialog
            self.shell.open(dialog(self.shell, finder, self._return_to_menus))
        elif destination := connecting.destination:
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
        elif isinstance(problem, Unanswered) and destination:
            self._offer_reply_code(destination, problem)

    def _offer_reply_code(self, destination: Destination, problem: Problem) -> None:
        if isinstance(invite := destination.place, InternetInvite):
            text = f"{problem}\nIf the room is open, you can swap codes with its host by hand."
            by_hand = partial(self._find, self._last_guest, invite, destination, is_by_hand=True)
            answers = {"Reply code": by_hand, "Cancel": None}
            self.shell.open(Question(self.shell.kit, "No answer", text, answers))

    def _follow_room(self, model: RoomModel) -> None:
        # Not at the top: the title screen need not wait for a room's.
        from level5.app.room_navigation import show_room
        from level5.app.screens.lobby.internet_dialog import open_internet

        model.update()
        if model.why_ended is None:
            leave = self._leave_room if model.is_online else self._after_practice
            show_room(self.shell, model, leave)
            if self._opens_internet:
                self._opens_internet = False
                open_internet(self.shell, model)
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
        self._disconnect(keeps_listening=True)
        if self.listener:
            return
        try:
            self.listener = InviteListener(self._launch.bind)
        except Problem as problem:
            self.shell.notices.warn(str(problem))

    def _disconnect(self, *, keeps_listening: bool = False) -> None:
        connecting, model = self._connecting, self.model
        self._connecting = self.model = None
        if self.listener and not keeps_listening:
            self.listener.udp.close()
            self.listener = None
        if connecting:
            connecting.cancel()
        if model:
            model.close()
