"""The host's invitations by address, from what was typed to how each one went."""

from concurrent.futures import Future
from dataclasses import dataclass
from itertools import count

from level5.app.net.addresses import read_place
from level5.app.net.sockets import in_background, locate
from level5.app.problems import Problem
from level5.app.session.room_session import RoomSession
from level5.party import SEATS
from level5.party.room import Room
from netcode import Address, Frame, InvitationState, UdpSocket


@dataclass
class Invitation:
    """It has a `state` once it is on its way, or else a `problem`, or nothing yet."""

    label: str = ""
    address: str = ""
    state: InvitationState | None = None
    problem: str = ""
    lookup: Future[list[Address]] | None = None


class Invitations:
    def __init__(self, session: RoomSession, udp: UdpSocket) -> None:
        self.slots = [Invitation() for _ in range(SEATS - 1)]
        self._session, self._udp = session, udp
        self._labels = map(str, count())

    def send(self, number: int, address: str) -> None:
        address, last = address.strip(), self.slots[number]
        if last.address == address and last.state is InvitationState.WAITING:
            return  # The friend would have to answer twice.
        invitation = self.slots[number] = Invitation(next(self._labels), address)
        try:
            place = read_place(address)
        except Problem as problem:
            invitation.problem = str(problem)
        else:
            invitation.state = InvitationState.WAITING
            invitation.lookup = in_background(lambda: locate(place, self._udp))

    def update(self, frame: Frame[Room], name: str) -> list[Invitation]:
        """Return those that have just been settled, one way or another."""
        waiting = [slot for slot in self.slots if slot.state is InvitationState.WAITING]
        for invitation in waiting:
            if not invitation.lookup:
                invitation.state = frame.invitations.get(invitation.label, invitation.state)
            elif invitation.lookup.done():
                self._send(invitation, invitation.lookup, name)
        return [slot for slot in waiting if slot.state is not InvitationState.WAITING]

    def _send(self, invitation: Invitation, lookup: Future[list[Address]], name: str) -> None:
        invitation.lookup = None
        try:
            self._session.invite(invitation.label, lookup.result(), name)
        except Problem as problem:
            invitation.state, invitation.problem = None, str(problem)
