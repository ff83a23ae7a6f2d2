"""The port on which friends can invite this machine, while it is in the menus or practises."""

from collections import deque

from level5.app.net.addresses import DEFAULT_PORT, Endpoint
from level5.app.net.internet.punching_socket import PunchingSocket
from level5.app.net.sockets import listen
from netcode import Doorbell, Visitor, clock

QUIET_SECONDS = 60.0
MAX_FROM_ONE_ADDRESS = 2
MAX_FROM_ALL = 5


class InviteListener:
    """Whoever goes on to host, or accepts an invitation, takes `udp` over."""

    def __init__(self, bind: str | None) -> None:
        self.udp: PunchingSocket = listen(bind)
        self.doorbell = Doorbell()
        host, port = next(iter(self.udp.addresses()), (None, None))
        self.place = Endpoint(host, None if port == DEFAULT_PORT else port) if host else None
        """What a friend would type to send an invitation here."""

    def poll(self) -> Visitor | None:
        now = clock()
        for data, address in self.udp.receive():
            self.udp.send(self.doorbell.receive(data, address, now))
        return self.doorbell.visitor(now)


class InviteThrottle:
    """Limits how many invitations a player is shown in `QUIET_SECONDS`."""

    def __init__(self) -> None:
        self._shown: deque[tuple[float, str]] = deque(maxlen=MAX_FROM_ALL)

    def admits(self, ip: str, now: float) -> bool:
        lately = [other for when, other in self._shown if now - when < QUIET_SECONDS]
        if len(lately) >= MAX_FROM_ALL or lately.count(ip) >= MAX_FROM_ONE_ADDRESS:
            return False
        self._shown.append((now, ip))
        return True
