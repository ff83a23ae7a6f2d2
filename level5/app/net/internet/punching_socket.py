"""The game's socket, with those of its punches behind it. To a `Driver` they are all one."""

import select
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress

from level5.app.net.internet.punch import FULL_TTL, GAME_SOCKET, Probe
from level5.app.net.internet.puncher import Puncher
from netcode import Datagram, UdpSocket, clock

POLL_SECONDS = 0.01
OPEN_FILES = 1024
"""macOS allows 256 unless asked. `select` takes no more than this."""


class PunchingSocket(UdpSocket):
    """Until its `puncher` is given work, it is a plain socket. One thread at a time uses it."""

    def __init__(self, host: str | None = None, port: int = 0) -> None:
        super().__init__(host, port)
        self.puncher = Puncher()
        self._side_host = "0.0.0.0" if host in (None, "::") else host
        self._sides: dict[int, UdpSocket] = {}
        self._poll_at = 0.0

    def receive(self, timeout: float = 0.0) -> Iterator[Datagram]:
        if self.puncher.is_idle and not self._sides:
            yield from super().receive(timeout)
            return
        self._poll()
        numbers = {udp: number for number, udp in (*self._sides.items(), (GAME_SOCKET, self))}
        for udp in select.select(list(numbers), [], [], timeout)[0]:
            for datagram in UdpSocket.receive(udp):
                replies = self.puncher.receive(numbers[udp], *datagram, clock())
                if replies is None:
                    yield datagram
                else:
                    self._send_probes(replies)

    def send(self, datagrams: Iterable[Datagram]) -> None:
        if not self._sides:
            super().send(datagrams)
            return
        for datagram in datagrams:
            udp = self._sides.get(self.puncher.socket_for(datagram.address), self)
            UdpSocket.send(udp, [datagram])

    def close(self) -> None:
        self._close_sides(keep=set())
        super().close()

    def _poll(self) -> None:
        if (now := clock()) >= self._poll_at:
            self._poll_at = now + POLL_SECONDS
            self._send_probes(self.puncher.poll(now))
            self._close_sides(keep=self.puncher.sockets_in_use())

    def _send_probes(self, probes: Iterable[Probe]) -> None:
        for number, data, address, ttl in probes:
            with suppress(OSError):  # With fewer sockets, a punch only takes longer.
                udp = self if number == GAME_SOCKET else self._side(number)
                if ttl != FULL_TTL:
                    udp.set_ttl(ttl)
                UdpSocket.send(udp, [Datagram(data, address)])
                if ttl != FULL_TTL:
                    udp.set_ttl(FULL_TTL)

    def _side(self, number: int) -> UdpSocket:
        if not self._sides:
            _allow_open_files()
        if number not in self._sides:
            self._sides[number] = UdpSocket(self._side_host)
        return self._sides[number]

    def _close_sides(self, keep: set[int]) -> None:
        for number in self._sides.keys() - keep:
            self._sides.pop(number).close()


def _allow_open_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < OPEN_FILES:
            wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
