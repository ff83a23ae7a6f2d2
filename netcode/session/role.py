"""Whether this peer is the host, a guest or an orphan. Every transition is in this file.

From     To       When
         Host     It opens the room
         Guest    It has joined
Guest    Orphan   Its host falls silent, leaves or steps down
Orphan   Guest    It hears a host
Orphan   Host     It is next in line, or it is the heir and has the whole log
Host     Guest    It meets another host of the room, and loses
Host     Orphan   It hands the room over to an heir

host_election.py decides who follows whom, and placement.py when to hand over.
"""

from typing import Any, NamedTuple

from netcode.log.replica import Replica
from netcode.log.time_sync import Clock
from netcode.log.timeline import WINDOW_TICKS
from netcode.model.entries import AnyEntry, Away, Hosting, Joined
from netcode.model.events import Stranded
from netcode.model.world import FOUNDER, Member
from netcode.protocol.messages import Claim, Follow, Status, StepDown
from netcode.session.follower import Follower
from netcode.session.host_election import (
    Merge,
    expects_more,
    is_next_in_line,
    presumed_host,
    whom_to_follow,
)
from netcode.session.log_server import LogServer
from netcode.session.placement import Placement
from netcode.session.registrar import AWAY_SECONDS, Registrar
from netcode.session.tick_sealer import TickSealer
from netcode.transport.contact import HEARING_SECONDS, Contact
from netcode.transport.links import Links

RECONNECT_SECONDS = 2.0
STRANDED_SECONDS = 3.0
OTHER_ROOM_BACKOFF_SECONDS = 10.0
HANDOVER_SECONDS = 3.0
CARRIED_LINK_SECONDS = 3.0
"""How long after the host fell silent an orphan waits for those whom carriers can reach."""


class Host(NamedTuple):
    sealer: TickSealer


class Guest(NamedTuple):
    host: bytes
    follower: Follower | None
    """None for a moment, while the link to the host is replaced."""


class Orphan(NamedTuple):
    follower: Follower | None
    """Of the host that has fallen silent, an orphan with a longer log, or a presumed host."""
    heir: bytes | None = None
    """To whom the host has handed over. Nobody else is followed, until that has had its time."""


