"""Whether this peer hosts or follows, whom it follows, and every change between these.

    role      host   follower                         host
    hosting   set    None                             itself
    guest     None   of the host, or None for a       the host
                     moment while a link is replaced
    orphan    None   of a longer log, or None         None

A guest becomes an orphan when its host falls silent, leaves or steps down. An orphan finds a host
or takes over (host_election.py). A host becomes a guest only by losing to another.
"""

from collections.abc import Sequence
from typing import Generic

from netcode.log.clock import Clock
from netcode.log.replica import Replica
from netcode.model.events import Stranded
from netcode.model.rules import Address, AnyEntry, Away, Hosting, S
from netcode.protocol.messages import Claim, Follow, Status, StepDown
from netcode.session.follower import Follower
from netcode.session.host_election import Merge, is_next_in_line, whom_to_follow
from netcode.session.log_server import LogServer
from netcode.session.registrar import Registrar
from netcode.session.tick_sealer import TickSealer
from netcode.transport.contact import HEARING_SECONDS, Contact
from netcode.transport.links import Links

RECONNECT_SECONDS = 2.0
STRANDED_SECONDS = 3.0
OTHER_ROOM_BACKOFF_SECONDS = 10.0
DIRECT_SECONDS = 0.4


class Role(Generic[S]):
    def __init__(
        self,
        replica: Replica[S],
        links: Links,
        server: LogServer,
        clock: Clock,
        request: Follow,
        now: float,
    ) -> None:
        self.host: TickSealer | None = None
        self.follower: Follower[S] | None = None
        self.heard_host_at = now
        self._replica, self._links, self._clock, self._request = replica, links, clock, request
        self._server, self._merge = server, Merge(replica, links, server)
        self._host_key: bytes | None = None
        """The host that this peer hears. None makes it an orphan."""
        self._addresses_seen: dict[bytes, Address] = {}
        self._is_stranded = False

    @property
    def is_orphan(self) -> bool:
        return self._host_key is None

    def take_over(self, opening: list[AnyEntry], now: float) -> None:
        self.follower, self._host_key = None, self._replica.key
        registrar = Registrar(self._replica, self._links, self._server, opening, now)
        self.host = TickSealer(self._replica, registrar, now)

    def follow(self, contact: Contact, now: float) -> None:
        if contact.is_hosting:
            self._host_key, self.heard_host_at, self._is_stranded = contact.key, now, False
            self._addresses_seen = {contact.key: contact.address}
        if not self.follower or self.follower.source is not contact:
            self._clock.forget_samples()
            self.follower = Follower(self._replica, contact, self._request)

    def note_status(self, contact: Contact, status: Status, now: float) -> None:
        contact.note_status(status)
        if status.room != self._replica.world.room:
            contact.close(now, linger=OTHER_ROOM_BACKOFF_SECONDS)
            self._replica.lost_candidates.pop(contact.key, None)
        if status.host not in (None, self._replica.key):
            self._server.stop_serving(contact)
        if self.follower and self.follower.source is contact and not contact.is_hosting:
            self.follower = None
        if self._host_key == contact.key and not contact.is_hosting:
            self._host_key = None

    def note_challenge(self, rival: Contact, message: Claim | StepDown, now: float) -> None:
        if self.host and rival.is_hosting and self._merge.loses_to(rival, message, now):
            self.host = None
            self._server.stop_serving(*self._links.contacts.values())
            self.follow(rival, now)

    def review(self, now: float, *, may_take_over: bool) -> None:
        """Called once a tick."""
        if self.host:
            self.heard_host_at = now
            self._merge.challenge(now)
            return
        if self.follower and not self.follower.source.is_open:
            self.follower = None
        host = self._links.contacts.get(self._host_key) if self._host_key else None
        if host and not host.is_open:
            self._host_key = None
        elif host and host.is_hosting and host.is_heard(now):
            self.follow(host, host.link.acknowledged_at)
        if now - self.heard_host_at >= HEARING_SECONDS and not self._is_reconnecting(now):
            self._host_key = None
        if self.is_orphan:
            self._seek_host(now, may_take_over=may_take_over)

    def status(self, now: float) -> Status:
        replica, room = self._replica, self._replica.world.room
        if self.host:
            return Status(room, replica.key)
        if self._host_key is None:
            return Status(room, None, log=replica.log)
        contacts = self._links.contacts
        direct = tuple(
            player.id
            for key, player in replica.players.items()
            if key in contacts and contacts[key].link.silence(now) < DIRECT_SECONDS
        )
        return Status(room, self._host_key, self._addresses(self._host_key), direct=direct)

    def wanted(self, now: float) -> dict[bytes | None, Sequence[Address]]:
        """Those to whom this peer should have a link."""
        replica = self._replica
        wanted: dict[bytes | None, Sequence[Address]] = {}
        if self.host:
            wanted |= {
                k: m.addresses for k, m in (replica.members | replica.lost_candidates).items()
            }
        elif self.is_orphan or replica.key in replica.candidates:
            wanted |= {key: candidate.addresses for key, candidate in replica.candidates.items()}
        if self.is_orphan:
            for contact in self._links.heard(now):
                if contact.key in replica.candidates and contact.status and contact.status.host:
                    wanted[contact.status.host] = contact.status.host_addresses
        for key in (self._host_key, replica.host.key if replica.host else None):
            if key:
                wanted[key] = (*self._addresses(key), *wanted.get(key, ()))
        wanted.pop(replica.key, None)
        return wanted

    def _addresses(self, key: bytes) -> tuple[Address, ...]:
        seen, member = self._addresses_seen.get(key), self._replica.members.get(key)
        addresses = (*([seen] if seen else []), *(member.addresses if member else ()))
        return tuple(dict.fromkeys(addresses))[:4]

    def _is_reconnecting(self, now: float) -> bool:
        """Whether the host is answering a new handshake, as after a change of address."""
        if not self._host_key or now - self.heard_host_at > RECONNECT_SECONDS:
            return False
        dialer, contact = (
            self._links.dialers.get(self._host_key),
            self._links.contacts.get(self._host_key),
        )
        return bool(dialer and dialer.is_offering_by_key) or bool(contact and not contact.status)

    def _seek_host(self, now: float, *, may_take_over: bool) -> None:
        replica, heard = self._replica, self._links.heard(now)
        if source := whom_to_follow(replica, heard, is_stranded=self._is_stranded):
            self.follow(source, now)
        elif may_take_over and is_next_in_line(replica, heard):
            others = {key for key, player in replica.players.items() if player.away_since is None}
            others -= {replica.key, replica.host.key if replica.host else None}
            if others and not any(contact.key in others for contact in heard):
                self._strand()
            self._take_over_from_last_host(now)
        if self.is_orphan and now - self.heard_host_at > STRANDED_SECONDS and may_take_over:
            self._strand()

    def _take_over_from_last_host(self, now: float) -> None:
        replica = self._replica
        me, old_host = replica.members[replica.key], replica.host
        opening: list[AnyEntry] = [Hosting(me.id, replica.world.roster.epoch + 1)]
        if old_host and old_host is not me:
            opening.append(Away(old_host.id))
        # Going on from the predicted tick keeps the players' last second, and their picture still.
        self._clock.set(replica.timeline.predicted_tick, now)
        self.take_over(opening, now)

    def _strand(self) -> None:
        if not self._is_stranded:
            self._is_stranded = True
            self._replica.events.append(Stranded())
