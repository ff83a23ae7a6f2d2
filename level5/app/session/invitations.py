"""How friends are asked in: the invite to copy, the router's port, and invitations by address."""

from concurrent.futures import Future
from dataclasses import dataclass
from itertools import count

from level5.app.net.addresses import read_place, write_invite
from level5.app.net.discovery import lan_addresses
from level5.app.net.internet.gateway import Gateway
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
    def __init__(self, session: RoomSession, udp: UdpSocket | None) -> None:
        self.port = udp.port if udp else 0
        self.slots = [Invitation() for _ in range(SEATS - 1)]
        self._session, self._udp = session, udp
        self._labels = map(str, count())
        self._addresses = udp.addresses() if udp else []
        self.has_network = bool(lan_addresses(udp))
        self.open_to_internet = session.open_to_internet

    @property
    def gateway(self) -> Gateway | None:
        return self._session.gateway

    def texts(self, frame: Frame[Room]) -> list[str]:
        """The room's invites: the internet's, and then at each address of its senior member.

        Whoever seals the log may have no open port, and any member lets a newcomer in.
        """
        senior = frame.sealed.state.senior
        seen = [p.address for p in frame.paths if p.member == senior and p.address]
        if self.gateway and not self.gateway.is_examined:
            seen = []  # A punched path is of no use to anyone else.
        addresses = self._addresses if frame.member == senior else seen
        return [*self.internet_texts(frame), *(write_invite(a, frame.code) for a in addresses)]

    def internet_texts(self, frame: Frame[Room]) -> list[str]:
        """Those that work from anywhere. Without a relay, an open port beats reply codes."""
        if not (gateway := self.gateway):
            return []
        public = gateway.mapping.public if gateway.mapping else None
        by_port = [write_invite(public, frame.code)] if public else []
        by_letter = [str(invite)] if (invite := gateway.invite) else []
        return [*by_letter, *by_port] if gateway.relays_listening else [*by_port, *by_letter]

    def send(self, number: int, address: str) -> None:
        address, last = address.strip(), self.slots[number]
        if not (udp := self._udp):
            return
        if last.address == address and last.state is InvitationState.WAITING:
            return  # The friend would have to answer twice.
        invitation = self.slots[number] = Invitation(next(self._labels), address)
        try:
            place = read_place(address)
        except Problem as problem:
            invitation.problem = str(problem)
        else:
            invitation.state = InvitationState.WAITING
            invitation.lookup = in_background(lambda: locate(place, udp))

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
