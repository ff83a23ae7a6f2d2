"""Getting into a room, a frame at a time, so that the window never waits for the network."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Self

from level5.app.net.addresses import Endpoint
from level5.app.net.internet.finder import Finder
from level5.app.net.internet.invite import InternetInvite
from level5.app.net.internet.punching_socket import PunchingSocket
from level5.app.net.invite_listener import InviteListener
from level5.app.net.sockets import in_background, listen, locate
from level5.app.problems import Problem, is_room_full
from level5.app.session.room_session import LocalPlayer, RoomSession
from level5.party.room import Room
from level5.storage.keys import RejoinInfo
from netcode import Ended, Frame, Visitor


class RoomFull(Problem):
    """There is still room to watch."""


@dataclass
class Destination:
    """Someone else's room. After an invitation, the code comes a moment later."""

    place: Endpoint | InternetInvite
    code: str = ""


class Connecting:
    """`enter` is called until it gives a session, which then owns `udp`."""

    def __init__(
        self,
        udp: PunchingSocket | None,
        enter: Callable[[], RoomSession | None],
        destination: Destination | None = None,
        finder: Finder | None = None,
    ) -> None:
        self.udp, self.destination, self.finder = udp, destination, finder
        self._enter = enter
        self._session: RoomSession | None = None

    @classmethod
    def by_address(
        cls, player: LocalPlayer, bind: str | None, place: Endpoint, destination: Destination
    ) -> Self:
        udp = listen(bind, 0)
        lookup = in_background(lambda: locate(place, udp))

        def enter() -> RoomSession | None:
            if not lookup.done():
                return None
            return RoomSession.join(player, udp, place, lookup.result(), destination.code)

        return cls(udp, enter, destination)

    @classmethod
    def by_internet(cls, player: LocalPlayer, finder: Finder, destination: Destination) -> Self:
        def enter() -> RoomSession | None:
            return RoomSession.join_found(player, finder) if finder.result.done() else None

        return cls(finder.udp, enter, destination, finder)

    @classmethod
    def to_rejoin(cls, player: LocalPlayer, udp: PunchingSocket, info: RejoinInfo) -> Self:
        place = Endpoint(*info.doors[0])
        enter = partial(RoomSession.join, player, udp, place, info.doors, info.code)
        return cls(udp, enter, Destination(place, info.code))

    @classmethod
    def by_invitation(cls, player: LocalPlayer, listener: InviteListener, inviter: Visitor) -> Self:
        """It joins from the listener's own socket: that is how the host knows who has come."""
        destination = Destination(place := Endpoint(*inviter.address))
        listener.doorbell.accept()

        def enter() -> RoomSession | None:
            visitor = listener.poll()
            if not visitor or not visitor.is_accepted:
                raise Problem("The invitation has run out. Ask your friend to send it again.")
            if visitor.code is None:
                return None
            destination.code = visitor.code
            return RoomSession.join(player, listener.udp, place, [visitor.address], visitor.code)

        return cls(listener.udp, enter, destination)

    def poll(self) -> tuple[RoomSession, Frame[Room]] | None:
        """The session, once it has a room to show. After a `Problem`, call `cancel`."""
        self._session = self._session or self._enter()
        if not (session := self._session):
            return None
        if (frame := session.frame) and frame.member is not None and _has_settled(session, frame):
            return session, frame
        for event in session.take_events():
            if isinstance(event, Ended):
                raise (RoomFull if is_room_full(event) else Problem)(session.explain(event))
        return None

    def cancel(self) -> None:
        if self._session:
            self._session.close()
            return
        if self.finder:
            self.finder.cancel()
        if self.udp:
            self.udp.close()


def _has_settled(session: RoomSession, frame: Frame[Room]) -> bool:
    """Practice readies up by itself, and its lobby should not flash by before that."""
    room = frame.sealed.state
    return not session.starts_at_once or room.match is not None or not room.is_in_lobby
