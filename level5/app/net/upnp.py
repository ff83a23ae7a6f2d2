"""Asks the router, by UPnP, to pass the room's port on from the internet."""

import ipaddress
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from level5.app.net.sockets import in_background
from level5.app.problems import Problem
from netcode import Address

LEASE_SECONDS = 3600
"""After a crash, the router closes the port by itself."""
PORTS_TRIED = 5
ADDRESSES_TRIED = 4
CLOSING_SECONDS = 3.0

NO_UPNP = "No router answered. Yours may not have UPnP, or has it turned off."
REFUSED = "Your router would not open the port."
SHARED_ADDRESS = (
    "Your router has no public address of its own (carrier-grade NAT, or a second router), "
    "so opening a port on it would not help."
)

_DISCOVERY_MS = 2000


def ways_out(port: int) -> list[str]:
    return [
        "Let a friend on another network host.",
        f"Forward UDP port {port} to this computer in the router's settings.",
        "Join one VPN together, and use its address.",
        "Run a room on a server: level5 host --headless",
    ]


class PortMapping:
    """It works on a thread. In time, it has either a `public` address or a `problem`."""

    def __init__(self, own_addresses: Sequence[str], port: int) -> None:
        self.public: Address | None = None
        self.problem = ""
        self._own_addresses, self._port = own_addresses, port
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name="router", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join(CLOSING_SECONDS)

    # miniupnpc raises every failure as a plain `Exception`.
    def _run(self) -> None:
        try:
            router, host = self._find_router()
            ports = range(self._port, min(self._port + PORTS_TRIED, 65536))
            if not (port := next((port for port in ports if self._map(router, port)), None)):
                raise Problem(REFUSED)
        except Problem as problem:
            self.problem = str(problem)
            return
        self.public = host, port
        while not self._closing.wait(LEASE_SECONDS / 3):
            self._map(router, port)
        with suppress(Exception):
            router.deleteportmapping(port, "UDP")

    def _find_router(self) -> tuple[Any, str]:
        """The first address may be a VPN's or a virtual machine's, with no router behind it."""
        addresses = self._own_addresses[:ADDRESSES_TRIED]
        for search in [in_background(partial(_search, address)) for address in addresses]:
            if search.exception():
                continue
            router, outer = search.result()
            if not _is_public(outer):
                raise Problem(SHARED_ADDRESS)
            return router, outer
        raise Problem(NO_UPNP)

    def _map(self, router: Any, port: int) -> bool:
        for lease in (LEASE_SECONDS, 0):  # Some routers know only leases without an end.
            with suppress(Exception):
                if router.addportmapping(
                    port, "UDP", router.lanaddr, self._port, "LEVEL 5", "", lease
                ):
                    return True
        return False


def _search(own_address: str) -> tuple[Any, str]:
    """The router and its outer address. Where there is none, it takes seconds to fail."""
    import miniupnpc

    router = miniupnpc.UPnP(multicastif=own_address, discoverdelay=_DISCOVERY_MS)
    router.discover()
    router.selectigd()
    return router, router.externalipaddress()


def _is_public(address: str) -> bool:
    """Some routers answer with an empty address when they know that theirs is not."""
    try:
        return ipaddress.ip_address(address).is_global
    except ValueError:
        return False
