"""`UdpSocket` and `Driver`. This is the only module with a socket, a clock or a thread."""

import ipaddress
import queue
import select
import socket
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Generic, cast

import ifaddr

from netcode.drivers import windows
from netcode.log.frame import Frame
from netcode.model.codec import MAX_DATAGRAM_BYTES, Address, Datagram
from netcode.model.events import Event, Sealed
from netcode.model.rules import MAX_SEATS, Cue, S
from netcode.peer import Peer, Pilot, checked_buttons

MAX_DATAGRAMS_AT_ONCE = 512
MAX_EVENTS_WAITING = 4096
MAX_LATCHED = 16
SWITCH_INTERVAL_SECONDS = 0.0005

clock = time.perf_counter
"""The time that a `Driver` gives its peer. On Windows, `monotonic` is coarser than a tick."""


def resolve(host: str, port: int) -> list[Address]:
    """Every address of a host name or an IP. It may block. `OSError` means there is none."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_DGRAM)
    except UnicodeError as error:
        raise OSError(f"{host!r} is not a host name") from error
    return list(dict.fromkeys((_plain(str(info[4][0])), port) for info in found))


class UdpSocket:
    """Listens on one address, or with no `host` on every one, IPv4 and IPv6 alike."""

    def __init__(self, host: str | None = None, port: int = 0) -> None:
        self._host = host
        self.is_loopback = host is not None and ipaddress.ip_address(host).is_loopback
        is_dual = host is None and socket.has_dualstack_ipv6()
        family = socket.AF_INET6 if is_dual or ":" in (host or "") else socket.AF_INET
        self._socket = socket.socket(family, socket.SOCK_DGRAM)
        try:
            if is_dual:
                self._socket.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
            self._socket.bind((host or "", port))
        except OSError:
            self._socket.close()
            raise
        self._socket.setblocking(False)
        self.port: int = self._socket.getsockname()[1]

    def addresses(self) -> list[Address]:
        """Where others may reach this socket, likeliest first."""
        if self._host and not ipaddress.ip_address(self._host).is_unspecified:
            return [(_plain(self._host), self.port)]
        found = [
            ipaddress.ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
        ]
        versions = (4, 6) if self._socket.family == socket.AF_INET6 else (4,)
        usable = [ip for ip in found if ip.version in versions and not ip.is_link_local]
        outward = [ip for ip in usable if not ip.is_loopback] or usable
        routed = _default_route_address() if sum(ip.version == 4 for ip in outward) > 1 else None
        # 172.16/12 is mostly containers and virtual machines, which no friend can reach.
        outward.sort(key=lambda ip: (str(ip) != routed, ip.version, str(ip).startswith("172.")))
        return [(str(ip), self.port) for ip in outward]

    def receive(self, timeout: float = 0.0) -> Iterator[Datagram]:
        """What has arrived, after waiting up to `timeout` for something to."""
        if not select.select([self._socket], [], [], timeout)[0]:
            return
        for _ in range(MAX_DATAGRAMS_AT_ONCE):
            try:
                data, source = self._socket.recvfrom(MAX_DATAGRAM_BYTES + 1)
            except BlockingIOError:
                return
            except OSError:
                continue  # Windows reports here that an earlier datagram met a closed port.
            if len(data) <= MAX_DATAGRAM_BYTES and source[1]:
                yield Datagram(data, (_plain(source[0]), source[1]))

    def send(self, datagrams: Iterable[Datagram]) -> None:
        """Whatever cannot be sent is lost, as it might have been anywhere on its way."""
        for data, (host, port) in datagrams:
            with suppress(OSError, ValueError):
                ip = ipaddress.ip_address(host)
                if ip.is_multicast or (self.is_loopback and not ip.is_loopback):
                    continue
                is_mapped = ip.version == 4 and self._socket.family == socket.AF_INET6
                self._socket.sendto(data, (f"::ffff:{host}" if is_mapped else host, port))

    def set_ttl(self, hops: int) -> None:
        """For the IPv4 datagrams that follow."""
        self._socket.setsockopt(socket.IPPROTO_IP, socket.IP_TTL, hops)

    def fileno(self) -> int:
        return self._socket.fileno()

    def close(self) -> None:
        self._socket.close()


class Latch:
    """Carries one seat's buttons from the window's thread to the ticks, without losing a tap."""

    def __init__(self) -> None:
        self._waiting: deque[int] = deque(maxlen=MAX_LATCHED)
        self._put = self._taken = 0

    def put(self, buttons: int) -> None:
        if buttons != self._put:
            self._put = buttons
            self._waiting.append(buttons)

    def take(self) -> int | None:
        """The newest buttons that can be reached without a bit going there and back, if any."""
        if not self._waiting:
            return None
        changed = 0
        while self._waiting and not (flips := self._waiting[0] ^ self._taken) & changed:
            changed |= flips
            self._taken = self._waiting.popleft()
        return self._taken


class Driver(Generic[S]):
    """Runs a peer on a thread of its own, so that a frozen window stalls nobody.

    The rules and the pilot run on that thread alone. Other threads use the methods here. With no
    socket, the peer is alone in its room.
    """

    def __init__(self, peer: Peer[S], udp: UdpSocket | None, pilot: Pilot | None = None) -> None:
        self._peer, self._udp, self._pilot = peer, udp, pilot
        self._requests: queue.SimpleQueue[Callable[[Peer[S]], object]] = queue.SimpleQueue()
        self._latches = [Latch() for _ in range(MAX_SEATS)]
        self._events: list[Event | Exception] = []
        self._events_lock = threading.Lock()
        # At the default of 5 ms, a busy window thread stretches a 3 ms rollback to 20 ms and more.
        sys.setswitchinterval(windows.possible_wait(SWITCH_INTERVAL_SECONDS))
        self._thread = threading.Thread(target=self._run, name="netcode", daemon=True)
        self._thread.start()

    @property
    def frame(self) -> Frame[S] | None:
        return self._peer.frame

    def hold(self, seat: int, buttons: int) -> None:
        """As `Peer.hold`, but a tap shorter than a tick still counts."""
        self._latches[seat].put(checked_buttons(buttons))

    def call(self, request: Callable[[Peer[S]], object]) -> None:
        """Run something with the peer, on its thread, before its next tick."""
        self._requests.put(request)

    def take_events(self) -> list[Event]:
        """What has happened since the last call. An error on the peer's thread is raised in turn.

        The peer outlives an error in a `call`, but not one in the rules or the pilot.
        """
        with self._events_lock:
            if self._events and isinstance(error := self._events[0], Exception):
                del self._events[0]
                raise error
            events = list(takewhile(lambda event: not isinstance(event, Exception), self._events))
            del self._events[: len(events)]
        return cast(list[Event], events)

    def close(self) -> None:
        """Leave the room, which takes a second at most, and close the socket."""
        self.call(Peer.leave)
        self._thread.join()

    @windows.precise_timers()
    def _run(self) -> None:
        peer = self._peer
        try:
            while not peer.has_ended:
                self._listen(max(0.0, peer.wake_at - clock()))
                if (now := clock()) >= peer.wake_at:
                    peer.catch_up(now, lambda _: self._prepare_tick())
                    self._prepare_tick()
                datagrams = peer.poll(now)
                if self._udp:
                    self._udp.send(datagrams)
                self._publish(peer.take_events())
        except Exception as error:
            self._publish([error])
        finally:
            if self._udp:
                self._udp.close()

    def _publish(self, events: Iterable[Event | Exception]) -> None:
        with self._events_lock:
            self._events += events
            if len(self._events) > MAX_EVENTS_WAITING:  # Nobody has looked for a minute.
                rare = [event for event in self._events if not isinstance(event, Sealed | Cue)]
                self._events = [*rare[-MAX_EVENTS_WAITING // 2 :]]

    def _listen(self, timeout: float) -> None:
        if not self._udp:
            time.sleep(timeout)
            return
        for data, address in self._udp.receive(timeout):
            self._peer.receive(data, address, clock())

    def _prepare_tick(self) -> None:
        while not self._requests.empty():
            try:
                self._requests.get()(self._peer)
            except Exception as error:
                self._publish([error])
        for seat, latch in enumerate(self._latches):
            if (buttons := latch.take()) is not None:
                self._peer.hold(seat, buttons)
        if self._pilot:
            self._pilot(self._peer)


def _default_route_address() -> str | None:
    """Connecting a UDP socket picks its route and sends nothing. Nobody has this address."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("203.0.113.1", 9))
        return str(probe.getsockname()[0])
    return None


def _plain(host: str) -> str:
    """One spelling for each address: no zone, and IPv4 as itself rather than inside IPv6."""
    host = host.partition("%")[0].lower()
    return host.removeprefix("::ffff:") if "." in host else host
