"""This member's commands, from sending until well after their seal."""

from netcode.model.world import MAX_VANISHED, SEAT_KEPT_TICKS, Member, Roster
from netcode.protocol.messages import Submit

MAX_WAITING = 256
MAX_IN_FLIGHT = 16
SEALED_KEPT = 256


class Outbox:
    """The roster counts each member's sealed commands, and that count is the only acknowledgement.

    Sealed commands are kept for a while too: a takeover or a merge may rewind the count.
    """

    def __init__(self, run: int) -> None:
        self.run = run
        self._member: int | None = None
        self._admitted_at = 0
        self._sealed: list[bytes] = []
        self._waiting: list[bytes] = []
        self._count = 0
        self._in_flight = 0
        self._highest_sent = 0

    @property
    def is_empty(self) -> bool:
        return not self._waiting

    def add(self, payload: bytes) -> bool:
        if len(self._waiting) >= MAX_WAITING:
            return False
        self._waiting.append(payload)
        return True

    def align(self, member: Member, roster: Roster, tick: int) -> None:
        if member.id != self._member:
            if self._may_be_forgotten(roster, tick):
                self._count_afresh()
            self._member, self._admitted_at, self._in_flight = member.id, tick, 0
        self._note_sealed(member.commands if member.run == self.run else 0)

    def start_over(self) -> None:
        """There is a new host or a new link, which has none of what was in flight."""
        self._in_flight = 0

    def take(self) -> list[Submit]:
        first, self._in_flight = self._in_flight, min(len(self._waiting), MAX_IN_FLIGHT)
        self._highest_sent = max(self._highest_sent, self._count + self._in_flight)
        return [
            Submit(self._count + i + 1, self._waiting[i]) for i in range(first, self._in_flight)
        ]

    def _note_sealed(self, count: int) -> None:
        if (gained := count - self._count) > 0:
            self._sealed = (self._sealed + self._waiting[:gained])[-SEALED_KEPT:]
            del self._waiting[:gained]
            self._in_flight = max(0, self._in_flight - gained)
        elif gained < 0:
            self._waiting[:0] = self._sealed[gained:]
            del self._sealed[gained:]
            self._in_flight = 0
        self._count = count

    def _may_be_forgotten(self, roster: Roster, tick: int) -> bool:
        """Otherwise a count of 0 means that this log never held anything that this member sent."""
        is_listed = any(run == self.run for run, _ in roster.vanished)
        had_time = tick - self._admitted_at >= SEAT_KEPT_TICKS
        return had_time and not is_listed and len(roster.vanished) == MAX_VANISHED

    def _count_afresh(self) -> None:
        """There is no way to learn whether the last ones sent were sealed."""
        del self._waiting[: max(0, self._highest_sent - self._count)]
        self._sealed, self._count, self._highest_sent = [], 0, 0
