"""A match stepped by hand, with no room around it."""

from functools import cache
from itertools import count

from level5.party import SEATS, Attendee, Order, Presence, Setup
from minigames.wavelength import GAME
from minigames.wavelength.rules import scores
from minigames.wavelength.rules.commands import Clue, Commit, Lock, Nonce, Reveal
from minigames.wavelength.rules.rounds import witnesses
from minigames.wavelength.rules.secret import commitment_to, target_of
from minigames.wavelength.rules.state import Options, Phase

NAMES = ("Ana", "Bo", "Cleo", "Dev", "Emi")
SECRET = bytes(range(32))


@cache
def nonce_for(target):
    """What only someone who already knows the secret could find."""
    nonces = (number.to_bytes(32) for number in count())
    return next(nonce for nonce in nonces if target_of(SECRET, nonce) == target)


class Match:
    """`machines` lists each member's seats. `cpus` more seats are the room's own CPU players."""

    def __init__(self, players=2, *, machines=None, cpus=0, names=NAMES, memory=b"", **options):
        self.machines = machines or [(seat,) for seat in range(players)]
        self.names = names
        people = tuple(
            Attendee(n, names[seats[0]], seats, bytes([n])) for n, seats in enumerate(self.machines)
        )
        seats = tuple(range(sum(map(len, self.machines)) + cpus))
        self.setup = Setup(7, seats, Options(**{"rounds": 5} | options), names, people, memory)
        self.state = GAME.initial(self.setup)
        self.buttons = [0] * SEATS

    @property
    def deal(self):
        return self.state.deal

    @property
    def phase(self):
        return self.state.phase

    @property
    def points(self):
        return [scores.total(self.state, player) / 10 for player in self.state.players]

    def tick(self, ticks=1, orders=()):
        for _ in range(ticks):
            self.state, _ = GAME.step(self.state, self.buttons, orders)

    def send(self, seat, command):
        """From the machine that has this seat. None is an observer."""
        seats = next((seats for seats in self.machines if seat in seats), (seat,))
        self.tick(orders=[Order(0, "", () if seat is None else seats, command)])

    def commit(self, is_scripted=False):
        self.send(self.deal.guide, Commit(self.deal.number, commitment_to(SECRET), is_scripted))

    def begin(self, target=900, is_scripted=False):
        self.commit(is_scripted)
        nonce = Nonce(self.deal.number, self.deal.commitment, nonce_for(target))
        self.send(witnesses(self.state)[0], nonce)
        return self

    def clue(self, text):
        self.send(self.deal.guide, Clue(self.deal.number, text))

    def say(self, seat, text):
        """In the room's chat, from the machine that has this seat."""
        seats = next(seats for seats in self.machines if seat in seats)
        self.state = GAME.hear_chat(self.state, seats, text)

    def lock(self, *angles):
        for needle, angle in zip(self.deal.needles, angles, strict=False):
            self.send(needle.seat, Lock(self.deal.number, needle.seat, angle))

    def reveal(self, secret=SECRET):
        self.send(self.deal.guide, Reveal(self.deal.number, secret, self.deal.lock))

    def shoot(self, *angles, target=900):
        """Up to the popup."""
        self.begin(target)
        if self.phase is Phase.CLUE:
            self.clue("A clue")
        self.lock(*angles)
        self.reveal()

    def play(self, *angles, rounds=1, target=900):
        for _ in range(rounds):
            self.shoot(*angles, target=target)
            self.tick(self.state.clock)
        return self

    def mark(self, seat, presence):
        self.state = GAME.presence(self.state, seat, presence)

    def arrive(self, seat):
        self.mark(seat, Presence.HERE)
        attendee = Attendee(10 + seat, self.names[seat], (seat,))
        self.state = GAME.attendance(self.state, attendee, Presence.HERE)
