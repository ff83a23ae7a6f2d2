"""Opening the game's port and finding a friend's, with a plain message when either fails."""

import errno
import ipaddress
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from level5.app.net.addresses import Endpoint, default_ports
from level5.app.net.internet.punching_socket import PunchingSocket
from level5.app.problems import Problem
from netcode import Address, UdpSocket, resolve

T = TypeVar("T")

LOOKUP_SECONDS = 3.0
MAX_IPS_TRIED = 4


def listen(bind: str | None, port: int | None = None) -> PunchingSocket:
    """With no `port`: the first free one of the default ports, or else any."""
    for candidate in [*default_ports(), 0] if port is None else [port]:
        try:
            return PunchingSocket(bind, candidate)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise Problem(
                    f"Cannot listen on {bind or 'the network'}: {error.strerror}. "
                    "Give --bind one of this machine's own addresses, or leave it out."
                ) from error
            reason = "busy" if error.errno == errno.EADDRINUSE else "not allowed"
    raise Problem(
        f"UDP port {port} is {reason}. Choose another with --port, or leave that out to get a "
        "free one."
    )


def locate(place: Endpoint, udp: UdpSocket) -> list[Address]:
    """Every address that `place` may mean. Looking up a host name blocks, for 3 s at most."""
    try:
        found = in_background(lambda: resolve(place.host, 1)).result(LOOKUP_SECONDS)
    except OSError as error:  # A timeout is one too.
        raise Problem(
            f'Cannot find a computer named "{place.host}". Check the spelling, or use its IP.'
        ) from error
    hosts = [host for host, _ in found]
    if udp.is_loopback:
        hosts = [host for host in hosts if ipaddress.ip_address(host).is_loopback]
    if not hosts:
        raise Problem(f"{place} is another computer, and --bind keeps this game on this one.")
    return [(host, port) for host in hosts[:MAX_IPS_TRIED] for port in place.ports()]


def in_background(work: Callable[[], T]) -> Future[T]:
    """On a thread that does not keep the program from ending, as an executor's would."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future
