"""Where the host seals a tick: when, and with which buttons. registrar.py picks its entries."""

from dataclasses import dataclass
from statistics import median_low
from typing import Any

from netcode.log.replica import Replica
from netcode.model.entries import AnyEntry, Hosting, Left
from netcode.model.rules import TICKS_PER_SECOND, Tick
from netcode.model.track import Track
from netcode.model.world import Member
from netcode.session.registrar import Registrar

DEADLINE_TICKS = 15
MAX_DEADLINE_TICKS = 30
DEADLINE_MARGIN_TICKS = 6
OWN_OUTAGE_DEADLINE_TICKS = 45
"""When every guest is late at once, the fault is the host's, and their presses must not pay."""
OWN_OUTAGE_AFTERMATH_TICKS = 15
OLDEST_REPLAYED_TICKS = 30
MAX_REPLAY_TICKS = 12


class TickSealer:
    def __init__(self, replica: Replica[Any], registrar: Registrar) -> None:
        self.deadline_ticks = DEADLINE_TICKS
        self._replica, self._registrar = replica, registrar
        self._cursors = [_Cursor() for _ in range(replica.rules.seats)]
        self._is_patient_until = 0

    def seal_until(self, due_tick: int, now: float, *, is_in_grace: bool) -> None:
        # Wait longer when most guests are far away, but never for the sake of a few.
        if round_trips := self._registrar.round_trips(now):
            one_way = round(median_low(round_trips) / 2 * TICKS_PER_SECOND)
            wanted = one_way + DEADLINE_MARGIN_TICKS
            self.deadline_ticks = max(DEADLINE_TICKS, min(MAX_DEADLINE_TICKS, wanted))
        self._registrar.listen(now, is_in_grace=is_in_grace)
        while self._replica.me and self._is_ready(due_tick):
            self._seal(now)

    def seal_at_once(self, now: float, *entries: AnyEntry) -> None:
        """One tick with the host's own entries, whether it is due or not."""
        self._registrar.add(*entries)
        self._seal(now)

    def hand_over(self, heir: Member, now: float) -> None:
        """This host's last tick."""
        epoch = self._replica.world.roster.epoch + 1
        self.seal_at_once(now, Hosting(heir.id, epoch, is_handover=True))

    def quit(self, now: float) -> None:
        if me := self._replica.me:
            self._registrar.add(Left(me.id, "quit"))
        while self._replica.me:
            self._seal(now)

    def remove(self, member_id: int, new_code: str, now: float) -> None:
        member = self._replica.members_by_id.get(member_id)
        if member and member is not self._replica.me:
            self._registrar.remove(member, new_code)
            while member.key in self._replica.members:
                self._seal(now)

    def _is_ready(self, due_tick: int) -> bool:
        tick, tracks = self._replica.world.tick + 1, self._replica.tracks
        if tick > due_tick:
            return False
        late = {s.key for s in self._replica.suppliers if s and tracks[s.key].through < tick}
        if not late or due_tick - tick < self.deadline_ticks:
            return not late
        if late >= {s.key for s in self._replica.suppliers if s} - {self._replica.key}:
            self._is_patient_until = due_tick + OWN_OUTAGE_AFTERMATH_TICKS
        return due_tick >= self._is_patient_until or due_tick - tick >= OWN_OUTAGE_DEADLINE_TICKS

    def _seal(self, now: float) -> None:
        replica, number = self._replica, self._replica.world.tick + 1
        held = []
        for seat, supplier in enumerate(replica.suppliers):
            key = supplier.key if supplier else None
            if self._cursors[seat].key != key:
                self._cursors[seat] = _Cursor(key, number - 1)
            cursor = self._cursors[seat]
            held.append(cursor.advance(replica.tracks[key], seat, number) if key else 0)
        replica.seal(Tick(number, tuple(held), self._registrar.entries(now)))


@dataclass
class _Cursor:
    """How far the log has got through one seat's changes."""

    key: bytes | None = None
    applied: int = 0
    ticks_behind: int = 0

    def advance(self, track: Track, seat: int, tick: int) -> int:
        # Late changes go in one a tick, so that a late press and its release still make a jump.
        recent = track.after(max(self.applied, tick - OLDEST_REPLAYED_TICKS))
        due = [change for change in recent if change.seat == seat and change.tick <= tick]
        self.ticks_behind = self.ticks_behind + 1 if len(due) > 1 else 0
        if not due:
            return track.at(seat, tick)
        # Buttons that change on every tick, such as a dial's, would never catch up that way.
        self.applied, _, buttons = due[0] if self.ticks_behind <= MAX_REPLAY_TICKS else due[-1]
        return buttons
