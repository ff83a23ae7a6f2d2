"""A member's links as a whole: which to keep, and what each carries on this tick."""

from collections.abc import Iterator
from typing import Any

from netcode.log.clock import Clock
from netcode.log.frame import Path
from netcode.log.replica import Replica
from netcode.model.wire import Datagram
from netcode.model.world import Member
from netcode.protocol.messages import Bye
from netcode.protocol.packet import CLOCK_STEPS_PER_TICK, Beat
from netcode.session import log_server
from netcode.session.registrar import LINGER_SECONDS
from netcode.session.role import Allegiance
from netcode.session.sender import Errand, Sender
from netcode.transport.contact import Contact
from netcode.transport.links import Switchboard

DEAD_SECONDS = 10.0
UNNEEDED_SECONDS = 5.0
MAX_BACKLOG_BYTES = 1024 * 1024


class Network:
    def __init__(
        self, replica: Replica[Any], board: Switchboard, allegiance: Allegiance[Any], clock: Clock
    ) -> None:
        self._replica, self._board = replica, board
        self._allegiance, self._clock = allegiance, clock
        self._senders: dict[Contact, Sender] = {}

    @property
    def is_quiet(self) -> bool:
        return not self._board.contacts

    def round_trips(self, now: float) -> list[float]:
        """To the other players."""
        contacts = (self._board.contacts.get(key) for key in self._replica.players)
        rtts = [contact.link.rtt for contact in contacts if contact and contact.is_heard(now)]
        follower = self._allegiance.follower
        if not rtts and follower and len(self._replica.players) > 1:
            return [2 * follower.source.link.rtt]  # Every path leads through the host.
        return rtts

    def has_delivered(self, now: float) -> bool:
        """Whether everyone within reach has all that this peer has sealed or said."""
        last = self._replica.world.tick if self._allegiance.host else 0
        return not any(
            contact.link.stream.backlog_bytes or (contact.has is not None and contact.has < last)
            for contact in self._board.contacts.values()
            if contact.is_heard(now) and not contact.is_leaving
        )

    def paths(self, now: float) -> tuple[Path, ...]:
        replica = self._replica
        others = {**({replica.host.key: replica.host} if replica.host else {}), **replica.players}
        return tuple(self._path(other, now) for key, other in others.items() if key != replica.key)

    def tidy(self, now: float, *, is_patient: bool) -> None:
        replica, board = self._replica, self._board
        for contact in list(board.contacts.values()):
            if contact.key in replica.members:
                contact.was_member = True
            elif contact.was_member and contact.closes_at is None:
                contact.tell(Bye())
                contact.close(now + LINGER_SECONDS)
            if contact.follows(now):
                contact.needed_at = now
            link = contact.link
            is_spent = (
                link.silence(now) > DEAD_SECONDS or now - contact.needed_at > UNNEEDED_SECONDS
            )
            if contact.closes_at is not None:
                is_spent = now > contact.closes_at
            is_abused = link.is_broken or link.stream.backlog_bytes > MAX_BACKLOG_BYTES
            if is_abused or (is_spent and not is_patient):
                board.drop(contact)
        for key in replica.tracks.keys() - replica.members.keys() - board.contacts.keys():
            del replica.tracks[key]

    def send(self, now: float) -> list[Datagram]:
        replica, board = self._replica, self._board
        wanted = self._allegiance.wanted(now)
        board.members = replica.members.keys() | filter(None, wanted)
        board.want(wanted, now)
        self._senders = {c: self._senders.get(c) or Sender(c) for c in board.contacts.values()}
        status = self._allegiance.status(now)
        datagrams = []
        for contact, sender in self._senders.items():
            if contact.key in wanted:
                contact.needed_at = now
            if contact.closes_at is None:
                if contact.status_told != status:
                    contact.status_told = status
                    contact.tell(status)
                log_server.serve(
                    contact, replica, board.code if self._allegiance.host else None, now
                )
            datagrams += sender.send(replica, self._errand(contact, now), now)
        return datagrams

    def _errand(self, contact: Contact, now: float) -> Errand:
        host, follower = self._allegiance.host, self._allegiance.follower
        is_source = follower is not None and follower.source is contact
        is_player = contact.key in self._replica.players
        beat = None
        if host and contact.request:
            position = max(0, round(self._clock.position(now) * CLOCK_STEPS_PER_TICK))
            beat = Beat(position, host.deadline_ticks)
        return Errand(
            tracks=list(self._tracks_for(contact)) if is_player or is_source else (),
            beat=beat,
            have=follower.take_receipt() if follower and is_source else None,
        )

    def _tracks_for(self, contact: Contact) -> Iterator[bytes]:
        replica = self._replica
        if not contact.status:
            return  # It is still arriving, and would acknowledge buttons without keeping them.
        if replica.own_seats():
            yield replica.key
        if self._allegiance.host and contact.has is not None:
            for key, player in replica.players.items():
                is_missed = player.id not in contact.status.direct and player.away_since is None
                if is_missed and key not in (replica.key, contact.key):
                    yield key

    def _path(self, member: Member, now: float) -> Path:
        replica, follower = self._replica, self._allegiance.follower
        track = replica.tracks.get(member.key)
        depth = track.lateness if track else 0
        contact = self._board.contacts.get(member.key)
        if contact and contact.is_heard(now):
            link = contact.link
            return Path(member.id, "direct", link.address, link.rtt, link.loss, depth)
        if follower and follower.source.is_heard(now) and member.away_since is None:
            link = follower.source.link
            return Path(member.id, "relayed", None, link.rtt, link.loss, depth)
        return Path(member.id, "none", None, 0.0, 1.0, 0)
