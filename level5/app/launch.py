"""What the command line asks of the window."""

from dataclasses import dataclass

from level5.app.net.addresses import Endpoint
from level5.app.net.internet.invite import InternetInvite
from level5.app.net.internet.punching_socket import PunchingSocket
from level5.app.session.room_session import RoomConfig
from netcode import Address


@dataclass(frozen=True)
class Practising:
    config: RoomConfig


@dataclass(frozen=True)
class Hosting:
    udp: PunchingSocket
    code: str
    config: RoomConfig
    is_for_internet: bool = False


@dataclass(frozen=True)
class Joining:
    udp: PunchingSocket
    place: Endpoint
    addresses: list[Address]
    code: str
    observes: bool


@dataclass(frozen=True)
class Finding:
    invite: InternetInvite
    observes: bool


@dataclass(frozen=True, kw_only=True)
class Launch:
    start: Practising | Hosting | Joining | Finding | None = None
    """What to do once the window is open. None shows the title screen."""
    name: str | None = None
    """Overrides the name in the settings, without changing them."""
    is_cpu: bool = False
    bind: str | None = None
    seconds: float | None = None
    """Leave after this long."""
