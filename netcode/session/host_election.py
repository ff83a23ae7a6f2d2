"""Chooses the host: who takes over when it is gone, and which of two steps down when they meet.

Nobody votes. Peers tell each other their `Status`, and each orphan decides afresh on every tick,
so a crash leaves nothing half done. role.py acts on what is decided here.
"""

from typing import Any

from netcode.log.replica import Replica
from netcode.model.rules import TICKS_PER_SECOND
from netcode.protocol.messages import Claim, StepDown
from netcode.session.log_server import LogServer
from netcode.transport.contact import Contact
from netcode.transport.links import Links

CLAIM_SECONDS = 0.25
EQUAL_LOG_TICKS = 45
SPLIT_TICKS = 4 * TICKS_PER_SECOND
"""How long after a split its last member may be marked away."""
SETTLING_TICKS = 3 * TICKS_PER_SECOND
"""Where three parts meet, two small ones must not beat the largest by meeting each other first."""


def may_host(contact: Contact, replica: Replica[Any], heard: list[Contact]) -> bool:
    """Whether to believe that a peer hosts: it could have taken over, or another member says so."""
    return (
        contact.key in replica.candidates
        or contact.key in replica.memory.lost_candidates
        or (replica.host is not None and contact.key == replica.host.key)
        or _is_named_as_host(contact, replica, heard)
    )


def _is_named_as_host(contact: Contact, replica: Replica[Any], heard: list[Contact]) -> bool:
    return any(
        other is not contact and other.status and other.status.host == contact.key
        for other in heard
        if other.key in replica.members or other.key in replica.memory.lost
    )


def whom_to_follow(
    replica: Replica[Any], heard: list[Contact], *, is_stranded: bool
) -> Contact | None:
    """A host, or else the orphan with the longest log: the orphans must agree on who is senior."""
    # The new host may have come into the room in ticks that this peer never got.
    takes_anyone = is_stranded and not any(contact.key in replica.candidates for contact in heard)
    for contact in heard:
        if contact.is_hosting and (takes_anyone or may_host(contact, replica, heard)):
            return contact
    longest, source = replica.log, None
    for contact in heard:
        if contact.key in replica.candidates and contact.status and contact.status.log > longest:
            longest, source = contact.status.log, contact
    return source


def presumed_host(
    replica: Replica[Any], links: Links, heard: list[Contact], now: float
) -> Contact | None:
    """One whom a member names, on a link so new that its own `Status` is a round trip away."""
    for contact in links.contacts.values():
        is_new = not contact.status and contact.is_heard(now) and not contact.is_joining(now)
        if is_new and _is_named_as_host(contact, replica, heard):
            return contact
    return None


def is_next_in_line(replica: Replica[Any], heard: list[Contact]) -> bool:
    me = replica.candidates.get(replica.key)
    return me is not None and not any(
        contact.status.host not in (None, me.key) or candidate.id < me.id
        for contact in heard
        if contact.status and (candidate := replica.candidates.get(contact.key))
    )


def expects_more(replica: Replica[Any], links: Links, heard: list[Contact], now: float) -> bool:
    """Whether carriers lead to a candidate or a host with whom a link is yet to open."""
    named = (contact.status.host for contact in heard if contact.status and contact.status.host)
    unheard = {*replica.candidates, *named} - {replica.key, *(contact.key for contact in heard)}
    return any(links.has_route(key) and not links.is_in_no_room(key, now) for key in unheard)


class Merge:
    """The part with more members wins, then more candidates, the longer log, the senior host.

    Logs grow while claims travel, so only the lower key compares: the two never both give way.
    """

    def __init__(self, replica: Replica[Any], links: Links, server: LogServer) -> None:
        self._replica, self._links, self._server = replica, links, server
        self._next_claim_at: dict[Contact, float] = {}

    @property
    def has_rivals(self) -> bool:
        return bool(self._next_claim_at)

    def challenge(self, now: float) -> None:
        rivals = [c for c in self._links.contacts.values() if c.is_hosting and c.is_heard(now)]
        self._next_claim_at = {rival: self._next_claim_at.get(rival, now) for rival in rivals}
        for rival in rivals:
            if now >= self._next_claim_at[rival]:
                self._next_claim_at[rival] = now + CLAIM_SECONDS
                rival.send(self._claim(now) if self._could_lose(rival, now) else StepDown())

    def loses_to(self, rival: Contact, message: Claim | StepDown, now: float) -> bool:
        if not self._could_lose(rival, now):
            return False
        if isinstance(message, StepDown):
            return True
        if self._replica.key > rival.key:
            return False
        ours, theirs = self._claim(now), message
        lead = theirs.tick + round(rival.link.rtt / 2 * TICKS_PER_SECOND) - ours.tick
        longer = 0 if abs(lead) <= EQUAL_LOG_TICKS else lead
        if _strength(theirs, longer) > _strength(ours, 0):
            return True
        rival.send(StepDown())
        return False

    def _could_lose(self, rival: Contact, now: float) -> bool:
        return may_host(rival, self._replica, self._links.heard(now)) and not self._holds_most(now)

    def _present(self, now: float) -> set[bytes]:
        return self._replica.members.keys() & {self._replica.key, *self._server.followers(now)}

    def _settled(self, now: float) -> set[bytes]:
        replica = self._replica
        latest = replica.world.tick - SETTLING_TICKS
        newly_back = {key for key, tick in replica.memory.returned_at.items() if tick > latest}
        away = {key for key, member in replica.members.items() if member.away_since is not None}
        return self._present(now) - ((newly_back | away) - {replica.key})

    def _claim(self, now: float) -> Claim:
        world, present = self._replica.world, self._present(now)
        counts = (
            len(self._settled(now)),
            len(present),
            len(present & self._replica.candidates.keys()),
        )
        return Claim(*counts, world.tick, world.roster.host)

    def _holds_most(self, now: float) -> bool:
        """No claim counts while most of those who were in the room before the split are still here.

        So one dishonest member cannot take the room by making one. Two parts cannot both hold most.
        """
        replica, heard = self._replica, self._links.heard(now)
        present, tick = self._settled(now), replica.world.tick
        gone_since = {
            key: member.away_since or tick
            for key, member in (replica.members | replica.memory.lost).items()
            if key not in present
        }
        split = min((gone_since.get(contact.key, tick) for contact in heard), default=tick)
        missing = [
            k for k, t in gone_since.items() if k in replica.members or t > split - SPLIT_TICKS
        ]
        cutoff = split if split == tick else split - SPLIT_TICKS
        witnesses = [key for key in present if replica.memory.member_since[key] <= cutoff]
        return len(witnesses) > max(1, len(missing))


def _strength(claim: Claim, lead_ticks: int) -> tuple[int, ...]:
    return claim.settled, claim.members, claim.candidates, lead_ticks, -claim.member
