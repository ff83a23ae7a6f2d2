"""The whole program but its window, in this process: press keys, and read what would be drawn.

Rooms are real, on loopback. Time passes only inside `Table.until`.
"""

import time
from contextlib import contextmanager

from msgspec.structs import replace
from pyglet.event import EventDispatcher

from level5.app.launch import Hosting, Joining, Launch
from level5.app.navigation import App
from level5.app.net.addresses import read_invite
from level5.app.net.sockets import listen, locate
from level5.app.preferences import login_name
from level5.app.session.room_session import RoomConfig
from level5.ui.input.gamepads import Gamepads
from tests.support.waiting import wait_until
from tests.support.windowless import FakeWindow

LOOPBACK = "127.0.0.1"


class FakePad(EventDispatcher):
    """It has the events of pyglet's `Controller`."""

    event_types = (
        "on_button_press",
        "on_button_release",
        "on_stick_motion",
        "on_dpad_motion",
        "on_trigger_motion",
    )
    guid = "0300"

    def __init__(self, name="Pad"):
        self.name = name

    def open(self):
        pass

    def close(self):
        pass

    def tap(self, *buttons):
        directions = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
        for button in buttons:
            if button in directions:
                self.dispatch_event("on_dpad_motion", self, directions[button])
                self.dispatch_event("on_dpad_motion", self, (0, 0))
            else:
                self.dispatch_event("on_button_press", self, button)
                self.dispatch_event("on_button_release", self, button)

    def tilt(self, x, y):
        self.dispatch_event("on_stick_motion", self, "leftstick", (x, y))


class Player:
    """Someone at one copy of the game."""

    def __init__(self, table, launch):
        self.table, self.window = table, FakeWindow(launch.name)
        self.shell, self.audio = self.window.shell, self.window.shell.audio
        self.app = App(launch, self.shell)
        self.gamepads = Gamepads(self.window.dispatch_event)
        self.shell.preferences.value = replace(self.shell.preferences.value, lessons=table.lessons)
        if not (launch.name or self.shell.preferences.has_name or table.asks_names):
            self.shell.preferences.value = replace(self.shell.preferences.value, name=login_name())
        self._updated_at = time.monotonic()
        self.app.start()

    @property
    def room(self):
        return self.app.model.room

    @property
    def invite(self):
        return next(iter(self.app.model.invitations.texts(self.app.model.frame)), "")

    @property
    def address(self):
        """Where invitations reach this copy."""
        return f"{LOOPBACK}:{self.app.listener.udp.port}"

    @property
    def picture(self):
        return self.window.picture

    @property
    def words(self):
        return " ".join(text.text for text in self.picture.texts)

    def update(self):
        before, self._updated_at = self._updated_at, time.monotonic()
        self.app.update()
        self.window.dispatch_event("on_update", self._updated_at - before)

    def press(self, *keys):
        for key in keys:
            self.window.tap(key)

    def type(self, text):
        self.press(*text)

    def type_with(self, pad, text):
        """On the screen's keyboard, with nothing but the d-pad, A, Y and a shoulder button."""
        keyboard = self.window.top
        for character in text:
            if character == " ":
                pad.tap("y")
                continue
            while not (rows := [r for r in keyboard.rows[1:] if character in (k.label for k in r)]):
                pad.tap("rightshoulder")
            while keyboard.focus not in rows[0]:
                pad.tap("down")
            while keyboard.focus.label != character:
                pad.tap("right")
            pad.tap("a")

    def click(self, words):
        """On the topmost text that reads so."""
        text = [text for text in self.picture.texts if text.text == words and text.y > 19][-1]
        self.window.click((text.left + text.right) / 2, text.y + 2)

    def plug(self, name="Pad"):
        self.gamepads.on_connect(pad := FakePad(name))
        return pad

    def sees(self, words):
        self.table.until(lambda: words in self.words, lambda: f"{words!r} in {self.words!r}")

    def misses(self, words):
        self.table.until(lambda: words not in self.words, lambda: f"{words!r} to go")


class QuickConfig(RoomConfig):
    def room(self, countdown_ticks=1):
        return super().room(countdown_ticks)


class PatientConfig(RoomConfig):
    """Its countdown outlasts any test, so that there is no race to cancel it."""

    def room(self, countdown_ticks=600 * 60):
        return super().room(countdown_ticks)


class Table:
    """All the players of one test."""

    def __init__(self):
        self.players = []
        self.lessons = self.asks_names = False

    def launch(self, name=None, **options):
        self.players.append(Player(self, Launch(name=name, bind=LOOPBACK, **options)))
        return self.players[-1]

    def host(self, name="Ana", config=None, code="SESAME", **options):
        start = Hosting(listen(LOOPBACK, 0), code, config or QuickConfig())
        return self._admitted(self.launch(name, start=start, **options))

    def dial(self, name, invite, observes=False, **options):
        (place, code), udp = read_invite(invite), listen(LOOPBACK, 0)
        start = Joining(udp, place, locate(place, udp), code, observes)
        return self.launch(name, start=start, **options)

    def join(self, name, host, observes=False, **options):
        player = self._admitted(self.dial(name, host.invite, observes, **options))
        self.until(lambda: host.room.person(player.app.model.frame.member))
        return player

    def play(self, *players):
        for player in players:
            player.press("ENTER")
        for player in players:
            player.sees("Cycle 1")

    @contextmanager
    def frozen(self, player):
        """The player's window gets no frames, as when it is dragged. Its room runs on."""
        self.players.remove(player)
        try:
            yield
        finally:
            self.players.append(player)

    def leave(self, player, for_good=True):
        self.players.remove(player)
        if for_good and player.app.model:
            player.app.model.give_seat_up()
        player.app.close()

    def until(self, condition, what=lambda: "a condition"):
        def step():
            for player in self.players:
                player.update()
            return condition()

        try:
            return wait_until(step)
        except AssertionError as error:
            raise AssertionError(f"waited in vain for {what()}") from error

    def close(self):
        for player in reversed(self.players):
            player.app.close()

    def _admitted(self, player):
        self.until(lambda: player.app.model, lambda: f"a room, not {player.words!r}")
        return player
