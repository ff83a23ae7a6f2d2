import msgspec
from msgspec.structs import replace

import netcode

PULL = 1


class Rope(msgspec.Struct, frozen=True):
    seats: tuple[int | None, int | None] = (None, None)
    knot: int = 0
    taunts: tuple[bytes, ...] = ()


class TugOfWar(netcode.Rules[Rope]):
    seats = 2
    version = "tug 1"

    def step(self, rope, tick):
        for entry in tick.entries:
            seats = list(rope.seats)
            if isinstance(entry, netcode.Joined) and None in seats:
                seats[seats.index(None)] = entry.member
            elif isinstance(entry, netcode.Left) and entry.member in seats:
                seats[seats.index(entry.member)] = None
            elif isinstance(entry, netcode.Command):
                rope = replace(rope, taunts=(*rope.taunts, entry.payload)[-5:])
            rope = replace(rope, seats=tuple(seats))
        left, right = (buttons & PULL for buttons in tick.buttons)
        return replace(rope, knot=rope.knot + right - left), []

    def owners(self, rope):
        return rope.seats

    def load(self, data):
        return msgspec.msgpack.decode(data, type=Rope)


netcode.sync_test(TugOfWar(), Rope(), ticks=1000)

network = netcode.FakeNetwork(seed=1, conditions=netcode.Conditions(rtt=0.15, loss=0.05))
ana = netcode.Peer.host(TugOfWar(), Rope(), "CODE", network.now)
bo = netcode.Peer.join(TugOfWar(), [("10.0.0.1", 5000)], "CODE", network.now)
network.add(ana, ("10.0.0.1", 5000))
network.add(bo, ("10.0.0.2", 5000))
network.run(3)

bo.hold(1, PULL)
bo.send(b"Heave!")
network.run(1)
bo.hold(1, 0)
network.run(1)
print(ana.frame.sealed.state == bo.frame.sealed.state, ana.frame.predicted.taunts)

udp = netcode.UdpSocket("127.0.0.1")
host = netcode.Driver(netcode.Peer.host(TugOfWar(), Rope(), "CODE", netcode.clock()), udp)

addresses = netcode.resolve("127.0.0.1", udp.port)
peer = netcode.Peer.join(TugOfWar(), addresses, "CODE", netcode.clock())
guest = netcode.Driver(peer, netcode.UdpSocket("127.0.0.1"))

guest.hold(1, PULL)
while not guest.frame or guest.frame.predicted.knot < 30:  # Your window's loop.
    for event in guest.take_events():
        if isinstance(event, netcode.Ended):
            raise SystemExit(event.reason)
guest.close()
host.close()
