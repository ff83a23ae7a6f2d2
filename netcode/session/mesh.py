"""A member's links as a whole: which to open, which to drop, and how each player is reached."""

from typing import Any

from netcode.log.frame import Path
from netcode.log.replica import Replica
from netcode.model.codec import Datagram
from netcode.model.world import Member
from netcode.protocol.packet import HostClock
from netcode.session.log_server import LogServer
from netcode.session.role import Role
from netcode.session.sender import Sender
from netcode.transport.contact import Contact
from netcode.transport.links import Links


class Mesh:
    def __init__(self, replica: Replica[Any], links: Links, server: LogServer, role: Role) -> None:
        self._replica, self._links, self._server, self._role = replica, links, server, role
        self._senders: dict[Contact, Sender] = {}

    def round_trips(self, now: float) -> list[float]:
        """To the other players."""
        contacts = (self._links.contacts.get(key) for key in self._replica.players)
        rtts = [contact.link.rtt for contact in contacts if contact and contact.is_heard(now)]
        if not rtts and (source := self._role.source) and len(self._replica.players) > 1:
            return [2 * source.link.rtt]  # Every path leads through the host.
        return rtts

    def has_delivered(self, now: float) -> bool:
        """Whether everyone within reach has all that this peer has sealed or said."""
        last = self._replica.world.tick if self._role.is_host else 0
        for contact in self._links.contacts.values():
            tick = self._server.acknowledged_tick(contact)
            is_behind = contact.link.backlog_bytes or (tick is not None and tick < last)
            if is_behind and contact.is_heard(now) and not contact.is_leaving:
                return False
        return True

    def paths(self, now: float) -> tuple[Path, ...]:
        replica = self._replica
        others = {**({replica.host.key: replica.host} if replica.host else {}), **replica.players}
        return tuple(self._path(other, now) for key, other in others.items() if key != replica.key)

    def prune(self, now: float, *, is_in_grace: bool) -> None:
        replica, links = self._replica, self._links
        for contact in list(links.contacts.values()):
            contact.note_membership(contact.key in replica.members, now)
            if self._server.is_followed_by(contact, now):
                contact.keep(now)
            if contact.link.is_faulty or (contact.is_expired(now) and not is_in_grace):
                links.drop(contact)
        self._server.prune()
        replica.prune_tracks(keep=links.contacts)

    def send(self, clock: HostClock, now: float) -> list[Datagram]:
        replica, links = self._replica, self._links
        wanted = self._role.wanted(now)
        links.admit_without_code(replica.members.keys() | filter(None, wanted))
        links.want(wanted, now)
        known, self._senders = self._senders, {}
        status = self._role.status(now)
        datagrams = []
        for contact in links.contacts.values():
            sender = known.get(contact) or Sender(contact, replica, self._server, self._role)
            self._senders[contact] = sender
            if contact.key in wanted:
                contact.keep(now)
            contact.send_status(status)
            self._server.answer(contact, links.code if self._role.is_host else None, now)
            datagrams += sender.send(clock, now)
        return datagrams

    def _path(self, member: Member, now: float) -> Path:
        source, track = self._role.source, self._replica.tracks.get(member.key)
        depth = track.lateness if track else 0
        contact = self._links.contacts.get(member.key)
        if contact and contact.is_heard(now):
            link = contact.link
            return Path(member.id, "direct", link.address, link.rtt, link.loss, depth)
        if source and source.is_heard(now) and member.away_since is None:
            return Path(member.id, "relayed", None, source.link.rtt, source.link.loss, depth)
        return Path(member.id, "none", None, 0.0, 1.0, 0)
