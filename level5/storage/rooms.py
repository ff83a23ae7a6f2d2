"""rooms.toml: the rooms that this player has joined lately, newest first."""

from msgspec import Struct

from level5.storage.home import home
from level5.storage.store import Store

ROOMS_KEPT = 6


class RecentRoom(Struct, frozen=True):
    address: str
    code: str
    host: str = ""


class Recent(Struct, frozen=True):
    rooms: tuple[RecentRoom, ...] = ()

    def with_newest(self, room: RecentRoom) -> "Recent":
        others = (other for other in self.rooms if other.address != room.address)
        return Recent((room, *others)[:ROOMS_KEPT])


def open_recent() -> Store[Recent]:
    return Store(home() / "rooms.toml", Recent, version=1)
