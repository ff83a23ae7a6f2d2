"""Whether this peer is the host, a guest or an orphan. Every transition is in this file.

From     To       When
         Host     It opens the room
         Guest    It has joined
Guest    Orphan   Its host falls silent, leaves or steps down
Orphan   Guest    It hears a host
Orphan   Host     It is next in line
Host     Guest    It meets another host of the room, and loses

host_election.py decides the last three.
"""

from typing import Any, NamedTuple

from netcode.log.replica import Replica
from netcode.log.time_sync import Clock
from netcode.model.codec import Address
from netcode.model.entries import AnyEntry, Away, Hosting, Joined
from netcode.model.events import Stranded
from netcode.model.world import FOUNDER
from netcode.protocol.messages import Claim, Follow, Status, StepDown
from netcode.session.follower import Follower
from netcode.session.host_election import Merge, is_next_in_line, whom_to_follow
from netcode.session.log_server import LogServer
from netcode.session.registrar import Registrar
from netcode.session.tick_sealer import TickSealer
from netcode.transport.contact import HEARING_SECONDS, Contact
from netcode.transport.links import Links, Wanted

RECONNECT_SECONDS = 2.0
STRANDED_SECONDS = 3.0
OTHER_ROOM_BACKOFF_SECONDS = 10.0
DIRECT_SECONDS = 0.4


class Host(NamedTuple):
    sealer: TickSealer


class Guest(NamedTuple):
    host: bytes
    follower: Follower | None
    """None for a moment, while the link to the host is replaced."""


class Orphan(NamedTuple):
    follower: Follower | None
    """Of the host that has fallen silent, or of an orphan with a longer log."""


