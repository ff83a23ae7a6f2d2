"""A member's links as a whole: which to open, which to drop, and how each player is reached."""

from typing import Any

from netcode.log.frame import Path
from netcode.log.replica import Replica
from netcode.model.codec import Address
from netcode.model.world import Member
from netcode.protocol.messages import Status
from netcode.protocol.packet import HostClock
from netcode.session.log_server import LogServer
from netcode.session.placement import POOR_LAG_SECONDS
from netcode.session.role import Guest, Host, Orphan, Role
from netcode.session.sender import Sender
from netcode.transport.contact import Contact
from netcode.transport.links import Links, Wanted

REVIEW_SECONDS = 0.09
MAX_SOUGHT = 16
GOOD_LAG_SECONDS = 0.2
"""Well under a poor one, or a link at the limit would send a new `Status` with every sample."""


class Mesh:
    def __init__(self, replica: Replica[Any], links: Links, server: LogServer, role: Role) -> None:
        self.paths: tuple[Path, ...] = ()
        self._replica, self._links, self._server, self._role = replica, links, server, role
        self._senders: dict[Contact, Sender] = {}
        self._addresses_seen: dict[bytes, Address] = {}
        """Where members were last reached, which the roster may lack: a founder's public port."""
        self._review_at = float("-inf")
        self._reviewed: object = None
        self._status = Status(replica.world.room, None)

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

    def send(self, clock: HostClock, now: float, *, is_in_grace: bool) -> None:
        """Called once a tick. The links are reviewed less often, unless something has changed."""
        links, role = self._links, self._role
        standing = role.state, self._replica.world.roster, len(links.contacts)
        if now >= self._review_at or standing != self._reviewed:
            self._review_at, self._reviewed = now + REVIEW_SECONDS, standing
            self._prune(now, is_in_grace=is_in_grace)
            self._review(now)
        code = links.announcement() if role.is_host else None
        for contact in links.contacts.values():
            if contact not in self._senders:
                self._senders[contact] = Sender(contact, self._replica, self._server, role)
            contact.send_status(self._status)
            self._server.answer(contact, code, now)
            self._senders[contact].send(clock, now)

    def status(self, now: float) -> Status:
        replica, room, contacts = self._replica, self._replica.world.room, self._links.contacts
        match self._role.state:
            case Host():
                return Status(room, replica.key)
            case Orphan(heir=heir):
                has_handed_over = replica.host is not None and heir == replica.host.key
                named = heir if has_handed_over else None
                return Status(room, None, log=replica.log, is_searching=True, heir=named)
            case Guest(host):
                direct = tuple(
                    player.id
                    for key, player in replica.players.items()
                    if key in contacts and contacts[key].link.is_direct(now)
                )
                addresses, is_searching = self._addresses(host), self._is_searching(host, now)
                return Status(room, host, addresses, direct=direct, is_searching=is_searching)

    def wanted(self, now: float) -> tuple[Wanted, set[bytes]]:
        """Those to whom this peer should have a link, and those of them worth a carrier's bytes.

        Two players need none for their buttons, which the host relays more cheaply.
        """
        replica, state = self._replica, self._role.state
        wanted: Wanted = {}
        if isinstance(state, Guest):
            needed = {state.host}
        else:
            needed = {*(replica.members if isinstance(state, Host) else replica.candidates)}
            wanted |= self._hosts_named(now)
            needed.update(filter(None, wanted), replica.memory.lost_candidates)
        keys = [*(replica.members if isinstance(state, Host) else ())]
        keys += [state.host] if isinstance(state, Guest) else ()
        keys += [replica.host.key] if replica.host else ()
        keys += replica.candidates if replica.key in replica.candidates else ()
        keys += replica.carriers if self._status.is_searching else ()
        keys += self._sought() if replica.key in replica.carriers else ()
        for key in dict.fromkeys(keys):
            wanted[key] = (*self._addresses(key), *wanted.get(key, ()))
        wanted.pop(replica.key, None)
        return wanted, needed | (replica.memory.lost.keys() if isinstance(state, Host) else set())

    def _prune(self, now: float, *, is_in_grace: bool) -> None:
        replica, links = self._replica, self._links
        for contact in list(links.contacts.values()):
            contact.note_membership(contact.key in replica.members, now)
            if contact.link.is_faulty or (contact.is_expired(now) and not is_in_grace):
                links.drop(contact)
            elif contact.address and contact.was_member:
                self._addresses_seen[contact.key] = contact.address
        self._server.prune(now)
        replica.prune_tracks(keep=links.contacts)
        self._senders = {c: s for c, s in self._senders.items() if links.contacts.get(c.key) is c}
        for key in (
            self._addresses_seen.keys() - replica.members.keys() - replica.memory.lost.keys()
        ):
            del self._addresses_seen[key]

    def _review(self, now: float) -> None:
        replica, links = self._replica, self._links
        self._status = self.status(now)
        wanted, needed = self.wanted(now)
        has_newcomer = not replica.members.keys() >= links.contacts.keys()
        links.survey(now, advertises=replica.key in replica.carriers or has_newcomer)
        known = replica.members.keys() | replica.memory.lost.keys()
        links.admit_without_code(known.union(filter(None, wanted)))
        links.want(wanted, now, by_any_route=needed)
        for key, contact in links.contacts.items():
            is_wanted = key in needed or (key in wanted and contact.link.is_direct(now))
            if is_wanted or self._is_needed_by(contact, now):
                contact.keep(now)
        others = filter(None, (replica.host, *replica.players.values(), replica.leader))
        self.paths = tuple(self._path(m, now) for m in dict.fromkeys(others) if m is not replica.me)

    def _is_needed_by(self, contact: Contact, now: float) -> bool:
        if self._server.is_followed_by(contact, now):
            return True
        if not (status := contact.status):
            return False
        return status.host != self._status.host or (
            status.is_searching and contact.link.is_direct(now)
        )

    def _is_searching(self, host: bytes, now: float) -> bool:
        """A carrier also opens its other links when the host lags, to show who is better placed."""
        if not (contact := self._links.contacts.get(host)) or not contact.link.is_direct(now):
            return True
        is_carrier = self._replica.key in self._replica.carriers
        limit = GOOD_LAG_SECONDS if self._status.is_searching else POOR_LAG_SECONDS
        return is_carrier and contact.link.lag(now) > limit

    def _hosts_named(self, now: float) -> Wanted:
        """By the members within reach. One may have come in since this peer's part split off."""
        replica, memory = self._replica, self._replica.memory
        return {
            status.host: status.host_addresses
            for contact in self._links.heard(now)
            if (status := contact.status) and status.host and status.host not in memory.removed
            if contact.key in replica.members or contact.key in memory.lost
        }

    def _sought(self) -> list[bytes]:
        """Missing members. Any of them may be the one bridge to another part of the room."""
        replica, memory = self._replica, self._replica.memory
        away = [key for key, member in replica.members.items() if member.away_since is not None]
        missing = [*away, *reversed(memory.lost)]
        missing.sort(key=lambda k: k not in replica.candidates and k not in memory.lost_candidates)
        return missing[:MAX_SOUGHT]

    def _addresses(self, key: bytes) -> tuple[Address, ...]:
        seen = self._addresses_seen.get(key)
        member = self._replica.members.get(key) or self._replica.memory.lost.get(key)
        addresses = (*([seen] if seen else []), *(member.addresses if member else ()))
        return tuple(dict.fromkeys(addresses))[:4]

    def _path(self, member: Member, now: float) -> Path:
        source, track = self._role.source, self._replica.tracks.get(member.key)
        depth = track.lateness if track else 0
        contact = self._links.contacts.get(member.key)
        if contact and contact.is_heard(now):
            link = contact.link
            if link.is_direct(now):
                return Path(member.id, "direct", link.address, link.rtt, link.loss, depth)
            return Path(member.id, "relayed", None, link.rtt, link.loss, depth)
        if source and source.is_heard(now) and member.away_since is None:
            return Path(member.id, "relayed", None, source.link.rtt, source.link.loss, depth)
        return Path(member.id, "none", None, 0.0, 1.0, 0)
