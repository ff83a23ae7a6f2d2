"""Views of one hand-stepped match, each behind a shell of its own. One frame is one tick."""

from level5.app.screens import screen as app_screen
from level5.party import AgentHandle, Order, Presence
from level5.ui.game_view import Character, Scene
from level5.ui.input.controls import KEYBOARD
from minigames.wavelength import GAME
from minigames.wavelength.rules.secret import target_of
from minigames.wavelength.view.style import RADIUS, along
from minigames.wavelength.view.view import WavelengthView
from tests.support.stages import lend, tick_agent
from tests.support.windowless import FakeWindow

TICK = 1 / 60
SETTLE_TICKS = 58


class Screen:
    def __init__(self, bench, seats, **lent):
        self.bench, self.seats, self.window = bench, seats, FakeWindow()
        self.shell, self.audio = self.window.shell, self.window.shell.audio
        self.drivers = {KEYBOARD: seats[0]} if seats else {}
        self.said, self.sent, self.muted, self.chat = [], [], (), ()
        self.is_calm = False
        parts = {"kit": self.shell.kit, "notices": self.shell.notices, "open": self.shell.open}
        parts |= {"send": self._send, "say": self.said.append, "is_online": True}
        self.agent = GAME.agent()
        parts["agent"] = AgentHandle(self.agent)
        self.view = WavelengthView(lend(**parts | lent))
        self.update(0)
        self.window.show_view(_Through(self.shell, self.view))

    @property
    def picture(self):
        return self.window.picture

    @property
    def words(self):
        return " ".join(text.text for text in self.picture.texts)

    @property
    def sees_zones(self):
        return any("zones" in getattr(sprite, "name", "") for sprite in self.picture.sprites)

    @property
    def needles(self):
        return self.picture.sprites.count("wavelength_tag")

    def update(self, seconds):
        match = self.bench.match
        cast = {
            p.seat: Character(
                match.names[p.seat], p.seat, p.seat in self.seats, p.presence is Presence.AWAY
            )
            for p in match.state.present
        }
        states = [match.state] * 3
        tick_agent(self.view.stage, match.state, 0, self.seats)
        self.view.update(
            Scene(*states, 0, cast, (), 0, self.drivers, self.chat, self.muted, self.is_calm),
            seconds,
        )
        self.shell.notices.update(seconds)
        for seat in self.seats:
            match.buttons[seat] = self.view.hold(seat, ())

    def press(self, *keys, device=KEYBOARD):
        for key in keys:
            self.window.down(key, device)
            self.window.up(key, device)

    def type(self, text):
        self.window.dispatch_event("on_text", text)

    def click(self, words):
        text = [text for text in self.picture.texts if text.text == words and text.y > 19][-1]
        self.click_at(text.left + 1, text.y + 2)

    def click_at(self, x, y):
        self.window.click(x, y)
        self.window.up("MOUSE_LEFT")

    def aim(self, angle):
        self.click_at(*along(angle, RADIUS - 20))

    def _send(self, command):
        self.sent.append(command)
        self.bench.orders.append(Order(0, "", self.seats, command))


class _Through(app_screen.Screen):
    """As much of the match screen as a view needs."""

    notices_top = 300

    def __init__(self, shell, view):
        super().__init__(shell)
        page = view.page
        self.press, self.click, self.drag, self.drop = page.press, page.click, page.drag, page.drop
        self.write, self.hints, self.draw = page.write, page.hints, view.draw
        self.field, self.edit = page.field, page.edit


class Bench:
    def __init__(self, match, **lent):
        self.match, self.orders = match, []
        self.screens = [Screen(self, seats, **lent) for seats in match.machines]
        self.run()

    @property
    def target(self):
        """Read from the Guide's machine, as only this test can."""
        deal = self.match.deal
        keeper = next(s for s in self.screens if deal.guide in s.seats).agent._keeper
        return target_of(keeper._secrets[-1].value, deal.nonce)

    def watch(self):
        self.screens.append(Screen(self, ()))
        return self.screens[-1]

    def restart(self, screen):
        self.screens[self.screens.index(screen)] = fresh = Screen(self, screen.seats)
        return fresh

    def run(self, ticks=SETTLE_TICKS):
        for _ in range(ticks):
            orders, self.orders = self.orders, []
            self.match.tick(orders=orders)
            for screen in self.screens:
                screen.update(TICK)
