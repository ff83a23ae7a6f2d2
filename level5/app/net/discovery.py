"""Rooms on the local network, by multicast DNS. The code is never part of what is announced.

zeroconf blocks for seconds and is slow to import, so each class here has a thread for it.
"""

import ipaddress
import logging
import secrets
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from level5.app.net.addresses import Endpoint
from level5.party.text import MAX_NAME_LENGTH, plain
from netcode import UdpSocket

if TYPE_CHECKING:
    from zeroconf import ServiceInfo, Zeroconf

SERVICE = "_level5._udp.local."
MAX_ROOMS = 32
GOODBYE_SECONDS = 1.0

_TIME_TO_LIVE_SECONDS = 10
"""How long the room of a host that crashed stays listed."""
_LOOKUP_MS = 1500
_LOOK_EVERY_SECONDS = 0.25


class Listing(Struct, frozen=True):
    host: str
    game: str
    players: str
    version: str


def lan_addresses(udp: UdpSocket | None) -> list[str]:
    """With none, as under a loopback `--bind`, there is no discovery and no port mapping."""
    found = (ipaddress.ip_address(host) for host, _ in udp.addresses()) if udp else ()
    return [str(ip) for ip in found if ip.version == 4 and not ip.is_loopback]


class RoomAnnouncer:
    """Announces the room for as long as it is given a listing."""

    def __init__(self, addresses: Sequence[str], port: int) -> None:
        self._addresses, self._port = addresses, port
        self._name = f"level5-{secrets.token_hex(4)}"
        self._listing: Listing | None = None
        self._is_closed = False
        self._changed = threading.Event()
        self._thread: threading.Thread | None = None

    def show(self, listing: Listing | None) -> None:
        if listing == self._listing or not self._addresses:
            return
        self._listing = listing
        self._changed.set()
        if not self._thread:
            self._thread = threading.Thread(target=self._run, name="announcer", daemon=True)
            self._thread.start()

    def close(self) -> None:
        self._is_closed = True
        self._changed.set()
        if self._thread:
            self._thread.join(GOODBYE_SECONDS)

    def _run(self) -> None:
        if not (zeroconf := _open(self._addresses)):
            return
        with zeroconf:  # Closing says goodbye.
            while self._changed.wait() and not self._is_closed:
                self._changed.clear()
                if listing := self._listing:
                    zeroconf.update_service(self._describe(listing))
                else:
                    zeroconf.unregister_all_services()

    def _describe(self, listing: Listing) -> "ServiceInfo":
        from zeroconf import ServiceInfo

        return ServiceInfo(
            SERVICE,
            f"{self._name}.{SERVICE}",
            self._port,
            properties={key: getattr(listing, key) for key in listing.__struct_fields__},
            server=f"{self._name}.local.",
            parsed_addresses=list(self._addresses),
            host_ttl=_TIME_TO_LIVE_SECONDS,
            other_ttl=_TIME_TO_LIVE_SECONDS,
        )


class RoomBrowser:
    """Keeps `rooms` up to date until it is closed."""

    def __init__(self, addresses: Sequence[str]) -> None:
        self.is_looking = bool(addresses)
        self._addresses = addresses
        self.rooms: list[tuple[Endpoint, Listing]] = []
        self._names: list[str] = []
        self._closed = threading.Event()
        if addresses:
            threading.Thread(target=self._run, name="browser", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _run(self) -> None:
        from zeroconf import ServiceBrowser

        if not (zeroconf := _open(self._addresses)):
            self.is_looking = False
            return
        with zeroconf, ServiceBrowser(zeroconf, SERVICE, handlers=[self._note]):
            # zeroconf keeps a name for 19 minutes, whatever its host says, but not its details.
            while not self._closed.wait(_LOOK_EVERY_SECONDS):
                found = (self._look_up(zeroconf, name) for name in self._names)
                self.rooms = [room for room in found if room]

    def _note(self, name: str, state_change: Any, **unused: Any) -> None:
        others = [other for other in self._names if other != name]
        if state_change.name == "Removed":
            self._names = others
        elif len(others) == len(self._names) < MAX_ROOMS:
            self._names = [*others, name]

    def _look_up(self, zeroconf: "Zeroconf", name: str) -> tuple[Endpoint, Listing] | None:
        from zeroconf import Error, IPVersion

        with suppress(Error):  # A name that breaks the rules.
            info = zeroconf.get_service_info(SERVICE, name, _LOOKUP_MS)
            if info and info.port and (addresses := info.parsed_addresses(IPVersion.V4Only)):
                place = Endpoint(nearest(addresses, self._addresses), info.port)
                return place, read_listing(info.properties)
        return None


def read_listing(properties: Mapping[bytes, bytes | None]) -> Listing:
    """Anyone on the network can announce anything."""
    texts = (properties.get(key.encode()) or b"?" for key in Listing.__struct_fields__)
    return Listing(*(plain(text.decode(errors="replace"), MAX_NAME_LENGTH) for text in texts))


def nearest(theirs: Sequence[str], ours: Sequence[str]) -> str:
    """A host names all its addresses. The one most like one of ours is on the shared network."""

    def distance(host: str) -> int:
        return min(int(ipaddress.ip_address(host)) ^ int(ipaddress.ip_address(own)) for own in ours)

    return min(theirs, key=distance)


def _open(addresses: Sequence[str]) -> "Zeroconf | None":
    from zeroconf import Zeroconf

    try:
        return Zeroconf(interfaces=list(addresses))
    except (OSError, RuntimeError) as error:
        logging.info("No discovery: %s", error)
        return None
