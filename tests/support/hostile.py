"""Gives arbitrary bytes to each place where a peer reads another's. The property tests and the
fuzzer share it."""

import msgspec

from level5.party.commands import SetReady
from level5.party.room import Profile, Room
from level5.party.rules import RoomRules
from level5.platformer import GAME
from netcode import Command, Doorbell, Joined, Tick, checksum, encode
from netcode.model.codec import Datagram, MalformedError
from netcode.model.world import load_world
from tests.support.rooms import FakeRoom

GAMES = {GAME.id: GAME}


def party_room():
    return Room(GAME.id, (("level", "3"),), seed=1, countdown_ticks=0)


class Target:
    """A room in the middle of a match. Host and guest each take a turn at being dishonest."""

    def __init__(self):
        self.room = FakeRoom(rules=lambda: RoomRules(GAMES), state=party_room(), mashes=0.1)
        for name in ("Ana", "Bo"):
            self.room.add(encode(Profile(name, True)))
        self.room.run(1)
        for seat, member in enumerate(self.room.members):
            member.peer.send(encode(SetReady(seat, True)))
        self.room.run(0.5)
        self.snapshot = encode(self.room.members[0].world)

    @property
    def is_intact(self):
        members = self.room.members
        return (
            self.room.hosts == members[:1]
            and self.room.agrees(members)
            and all(
                [c for c in m.peer._links.open_contacts() if not c.link.is_broken] for m in members
            )
        )

    def mend(self):
        """Give a broken link a moment to be replaced. Returns whether the room is whole."""
        if not self.is_intact:
            self.room.run(0.2)
        return self.is_intact

    def datagram(self, data):
        host, guest = self.room.members
        host.peer.receive(data, guest.machine.address, self.room.now)
        Doorbell().receive(data, guest.machine.address, 0)
        self.room.run(0.02)

    def packet(self, sender, body):
        """An authentic packet, with any content."""
        member, link = self._link(sender)
        data = link._seal(body[:1100], self.room.now)
        self.room.network.send(member.machine.address, Datagram(data, link.address))
        self.room.run(0.05)

    def message(self, sender, data):
        _, link = self._link(sender)
        link._stream.write(data)
        self.room.run(0.1)

    def _link(self, sender):
        member = self.room.members[sender]
        return member, member.peer._links.open_contacts()[0].link


def play_snapshot(data):
    """A snapshot is either refused, or can be played on. Returns whether it was taken."""
    rules = RoomRules(GAMES)
    try:
        world = load_world(rules, data)
    except MalformedError:
        return False
    room = world.state
    for number in range(1, 4):
        entries = (Joined(99 + number, bytes(32), (), encode(Profile("Cy", True))),)
        room, _ = rules.step(room, Tick(number, (0xFFFF,) * 5, entries))
    checksum(room)
    return True


def play_command(room, member, payload):
    after, _ = RoomRules(GAMES).step(room, Tick(1, (0,) * 5, (Command(member, 1, payload),)))
    return RoomRules(GAMES).load(msgspec.msgpack.encode(after))