class Role:
    def __init__(
        self, replica: Replica[Any], links: Links, server: LogServer, clock: Clock, request: Follow
    ) -> None:
        self.state: Host | Guest | Orphan = Orphan(None)
        self.heard_host_at = 0.0
        self._replica, self._links, self._server = replica, links, server
        self._clock, self._request = clock, request
        self._merge = Merge(replica, links, server)
        self._addresses_seen: dict[bytes, Address] = {}
        self._is_stranded = False

    @property
    def is_host(self) -> bool:
        return isinstance(self.state, Host)

    @property
    def is_orphan(self) -> bool:
        return isinstance(self.state, Orphan)

    @property
    def follower(self) -> Follower | None:
        return None if isinstance(self.state, Host) else self.state.follower

    @property
    def source(self) -> Contact | None:
        return follower.source if (follower := self.follower) else None

    def follower_of(self, contact: Contact) -> Follower | None:
        return self.follower if self.source is contact else None

    def start(self, source: Contact | None, now: float) -> None:
        """Follow the peer that let this one in, or with none, open the room."""
        self.heard_host_at, own = now, self._request
        if source:
            self._follow(source, now)
        else:
            founder = Joined(FOUNDER, self._replica.key, own.addresses, own.profile, own.run)
            self._become_host([founder, Hosting(FOUNDER, 1)], now)

    def note_status(self, contact: Contact, status: Status, now: float) -> None:
        contact.note_status(status)
        if status.room != self._replica.world.room:
            contact.close(now, linger=OTHER_ROOM_BACKOFF_SECONDS)
            self._replica.forget_candidate(contact.key)
        if status.host not in (None, self._replica.key):
            self._server.stop_serving(contact)
        if not contact.is_hosting:
            if self.follower_of(contact):
                self._stop_following()
            if isinstance(self.state, Guest) and self.state.host == contact.key:
                self._become_orphan()

    def note_challenge(self, rival: Contact, message: Claim | StepDown, now: float) -> None:
        if self.is_host and rival.is_hosting and self._merge.loses_to(rival, message, now):
            self._server.stop_serving(*self._links.contacts.values())
            self._follow(rival, now)

    def review(self, now: float, *, may_take_over: bool) -> None:
        """Called once a tick. A guest that is orphaned looks for a host on the same tick."""
        if self.is_host:
            self.heard_host_at = now
            self._merge.challenge(now)
        if self.source and not self.source.is_open:
            self._stop_following()
        if isinstance(self.state, Guest):
            self._check_host(self.state.host, now)
        if self.is_orphan:
            self._seek_host(now, may_take_over=may_take_over)

    def status(self, now: float) -> Status:
        replica, room, contacts = self._replica, self._replica.world.room, self._links.contacts
        match self.state:
            case Host():
                return Status(room, replica.key)
            case Orphan():
                return Status(room, None, log=replica.log)
            case Guest(host):
                direct = tuple(
                    player.id
                    for key, player in replica.players.items()
                    if key in contacts and contacts[key].link.silence(now) < DIRECT_SECONDS
                )
                return Status(room, host, self._addresses(host), direct=direct)

    def wanted(self, now: float) -> Wanted:
        """Those to whom this peer should have a link."""
        replica = self._replica
        members = replica.candidates if self.is_orphan or replica.key in replica.candidates else {}
        if self.is_host:
            members = replica.members | replica.lost_candidates
        wanted: Wanted = {k: m.addresses for k, m in members.items()}
        for contact in self._links.heard(now) if self.is_orphan else ():
            if contact.key in replica.candidates and contact.status and contact.status.host:
                wanted[contact.status.host] = contact.status.host_addresses
        followed = self.state.host if isinstance(self.state, Guest) else None
        for key in filter(None, (followed, replica.host.key if replica.host else None)):
            wanted[key] = (*self._addresses(key), *wanted.get(key, ()))
        wanted.pop(replica.key, None)
        return wanted

    def _addresses(self, key: bytes) -> tuple[Address, ...]:
        seen, member = self._addresses_seen.get(key), self._replica.members.get(key)
        addresses = (*([seen] if seen else []), *(member.addresses if member else ()))
        return tuple(dict.fromkeys(addresses))[:4]

    def _check_host(self, key: bytes, now: float) -> None:
        host = self._links.contacts.get(key)
        if host and host.is_hosting and host.is_heard(now):
            self._follow(host, host.link.acknowledged_at)
        silence = now - self.heard_host_at
        # The host may be answering a new handshake, as after a change of address.
        is_reconnecting = silence <= RECONNECT_SECONDS and self._links.is_connecting(key)
        if (host and not host.is_open) or (silence >= HEARING_SECONDS and not is_reconnecting):
            self._become_orphan()

    def _seek_host(self, now: float, *, may_take_over: bool) -> None:
        replica, heard = self._replica, self._links.heard(now)
        if source := whom_to_follow(replica, heard, is_stranded=self._is_stranded):
            self._follow(source, now)
        elif may_take_over and is_next_in_line(replica, heard):
            others = {key for key, player in replica.players.items() if player.away_since is None}
            others -= {replica.key, replica.host.key if replica.host else None}
            if others and not any(contact.key in others for contact in heard):
                self._report_stranded()
            self._take_over(now)
        if self.is_orphan and now - self.heard_host_at > STRANDED_SECONDS and may_take_over:
            self._report_stranded()

    def _report_stranded(self) -> None:
        if not self._is_stranded:
            self._is_stranded = True
            self._replica.report(Stranded())

    def _take_over(self, now: float) -> None:
        replica = self._replica
        me, old_host = replica.members[replica.key], replica.host
        opening: list[AnyEntry] = [Hosting(me.id, replica.world.roster.epoch + 1)]
        if old_host and old_host is not me:
            opening.append(Away(old_host.id))
        # Going on from the predicted tick keeps the players' last second, and their picture still.
        self._clock.set(replica.timeline.predicted_tick, now)
        self._become_host(opening, now)

    def _become_host(self, opening: list[AnyEntry], now: float) -> None:
        registrar = Registrar(self._replica, self._links, self._server, now)
        registrar.add(*opening)
        self.state = Host(TickSealer(self._replica, registrar, now))

    def _become_orphan(self) -> None:
        self.state = Orphan(self.follower)

    def _follow(self, source: Contact, now: float) -> None:
        """Following a host makes this peer a guest. Following a longer log leaves it an orphan."""
        if not (follower := self.follower_of(source)):
            self._clock.forget_samples()
            follower = Follower(self._replica, source, self._request)
        self.state = Guest(source.key, follower) if source.is_hosting else Orphan(follower)
        if source.is_hosting:
            self.heard_host_at, self._is_stranded = now, False
            self._addresses_seen = {source.key: source.address}

    def _stop_following(self) -> None:
        self.state = Guest(self.state.host, None) if isinstance(self.state, Guest) else Orphan(None)
