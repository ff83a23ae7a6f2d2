"""The port on which friends can invite this machine, while it is in no room."""

from level5.app.invites import DEFAULT_PORT, Place
from level5.app.sockets import listen
from netcode import Doorbell, UdpSocket, Visitor, clock


class Porch:
    """Whoever goes on to host, or accepts an invitation, takes `udp` over."""

    def __init__(self, bind: str | None) -> None:
        self.udp: UdpSocket = listen(bind)
        self.doorbell = Doorbell()
        host, port = next(iter(self.udp.addresses()), (None, None))
        self.place = Place(host, None if port == DEFAULT_PORT else port) if host else None
        """What a friend would type to ring here."""

    def poll(self) -> Visitor | None:
        now = clock()
        for data, address in self.udp.receive():
            self.udp.send(self.doorbell.receive(data, address, now))
        return self.doorbell.visitor(now)