class Role:
    def __init__(
        self, replica: Replica[Any], links: Links, server: LogServer, clock: Clock, request: Follow
    ) -> None:
        self.state: Host | Guest | Orphan = Orphan(None)
        self.heard_host_at = 0.0
        self._replica, self._links, self._server = replica, links, server
        self._clock, self._request = clock, request
        self._merge = Merge(replica, links, server)
        self._placement = Placement(replica, links.topology, server)
        self._is_stranded = False

    @property
    def is_host(self) -> bool:
        return isinstance(self.state, Host)

    @property
    def is_orphan(self) -> bool:
        return isinstance(self.state, Orphan)

    @property
    def is_connected(self) -> bool:
        return not isinstance(self.state, Orphan) or self.state.heir is not None

    @property
    def follower(self) -> Follower | None:
        return None if isinstance(self.state, Host) else self.state.follower

    @property
    def source(self) -> Contact | None:
        return follower.source if (follower := self.follower) else None

    def follower_of(self, contact: Contact) -> Follower | None:
        follower = self.follower
        return follower if follower and follower.source is contact else None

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
            self._replica.memory.forget(contact.key)
        if status.host not in (None, self._replica.key):
            self._server.stop_serving(contact)
        if status.heir and self._is_guest_of(contact):
            self._await_heir(status.heir, now)
        elif not contact.is_hosting:
            if self.follower_of(contact):
                self._stop_following()
            if self._is_guest_of(contact):
                self._become_orphan()

    def note_challenge(self, rival: Contact, message: Claim | StepDown, now: float) -> None:
        if self.is_host and rival.is_hosting and self._merge.loses_to(rival, message, now):
            # At once: by the next tick this peer may host again, and its guests must ask anew.
            for contact in self._links.contacts.values():
                self._server.stop_serving(contact)
                contact.send_status(Status(self._replica.world.room, rival.key))
            self._follow(rival, now)

    def review(self, now: float, *, may_take_over: bool) -> None:
        """Called once a tick. A guest that is orphaned looks for a host on the same tick."""
        if self.is_host:
            self.heard_host_at = now
            self._merge.challenge(now)
            if not self._merge.has_rivals and (heir := self._placement.heir(now)) and may_take_over:
                self.hand_over(heir, now)
        if self.source and not self.source.is_open:
            self._stop_following()
        if isinstance(self.state, Guest):
            self._check_host(self.state.host, now)
        if isinstance(self.state, Orphan) and self.state.heir:
            self._check_heir(self.state.heir, now)
        elif self.is_orphan:
            self._seek_host(now, may_take_over=may_take_over)

    def hand_over(self, heir: Member, now: float) -> None:
        """Seal the heir's `Hosting`, and go on serving the log until it has all of it."""
        if isinstance(self.state, Host):
            self.state.sealer.hand_over(heir, now)
            self._await_heir(heir.key, now)

    def _is_guest_of(self, contact: Contact) -> bool:
        return isinstance(self.state, Guest) and self.state.host == contact.key

    def _check_heir(self, key: bytes, now: float) -> None:
        replica, heir = self._replica, self._links.contacts.get(key)
        if key == replica.key and replica.me and replica.host is replica.me:
            self._inherit(now)
        elif heir and heir.is_hosting and heir.is_heard(now):
            self._follow(heir, now)
        elif now - self.heard_host_at > HANDOVER_SECONDS:
            self._become_orphan()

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
        elif may_take_over and is_next_in_line(replica, heard) and not self._waits(heard, now):
            others = {key for key, player in replica.players.items() if player.away_since is None}
            others -= {replica.key, replica.host.key if replica.host else None}
            if others and not any(contact.key in others for contact in heard):
                self._report_stranded()
            self._take_over(now)
        elif source := presumed_host(replica, self._links, heard, now):
            self._follow(source, now)
        if self.is_orphan and now - self.heard_host_at > STRANDED_SECONDS and may_take_over:
            self._report_stranded()

    def _waits(self, heard: list[Contact], now: float) -> bool:
        is_early = now - self.heard_host_at < CARRIED_LINK_SECONDS
        return is_early and expects_more(self._replica, self._links, heard, now)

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
        sealer = TickSealer(self._replica, Registrar(self._replica, self._links, self._server, now))
        sealer.seal_at_once(now, *opening)
        self.state = Host(sealer)

    def _inherit(self, now: float) -> None:
        """The clock goes on as it is. The last host, whose link is bad, gets longer to follow."""
        replica = self._replica
        if self._clock.tick(now) > replica.world.tick + WINDOW_TICKS:
            self._clock.set(replica.world.tick + WINDOW_TICKS, now)
        self._clock.forget_samples()
        registrar = Registrar(replica, self._links, self._server, now + AWAY_SECONDS)
        self.state = Host(TickSealer(replica, registrar))

    def _await_heir(self, heir: bytes, now: float) -> None:
        self.state, self.heard_host_at = Orphan(self.follower, heir), now
        self._placement.note_handover(now)

    def _become_orphan(self) -> None:
        self.state = Orphan(self.follower)

    def _follow(self, source: Contact, now: float) -> None:
        """Following a host makes this peer a guest. Following anyone else leaves it an orphan."""
        if not (follower := self.follower_of(source)):
            self._clock.forget_samples()
            follower = Follower(self._replica, source, self._request)
        self.state = Guest(source.key, follower) if source.is_hosting else Orphan(follower)
        if source.is_hosting:
            self.heard_host_at, self._is_stranded = now, False

    def _stop_following(self) -> None:
        if not isinstance(self.state, Host):
            self.state = self.state._replace(follower=None)
