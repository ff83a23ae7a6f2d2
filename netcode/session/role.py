"""Whether this peer hosts or follows, whom it follows, and every change between these.

    role      host   follower                         leader
    hosting   set    None                             itself
    guest     None   of the host, or None for a       the host
                     moment while a link is replaced
    orphan    None   of a longer log, or None         None

A guest becomes an orphan when its host falls silent, leaves or steps down. An orphan finds a host
or takes over (succession.py). A host becomes a guest only by losing to another (merge.py).
"""

from collections.abc import Sequence
from typing import Generic

from netcode.log.clock import Clock
from netcode.log.replica import Replica
from netcode.model.events import Stranded
from netcode.model.rules import Address, AnyEntry, Away, Hosting, S
from netcode.protocol.messages import Claim, Follow, Status, StepDown
from netcode.session.follower import Follower
from netcode.session.host import Host
from netcode.session.host_election import is_next_in_line, whom_to_follow
from netcode.session.merge import Merger
from netcode.transport.contact import HEARING_SECONDS, Contact
from netcode.transport.links import Switchboard

RECONNECT_SECONDS = 2.0
STRANDED_SECONDS = 3.0
STRANGER_REST_SECONDS = 10.0
DIRECT_SECONDS = 0.4


class Allegiance(Generic[S]):
    def __init__(
        self, replica: Replica[S], board: Switchboard, clock: Clock, hello: Follow, now: float
    ) -> None:
        self.host: Host[S] | None = None
        self.follower: Follower[S] | None = None
        self.heard_host_at = now
        self._replica, self._board, self._clock, self._hello = replica, board, clock, hello
        self._merger = Merger(replica, board)
        self._leader: bytes | None = None
        """The host that this peer hears. None makes it an orphan."""
        self._addresses_seen: dict[bytes, Address] = {}
        self._is_stranded = False

    @property
    def is_orphan(self) -> bool:
        return self._leader is None

    def take_over(self, opening: list[AnyEntry], now: float) -> None:
        self.follower, self._leader = None, self._replica.key
        self.host = Host(self._replica, self._board, opening, now)

    def follow(self, contact: Contact, now: float) -> None:
        if contact.is_hosting:
            self._leader, self.heard_host_at, self._is_stranded = contact.key, now, False
            self._addresses_seen = {contact.key: contact.link.address}
        if not self.follower or self.follower.source is not contact:
            self._clock.forget_samples()
            self.follower = Follower(self._replica, contact, self._hello)

    def note_status(self, contact: Contact, status: Status, now: float) -> None:
        contact.status = status
        if status.room != self._replica.world.room:
            contact.close(now + STRANGER_REST_SECONDS)
            self._replica.lost.pop(contact.key, None)
        if status.host not in (None, self._replica.key):
            contact.stop_feeding()
        if self.follower and self.follower.source is contact and not contact.is_hosting:
            self.follower = None
        if self._leader == contact.key and not contact.is_hosting:
            self._leader = None

    def note_challenge(self, rival: Contact, message: Claim | StepDown, now: float) -> None:
        if self.host and rival.is_hosting and self._merger.loses_to(rival, message, now):
            self.host = None
            for contact in self._board.contacts.values():
                contact.stop_feeding()
            self.follow(rival, now)

    def review(self, now: float, *, may_take_over: bool) -> None:
        """Called once a tick."""
        if self.host:
            self.heard_host_at = now
            self._merger.challenge(now)
            return
        if self.follower and self.follower.source.closes_at is not None:
            self.follower = None
        leader = self._board.contacts.get(self._leader) if self._leader else None
        if leader and leader.closes_at is not None:
            self._leader = None
        elif leader and leader.is_hosting and leader.is_heard(now):
            self.follow(leader, leader.link.acknowledged_at)
        if now - self.heard_host_at >= HEARING_SECONDS and not self._is_reconnecting(now):
            self._leader = None
        if self.is_orphan:
            self._seek_host(now, may_take_over=may_take_over)

    def status(self, now: float) -> Status:
        replica, room = self._replica, self._replica.world.room
        if self.host:
            return Status(room, replica.key)
        if self._leader is None:
            return Status(room, None, log=replica.log)
        contacts = self._board.contacts
        direct = tuple(
            player.id
            for key, player in replica.players.items()
            if key in contacts and contacts[key].link.silence(now) < DIRECT_SECONDS
        )
        return Status(room, self._leader, self._addresses(self._leader), direct=direct)

    def wanted(self, now: float) -> dict[bytes | None, Sequence[Address]]:
        """Those to whom this peer should have a link."""
        replica = self._replica
        wanted: dict[bytes | None, Sequence[Address]] = {}
        if self.host:
            wanted |= {k: m.addresses for k, m in (replica.members | replica.lost).items()}
        elif self.is_orphan or replica.key in replica.heirs:
            wanted |= {key: heir.addresses for key, heir in replica.heirs.items()}
        if self.is_orphan:
            for contact in self._board.heard(now):
                if contact.key in replica.heirs and contact.status and contact.status.host:
                    wanted[contact.status.host] = contact.status.host_addresses
        for key in (self._leader, replica.host.key if replica.host else None):
            if key:
                wanted[key] = (*self._addresses(key), *wanted.get(key, ()))
        wanted.pop(replica.key, None)
        return wanted

    def _addresses(self, key: bytes) -> tuple[Address, ...]:
        seen, member = self._addresses_seen.get(key), self._replica.members.get(key)
        addresses = (*([seen] if seen else []), *(member.addresses if member else ()))
        return tuple(dict.fromkeys(addresses))[:4]

    def _is_reconnecting(self, now: float) -> bool:
        """Whether the host is at the door of a new link, as after a change of address."""
        if not self._leader or now - self.heard_host_at > RECONNECT_SECONDS:
            return False
        call, contact = self._board.calls.get(self._leader), self._board.contacts.get(self._leader)
        return bool(call and call.is_offering_by_key) or bool(contact and not contact.status)

    def _seek_host(self, now: float, *, may_take_over: bool) -> None:
        replica, heard = self._replica, self._board.heard(now)
        if source := whom_to_follow(replica, heard, is_stranded=self._is_stranded):
            self.follow(source, now)
        elif may_take_over and is_next_in_line(replica, heard):
            others = {key for key, player in replica.players.items() if player.away_since is None}
            others -= {replica.key, replica.host.key if replica.host else None}
            if others and not any(contact.key in others for contact in heard):
                self._strand()
            self._succeed(now)
        if self.is_orphan and now - self.heard_host_at > STRANDED_SECONDS and may_take_over:
            self._strand()

    def _succeed(self, now: float) -> None:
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
