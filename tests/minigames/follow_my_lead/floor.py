"""A match without a network, and the screens that show it."""

from level5.party import Attendee, Order, Presence, Setup, Sight
from level5.party.options import read_options
from level5.ui.game_view import Character, Scene
from level5.ui.input.controls import KEYBOARD, Controls
from minigames.follow_my_lead import GAME
from minigames.follow_my_lead.rules import tuning
from minigames.follow_my_lead.rules.arrows import Arrow, Modifier
from minigames.follow_my_lead.rules.commands import Entered, Learnt
from minigames.follow_my_lead.rules.state import Phase
from minigames.follow_my_lead.view.view import FollowMyLeadView
from netcode import TICKS_PER_SECOND
from tests.support.recorder import Recorder
from tests.support.stages import FakeAudio, lend

NAMES = ("Ana", "Bo", "Cy", "Dev", "Emi")
KEYS = {"W": Arrow.UP, "A": Arrow.LEFT, "S": Arrow.DOWN, "D": Arrow.RIGHT}
KEYS |= {"E": Arrow.UP_RIGHT, "Q": Arrow.UP_LEFT, "Z": Arrow.DOWN_LEFT, "C": Arrow.DOWN_RIGHT}
TICK = 1 / TICKS_PER_SECOND


def arrows(keys):
    return tuple(KEYS[key] for key in keys)


def keys_of(sequence):
    return "".join(next(key for key in KEYS if KEYS[key] is arrow) for arrow in sequence)


def setup(players=2, cpus=0, seed=1, **options):
    people = tuple(Attendee(seat, NAMES[seat], (seat,)) for seat in range(players))
    typed = read_options(GAME, [(key, str(value).lower()) for key, value in options.items()])
    return Setup(seed, tuple(range(players + cpus)), typed, NAMES, people)


class Floor:
    """Each person is a member alone, and has learnt every modifier unless `novices`."""

    def __init__(self, players=2, cpus=0, seed=1, *, novices=False, **options):
        self.state = GAME.initial(setup(players, cpus, seed, **options))
        self.cpus = {seat: GAME.cpu(seat, seed + seat) for seat in range(players, players + cpus)}
        self.screens, self.orders, self.ticks = [], [], 0
        self.names = dict(enumerate(NAMES[: players + cpus]))
        for seat in range(0 if novices else players):
            self.send(Learnt(tuple(Modifier)), seat)

    @property
    def scores(self):
        return [dancer.score for dancer in self.state.dancers]

    @property
    def ranking(self):
        return GAME.results(self.state)[-1].ranking

    def post(self, command, *seats):
        self.orders.append(Order(min(seats, default=9), "", seats, command))

    def send(self, command, *seats):
        self.post(command, *seats)
        self.tick()

    def tick(self):
        for seat, cpu in self.cpus.items():
            for command in cpu.act(Sight(self.state, self.state)).commands:
                self.post(command, seat)
        orders, self.orders = self.orders, []
        self.state, _ = GAME.step(self.state, (0,) * 5, orders)
        self.ticks += 1
        for screen in self.screens:
            screen.update(self.state, self.names)

    def run(self, seconds):
        for _ in range(round(seconds * TICKS_PER_SECOND)):
            self.tick()

    def until(self, condition, seconds=60):
        """Returns how long it took."""
        start = self.ticks
        while not condition():
            assert self.ticks - start < seconds * TICKS_PER_SECOND, f"not within {seconds} s"
            self.tick()
        return (self.ticks - start) * TICK

    def reach(self, *phases):
        return self.until(lambda: self.state.phase in phases)

    def enter(self, seat, sequence, ms=1000):
        sequence = arrows(sequence) if isinstance(sequence, str) else sequence
        self.send(Entered(seat, self.state.turn, self.state.take, sequence, ms), seat)

    def lead(self, keys="WDSDAWWSADSA"):
        self.reach(Phase.LEAD)
        self.enter(self.state.leader, keys[: self.state.length])

    def follow(self, misses=()):
        for seat in self.state.awaited:
            first, *rest = self.state.expected
            self.enter(seat, (first.opposite if seat in misses else first, *rest))

    def play(self, *misses):
        """A whole round. Returns the state of its verdict."""
        self.lead()
        self.follow(misses)
        verdict = self.state
        self.until(lambda: self.state.phase is not Phase.VERDICT)
        return verdict

    def tell(self, seat, presence):
        self.state = GAME.presence(self.state, seat, presence)
        if presence is Presence.GONE:
            self.names.pop(seat, None)
        else:
            self.names.setdefault(seat, NAMES[seat])

    def screen(self, *seats, **options):
        screen = Screen(lambda command: self.post(command, *seats), seats, **options)
        self.screens.append(screen)
        screen.update(self.state, self.names, 0)
        return screen

    def watch(self):
        """Let the display pass."""
        self.reach(Phase.FOLLOW)
        self.until(lambda: self.state.ticks > tuning.ticks(self.state.show_ms) + 1)


class Screen:
    """One machine's view. Its keyboard drives its first seat."""

    def __init__(self, send, seats, drivers=None, **lent):
        self.audio, self.controls, self.sent = FakeAudio(), Controls(), []
        self.seats, self.is_paused, self.is_calm = seats, False, False
        self.drivers = drivers or dict.fromkeys([KEYBOARD][: len(seats)], min(seats, default=0))

        def record(command):
            self.sent.append(command)
            send(command)

        self.view = FollowMyLeadView(lend(self.audio, self.controls, send=record, **lent))
        self._recorder = Recorder()

    def update(self, state, names, seconds=TICK):
        characters = {n: Character(name, n, n in self.seats, False) for n, name in names.items()}
        self.view.page.is_on_top = not self.is_paused
        scene = Scene(
            state, state, state, 0, characters, (), drivers=self.drivers, is_calm=self.is_calm
        )
        self.view.update(scene, 0 if self.is_paused else seconds)

    def hold(self, control, device=KEYBOARD):
        """As the shell offers it."""
        if any(self.view.page.press(press) for press in self.controls.press(device, control)):
            self.controls.spend(device, control)

    def press(self, *controls, device=KEYBOARD):
        for control in controls:
            self.hold(control, device)
            self.controls.release(device, control)

    @property
    def picture(self):
        self._recorder.begin(0)
        self.view.draw(self._recorder)
        return self._recorder

    @property
    def words(self):
        return [text.text for text in self.picture.texts]
