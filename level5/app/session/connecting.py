"""The way into a room, a frame at a time, so that the window never waits for the network."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from level5.app.net.addresses import Place
from level5.app.net.invite_listener import Porch
from level5.app.net.sockets import in_background, listen, locate
from level5.app.problems import Problem, is_room_full
from level5.app.session.room_session import Guest, Visit
from level5.party.room import Room
from level5.storage.keys import WayBack
from netcode import Ended, Frame, UdpSocket, Visitor


class RoomFull(Problem):
    """There is still room to watch."""


@dataclass
class Destination:
    """Someone else's room. After an invitation, the code comes a moment later."""

    place: Place
    code: str = ""


class Approach:
    """`enter` is called until it gives a visit, which then owns `udp`."""

    def __init__(
        self,
        udp: UdpSocket | None,
        enter: Callable[[], Visit | None],
        destination: Destination | None = None,
    ) -> None:
        self.udp, self.destination = udp, destination
        self._enter = enter
        self._visit: Visit | None = None

    @classmethod
    def by_address(cls, guest: Guest, bind: str | None, destination: Destination) -> Self:
        udp, place = listen(bind, 0), destination.place
        lookup = in_background(lambda: locate(place, udp))

        def enter() -> Visit | None:
            if not lookup.done():
                return None
            return Visit.join(guest, udp, place, lookup.result(), destination.code)

        return cls(udp, enter, destination)

    @classmethod
    def by_way_back(cls, guest: Guest, bind: str | None, way: WayBack) -> Self:
        udp, place = listen(bind, 0), Place(*way.doors[0])
        enter = partial(Visit.join, replace(guest, name=way.name), udp, place, way.doors, way.code)
        return cls(udp, enter, Destination(place, way.code))

    @classmethod
    def by_invitation(cls, guest: Guest, porch: Porch, inviter: Visitor) -> Self:
        """It joins from the porch's own socket: that is how the host knows who has come."""
        destination = Destination(Place(*inviter.address))
        porch.doorbell.accept()

        def enter() -> Visit | None:
            visitor = porch.poll()
            if not visitor or not visitor.is_accepted:
                raise Problem("The invitation has run out. Ask your friend to send it again.")
            if visitor.code is None:
                return None
            destination.code = visitor.code
            return Visit.join(guest, porch.udp, destination.place, [visitor.address], visitor.code)

        return cls(porch.udp, enter, destination)

    def poll(self) -> tuple[Visit, Frame[Room]] | None:
        """The visit, once it has a room to show. After a `Problem`, call `cancel`."""
        self._visit = self._visit or self._enter()
        if not (visit := self._visit):
            return None
        if (frame := visit.frame) and frame.member is not None and _has_settled(visit, frame):
            return visit, frame
        for event in visit.take_events():
            if isinstance(event, Ended):
                raise (RoomFull if is_room_full(event) else Problem)(visit.explain(event))
        return None

    def cancel(self) -> None:
        if self._visit:
            self._visit.close()
        elif self.udp:
            self.udp.close()


def _has_settled(visit: Visit, frame: Frame[Room]) -> bool:
    """Practice readies up by itself, and its lobby should not flash by before that."""
    room = frame.sealed.state
    return not visit.starts_at_once or room.match is not None or not room.is_in_lobby
