"""A member's links as a whole: which to keep, and what each carries on this tick."""

from collections.abc import Iterator
from typing import Any

from netcode.log.frame import Path
from netcode.log.replica import Replica
from netcode.model.codec import Datagram
from netcode.model.world import Member
from netcode.protocol.packet import HostClock
from netcode.session.log_server import LogServer
from netcode.session.role import Role
from netcode.session.sender import PacketPlan, Sender
from netcode.transport.contact import Contact
from netcode.transport.links import Links

MAX_BACKLOG_BYTES = 1024 * 1024


class Mesh:
    def __init__(self, replica: Replica[Any], links: Links, server: LogServer, role: Role) -> None:
        self._replica, self._links, self._server, self._role = replica, links, server, role
        self._senders: dict[Contact, Sender] = {}

    @property
    def is_quiet(self) -> bool:
        return not self._links.contacts

    def round_trips(self, now: float) -> list[float]:
        """To the other players."""
        contacts = (self._links.contacts.get(key) for key in self._replica.players)
        rtts = [contact.link.rtt for contact in contacts if contact and contact.is_heard(now)]
        follower = self._role.follower
        if not rtts and follower and len(self._replica.players) > 1:
            return [2 * follower.source.link.rtt]  # Every path leads through the host.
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
            link = contact.link
            is_faulty = link.is_broken or link.backlog_bytes > MAX_BACKLOG_BYTES
            if is_faulty or (contact.is_expired(now) and not is_in_grace):
                links.drop(contact)
        self._server.prune()
        replica.prune_tracks(keep=links.contacts)

    def send(self, clock: HostClock, now: float) -> list[Datagram]:
        replica, links = self._replica, self._links
        wanted = self._role.wanted(now)
        links.admit_without_code(replica.members.keys() | filter(None, wanted))
        links.want(wanted, now)
        self._senders = {
            c: self._senders.get(c) or Sender(c, replica, self._server)
            for c in links.contacts.values()
        }
        status = self._role.status(now)
        datagrams = []
        for contact, sender in self._senders.items():
            if contact.key in wanted:
                contact.keep(now)
            contact.send_status(status)
            self._server.answer(contact, links.code if self._role.is_host else None, now)
            datagrams += sender.send(self._plan(contact, clock), now)
        return datagrams

    def _plan(self, contact: Contact, clock: HostClock) -> PacketPlan:
        follower, is_player = self._role.follower_of(contact), contact.key in self._replica.players
        return PacketPlan(
            tracks=list(self._tracks_for(contact)) if is_player or follower else (),
            host_clock=clock if self._role.is_host and self._server.request_of(contact) else None,
            log_ack=follower.take_ack() if follower else None,
        )

    def _tracks_for(self, contact: Contact) -> Iterator[bytes]:
        replica = self._replica
        if not contact.status:
            return  # It is still joining, and would acknowledge buttons without keeping them.
        if replica.own_seats():
            yield replica.key
        if self._role.is_host and self._server.acknowledged_tick(contact) is not None:
            for key, player in replica.players.items():
                is_missed = player.id not in contact.status.direct and player.away_since is None
                if is_missed and key not in (replica.key, contact.key):
                    yield key

    def _path(self, member: Member, now: float) -> Path:
        follower, track = self._role.follower, self._replica.tracks.get(member.key)
        depth = track.lateness if track else 0
        contact = self._links.contacts.get(member.key)
        if contact and contact.is_heard(now):
            link = contact.link
            return Path(member.id, "direct", link.address, link.rtt, link.loss, depth)
        if follower and follower.source.is_heard(now) and member.away_since is None:
            link = follower.source.link
            return Path(member.id, "relayed", None, link.rtt, link.loss, depth)
        return Path(member.id, "none", None, 0.0, 1.0, 0)
