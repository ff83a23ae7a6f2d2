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

CLAIM_SECONDS = 0.5
EQUAL_LOG_TICKS = 45
SPLIT_TICKS = 4 * TICKS_PER_SECOND
"""How long after a split its last member may be marked away."""


def may_host(contact: Contact, replica: Replica[Any], heard: list[Contact]) -> bool:
    """Whether to believe that a peer hosts: it could have taken over, or one who could says so."""
    eligible = replica.candidates.keys() | replica.lost_candidates.keys()
    return (
        contact.key in eligible
        or (replica.host is not None and contact.key == replica.host.key)
        or any(c.key in eligible and c.status and c.status.host == contact.key for c in heard)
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


def is_next_in_line(replica: Replica[Any], heard: list[Contact]) -> bool:
    me = replica.candidates.get(replica.key)
    return me is not None and not any(
        contact.status.host not in (None, me.key) or candidate.id < me.id
        for contact in heard
        if contact.status and (candidate := replica.candidates.get(contact.key))
    )


class Merge:
    """The part with more players wins, then the longer log, then the longer-standing host.

    Logs grow while claims travel, so only the lower key compares: the two never both give way.
    """

    def __init__(self, replica: Replica[Any], links: Links, server: LogServer) -> None:
        self._replica, self._links, self._server = replica, links, server
        self._next_claim_at = float("-inf")

    def challenge(self, now: float) -> None:
        rivals = [contact for contact in self._links.heard(now) if contact.is_hosting]
        if rivals and now >= self._next_claim_at:
            self._next_claim_at = now + CLAIM_SECONDS
            for rival in rivals:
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
        if (theirs.players, longer, -theirs.member) > (ours.players, 0, -ours.member):
            return True
        rival.send(StepDown())
        return False

    def _present_candidates(self, now: float) -> set[bytes]:
        return self._replica.candidates.keys() & {self._replica.key, *self._server.followers(now)}

    def _claim(self, now: float) -> Claim:
        world = self._replica.world
        return Claim(len(self._present_candidates(now)), world.tick, world.roster.host)

    def _could_lose(self, rival: Contact, now: float) -> bool:
        """No claim counts while most of those who played before the split are still here.

        So one dishonest member cannot take the room by making one. Two parts cannot both hold most.
        """
        replica, heard = self._replica, self._links.heard(now)
        if not may_host(rival, replica, heard):
            return False
        present, tick = self._present_candidates(now), replica.world.tick
        gone_since = {
            key: member.away_since or tick
            for key, member in (replica.candidates | replica.lost_candidates).items()
            if key not in present
        }
        split = min((gone_since.get(contact.key, tick) for contact in heard), default=tick)
        missing = [
            k for k, t in gone_since.items() if k in replica.candidates or t > split - SPLIT_TICKS
        ]
        cutoff = split if split == tick else split - SPLIT_TICKS
        witnesses = [key for key in present if replica.candidate_since[key] <= cutoff]
        return len(witnesses) <= max(1, len(missing))
