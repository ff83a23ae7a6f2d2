"""A room without a network, whose log a test writes itself."""

from level5.party.commands import (
    SetReady,
)
from level5.party.room import COLOURS, COUNTDOWN_TICKS, Profile, Room
from level5.party.rules import RoomRules
from level5.platformer import GAME
from netcode import Command, Joined, Tick, encode
from tests.support.sticks import Sticks


class Lobby:
    def __init__(self, players=0, games=None, **plan):
        self.rules = RoomRules({"level5": GAME, "sticks": Sticks()} | (games or {}))
        self.room, self.tick, self.members = Room(plan.pop("game", "level5"), (), 7, **plan), 0, 0
        for _ in range(players):
            self.join()

    def step(self, *entries, ticks=1):
        for _ in range(ticks):
            self.tick += 1
            self.room, _ = self.rules.step(self.room, Tick(self.tick, (0,) * 5, entries))

    def join(self, name=None, *, wants_seat=True, key_of=None):
        """`key_of` is the member that this one was at an earlier visit."""
        key = bytes([self.members if key_of is None else key_of]) * 32
        profile = encode(Profile(name if name is not None else f"P{self.members}", wants_seat))
        self.step(Joined(self.members, key, (), profile))
        self.members += 1

    def send(self, member, command):
        self.step(Command(member, 1, encode(command)))

    def ready_all(self):
        for number, seat in self.room.taken.items():
            if seat.member is not None:
                self.send(seat.member, SetReady(number, True))

    def start(self):
        self.ready_all()
        self.step(ticks=COUNTDOWN_TICKS)

    def refusal(self, wants_seat):
        return self.rules.refusal(self.room, encode(Profile("New", wants_seat)))

    @property
    def colours(self):
        return [COLOURS[seat.colour] for seat in self.room.taken.values()]
