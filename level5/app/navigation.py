"""Which screen follows which, and who owns the socket meanwhile.

Outside a room the `Porch` has it, on the way in an `Approach`, and inside a `Stay`.
"""

import math
from collections.abc import Callable
from functools import partial

from level5.app.launch import Hosting, Joining, Launch, Practising
from level5.app.net.discovery import Lookout, lan_addresses
from level5.app.net.invite_listener import Doorman, Porch
from level5.app.net.sockets import listen
from level5.app.problems import Problem
from level5.app.screens.menus.host import HostScreen
from level5.app.screens.menus.join import JoinScreen
from level5.app.screens.menus.join_dialogs import Connecting, InvitationDialog
from level5.app.screens.menus.practice import PracticeScreen
from level5.app.screens.menus.title import TitleScreen
from level5.app.screens.routing import show_room
from level5.app.session.connecting import Approach, Destination, RoomFull
from level5.app.session.room_model import Stay
from level5.app.session.room_session import Guest, Plan, Visit
from level5.app.window.shell import Shell
from level5.storage.keys import WayBack, take_way_back
from level5.storage.rooms import RecentRoom
from level5.ui.audio.playback import Audio
from level5.ui.widgets import Clipboard, Question
from netcode import UdpSocket, Visitor, clock


class App:
    """The whole program behind the window. Call `start`, `update` each frame, and `close`."""

    def __init__(self, launch: Launch, audio: Audio, clipboard: Clipboard) -> None:
        self.shell = Shell(audio, clipboard, launch.name)
        self.has_quit = False
        self.porch: Porch | None = None
        self.stay: Stay | None = None
        self._launch = launch
        self._approach: Approach | None = None
        self._invitation: InvitationDialog | None = None
        self._doorman = Doorman()
        self._custom: dict[str, Plan] = {}
        self._leaves_at = math.inf

    @property
    def is_animated(self) -> bool:
        """Whether the picture needs every frame, even while nobody touches anything."""
        return bool(self.stay and (not self.stay.room.is_in_lobby or self.stay.room.countdown))

    def start(self) -> None:
        if self._launch.seconds is not None:
            self._leaves_at = clock() + self._launch.seconds
        match self._launch.start:
            case None:
                self._show_title()
                self._offer_way_back()
            case Practising(plan):
                self._practise(plan)
            case Hosting(udp, code, plan):
                self._open_room(udp, code, plan)
            case Joining(udp, place, addresses, code, observes):
                guest = self._guest(wants_seat=not observes)
                enter = partial(Visit.join, guest, udp, place, addresses, code)
                self._show_join(destination := Destination(place, code))
                self._set_out(Approach(udp, enter, destination))

    def update(self, seconds: float) -> None:
        if self.porch:
            self._answer_door(self.porch)
        if self._approach:
            self._go_on(self._approach)
        if self.stay:
            self._follow_room(self.stay)
        self.shell.update(seconds)
        if clock() >= self._leaves_at:
            self.quit()

    def recover(self, words: str) -> None:
        """After an unexpected error: leave any room, and say so on the title screen."""
        self._show_title()
        self.shell.open(Question(self.shell.kit, "Something went wrong", words, {"OK": None}))

    def quit(self) -> None:
        self.has_quit = True

    def close(self) -> None:
        self._hang_up()
        self.shell.preferences.save()

    def _show_title(self) -> None:
        self._go_outside()
        choices: dict[str, Callable[[], object]] = {
            "Host": self._show_host,
            "Join": self._show_join,
            "Practice": self._show_practice,
        }
        place = self.porch.place if self.porch else None
        self.shell.show(TitleScreen(self.shell, choices, self.quit, place))

    def _offer_way_back(self) -> None:
        if way := take_way_back():
            text = "The game was cut off while you were in a room. It keeps your seat for a minute."
            answers = {"Rejoin": partial(self._rejoin, way), "No thanks": None}
            self.shell.open(Question(self.shell.kit, "Back to your room?", text, answers))

    def _show_practice(self) -> None:
        self.shell.show(PracticeScreen(self.shell, self._custom, self._practise, self._show_title))

    def _show_host(self) -> None:
        self.shell.show(HostScreen(self.shell, self._host, self._show_title))

    def _show_join(self, destination: Destination | None = None) -> JoinScreen:
        lookout = Lookout(lan_addresses(self.porch.udp if self.porch else None))
        screen = JoinScreen(self.shell, self._join, self._show_title, lookout, destination)
        self.shell.show(screen)
        return screen

    def _guest(self, *, wants_seat: bool = True) -> Guest:
        return Guest(
            name=self.shell.preferences.name,
            wants_seat=wants_seat,
            is_cpu=self._launch.is_cpu,
            input_delay=self.shell.preferences.value.fixed_input_delay,
        )

    def _practise(self, plan: Plan) -> None:
        self._set_out(Approach(None, partial(Visit.practice, self._guest(), plan)))

    def _host(self, code: str, plan: Plan) -> None:
        porch, self.porch = self.porch, None
        self._open_room(porch.udp if porch else listen(self._launch.bind), code, plan)

    def _open_room(self, udp: UdpSocket, code: str, plan: Plan) -> None:
        self._set_out(Approach(udp, partial(Visit.host, self._guest(), udp, code, plan)))

    def _join(self, destination: Destination, *, wants_seat: bool = True) -> None:
        guest = self._guest(wants_seat=wants_seat)
        self._set_out(Approach.by_address(guest, self._launch.bind, destination))

    def _rejoin(self, way: WayBack) -> None:
        self._set_out(Approach.by_way_back(self._guest(), self._launch.bind, way))

    def _accept(self, porch: Porch, visitor: Visitor) -> None:
        self.porch = None
        self._set_out(Approach.by_invitation(self._guest(), porch, visitor))

    def _set_out(self, approach: Approach) -> None:
        self._hang_up()
        self._approach = approach
        if destination := approach.destination:
            self.shell.open(Connecting(self.shell.kit, destination.place, self._go_outside))

    def _go_on(self, approach: Approach) -> None:
        try:
            arrival = approach.poll()
        except Problem as problem:
            self._turn_back(approach.destination, problem)
        else:
            if arrival:
                self._approach = None
                self.stay = Stay(self.shell, *arrival, approach.udp, is_cpu=self._launch.is_cpu)
                if approach.destination:
                    self._remember(approach.destination, self.stay)

    def _remember(self, destination: Destination, stay: Stay) -> None:
        room = RecentRoom(str(destination.place), destination.code, stay.name_of(stay.room.host))
        self.shell.recent.update(lambda recent: recent.with_newest(room))

    def _turn_back(self, destination: Destination | None, problem: Problem) -> None:
        self._go_outside()
        screen = self.shell.screen
        if isinstance(screen, JoinScreen) and screen.destination is destination:
            self.shell.top.close()
        else:
            screen = self._show_join(destination)
        screen.complain(problem)
        if isinstance(problem, RoomFull) and destination:
            text = "You can watch and chat, and take a seat when one comes free."
            answers = {"Watch": partial(self._join, destination, wants_seat=False), "Cancel": None}
            self.shell.open(Question(self.shell.kit, "The room is full", text, answers))

    def _follow_room(self, stay: Stay) -> None:
        stay.update()
        if not stay.ended:
            show_room(self.shell, stay, self._show_title)
            return
        self._show_title()
        self.shell.audio.play("error")
        text = stay.visit.explain(stay.ended)
        self.shell.open(Question(self.shell.kit, "Out of the room", text, {"OK": None}))

    def _answer_door(self, porch: Porch) -> None:
        visitor, asking = porch.poll(), self._invitation
        if asking and asking.is_open and asking.visitor != visitor:
            asking.close()  # The host has given up.
        if not visitor or (asking and asking.is_open):
            return
        preferences = self.shell.preferences
        if preferences.value.invitations and self._doorman.admits(visitor.address[0], clock()):
            accept, decline = partial(self._accept, porch, visitor), porch.doorbell.decline
            turn_off = partial(preferences.change, invitations=False)
            self._invitation = InvitationDialog(self.shell.kit, visitor, accept, decline, turn_off)
            self.shell.open(self._invitation)
        else:
            porch.doorbell.decline()

    def _go_outside(self) -> None:
        """Leave any room, and listen for invitations."""
        if self.porch:
            return
        self._hang_up()
        try:
            self.porch = Porch(self._launch.bind)
        except Problem as problem:
            self.shell.notices.warn(str(problem))

    def _hang_up(self) -> None:
        porch, approach, stay = self.porch, self._approach, self.stay
        self.porch = self._approach = self.stay = None
        if porch:
            porch.udp.close()
        if approach:
            approach.cancel()
        if stay:
            stay.close()
