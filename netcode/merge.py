"""When two hosts of one room meet, which of them steps down.

The part with more players wins, then the longer log, then the longer-standing host. Logs grow while
claims travel, so only the host with the lower key compares: the two can never both give way.
"""

from typing import Any

from netcode.contact import Contact
from netcode.messages import Claim, StepDown
from netcode.replica import Replica
from netcode.switchboard import Switchboard
from netcode.world import Member

CLAIM_SECONDS = 0.5
EQUAL_LOG_TICKS = 45
MAX_LOST = 16


class Merger:
    def __init__(self, replica: Replica[Any], board: Switchboard) -> None:
        self.lost: dict[bytes, Member] = {}
        """Players who timed out. They may be another part of the room, so a host calls them."""
        self._replica, self._board = replica, board
        self._players = replica.players
        self._next_claim_at = float("-inf")

    def note_losses(self) -> None:
        for key, player in self._players.items():
            if key not in self._replica.members and player.away_since is not None:
                self.lost[key] = player
        self._players = self._replica.players
        still_lost = [item for item in self.lost.items() if item[0] not in self._replica.members]
        self.lost = dict(still_lost[-MAX_LOST:])

    def challenge(self, rivals: list[Contact], now: float) -> None:
        if rivals and now >= self._next_claim_at:
            self._next_claim_at = now + CLAIM_SECONDS
            for rival in rivals:
                rival.tell(StepDown() if self._is_unbeatable(now) else self._claim(now))

    def loses_to(self, rival: Contact, message: Claim | StepDown, now: float) -> bool:
        if self._is_unbeatable(now):
            return False
        if isinstance(message, StepDown):
            return True
        if self._replica.key > rival.key:
            return False
        ours, theirs = self._claim(now), message
        lead = theirs.tick + round(rival.link.rtt * 30) - ours.tick
        longer = 0 if abs(lead) <= EQUAL_LOG_TICKS else lead
        if (theirs.players, longer, -theirs.member) > (ours.players, 0, -ours.member):
            return True
        rival.tell(StepDown())
        return False

    def _with_me(self, now: float) -> list[Member]:
        def follows(key: bytes) -> bool:
            contact = self._board.contacts.get(key)
            return bool(contact and contact.request and contact.is_heard(now))

        players = self._replica.players.items()
        return [player for key, player in players if key == self._replica.key or follows(key)]

    def _claim(self, now: float) -> Claim:
        world = self._replica.world
        return Claim(len(self._with_me(now)), world.tick, world.roster.host)

    def _is_unbeatable(self, now: float) -> bool:
        """Whether most of those who played before the split are here.

        Then no claim is believed, so one dishonest member cannot take the room by making one.
        """
        present = self._with_me(now)
        known = [*self._replica.players.values(), *self.lost.values()]
        missing = [player for player in known if player not in present]
        tick = self._replica.world.tick
        split = min((player.away_since or tick for player in missing), default=tick)
        return sum(player.joined_at < split for player in present) > max(1, len(missing))
