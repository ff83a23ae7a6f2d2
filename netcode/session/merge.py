"""When two hosts of one room meet, which of them steps down.

The part with more players wins, then the longer log, then the longer-standing host. Logs grow while
claims travel, so only the host with the lower key compares: the two can never both give way.
"""

from typing import Any

from netcode.log.replica import Replica
from netcode.model.rules import TICKS_PER_SECOND
from netcode.protocol.messages import Claim, StepDown
from netcode.session.host_election import may_host
from netcode.transport.contact import Contact
from netcode.transport.links import Links

CLAIM_SECONDS = 0.5
EQUAL_LOG_TICKS = 45
SPLIT_TICKS = 4 * TICKS_PER_SECOND
"""How long after a split its last member may be marked away."""


class Merge:
    def __init__(self, replica: Replica[Any], links: Links) -> None:
        self._replica, self._links = replica, links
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
        followers = {c.key for c in self._links.contacts.values() if c.follows(now)}
        return self._replica.candidates.keys() & {self._replica.key, *followers}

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
