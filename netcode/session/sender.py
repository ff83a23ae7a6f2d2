"""Decides, for each link and each tick, whether a packet goes out and what is in it.

A change of buttons is sent at once and on the next two ticks, since a lost one deepens a rollback.
Otherwise packets only keep the log, the clock and the link alive, and can be sparse.
"""

from collections import deque
from collections.abc import Sequence
from typing import Any

from netcode.log.replica import Replica
from netcode.model.track import condense
from netcode.protocol.packet import Buttons, HostClock, LogAck, Relay, Section
from netcode.session.log_server import LogServer
from netcode.session.role import Role
from netcode.transport.contact import Contact

COPIES = 3
IDLE_TICKS = 6
SLICE_TICKS = 6
TIMING_TICKS = 12
MAX_CHANGES_SENT = 32
MAX_CHANGES_RELAYED = 48
"""Shared among the tracks."""
PACKETS_IN_FLIGHT = 128
# A link that has gone quiet is probed on every tick, so that heavy loss is not taken for death.
PROBE_SECONDS = (0.3, 1.5)


class Sender:
    def __init__(
        self, contact: Contact, replica: Replica[Any], server: LogServer, role: Role
    ) -> None:
        self._contact, self._link = contact, contact.link
        self._replica, self._server, self._role = replica, server, role
        self._acknowledged: dict[bytes, int] = {}
        """For each track, the tick up to which the peer has it."""
        self._in_flight: deque[tuple[int, dict[bytes, int]]] = deque(maxlen=PACKETS_IN_FLIGHT)
        self._newest_change: dict[bytes, int] = {}
        self._rewinds = 0
        self._copies = self._slice_copies = 0
        self._newest_entries = 0
        self._log_ack: int | None = None
        self._idle = self._since_slice = self._since_timing = TIMING_TICKS

    def send(self, clock: HostClock, now: float) -> None:
        link, follower = self._link, self._role.follower_of(self._contact)
        is_served = self._server.acknowledged_tick(self._contact) is not None
        keys = self._whose_buttons(is_source=follower is not None, is_served=is_served)
        self._idle += 1
        self._since_slice += 1
        self._since_timing += 1
        if follower and (tick := follower.take_ack()) is not None:
            self._log_ack = tick
        self._note_changes(keys, is_served=is_served)
        sections = link.take_stream_ack()
        if (
            sections
            or self._copies
            or self._slice_copies
            or self._idle >= IDLE_TICKS
            or PROBE_SECONDS[0] < link.silence(now) < PROBE_SECONDS[1]
        ):
            self._idle, self._copies = 0, max(0, self._copies - 1)
            link.send(
                [*sections, *self._timing(clock, now), *self._buttons(keys), *self._log(now)], now
            )
        link.send_segments(now)

    def _whose_buttons(self, *, is_source: bool, is_served: bool) -> list[bytes]:
        replica, contact = self._replica, self._contact
        if not contact.status:
            return []  # It is still joining, and would acknowledge buttons without keeping them.
        if contact.key not in replica.players and not is_source:
            return []
        keys = [replica.key]
        if is_served and self._role.is_host:
            for key, player in replica.players.items():
                is_missed = player.id not in contact.status.direct and player.away_since is None
                if is_missed and key not in (replica.key, contact.key):
                    keys.append(key)
        return keys

    def _note_changes(self, keys: Sequence[bytes], *, is_served: bool) -> None:
        for key in keys:
            changes = self._replica.tracks[key].changes
            if changes and self._newest_change.get(key) != changes[-1].tick:
                self._newest_change[key], self._copies = changes[-1].tick, COPIES
        newest_entries = self._replica.history.last_entries_tick
        if is_served and newest_entries != self._newest_entries:
            self._newest_entries, self._slice_copies = newest_entries, 2

    def _timing(self, clock: HostClock, now: float) -> list[Section]:
        if self._since_timing < TIMING_TICKS:
            return []
        self._since_timing = 0
        delay = self._link.ack_delay(now)
        is_guest_of_ours = self._role.is_host and self._server.request_of(self._contact)
        return [delay, clock] if is_guest_of_ours else [delay]

    def _buttons(self, keys: Sequence[bytes]) -> list[Section]:
        link, replica = self._link, self._replica
        if self._rewinds != (rewinds := replica.tracks[replica.key].rewinds):
            self._rewinds, self._acknowledged = rewinds, {}
            self._in_flight.clear()
        while self._in_flight and self._in_flight[0][0] <= link.acknowledged:
            number, throughs = self._in_flight.popleft()
            if number == link.acknowledged:
                self._acknowledged = throughs
        sections: list[Section] = []
        relayed = []
        tracks = {key: replica.tracks[key] for key in keys if replica.tracks[key].through >= 0}
        for key, track in tracks.items():
            changes = track.after(self._acknowledged.get(key, -1))
            changes = [change for change in changes if change.tick <= track.through]
            if key == replica.key:
                sections.append(Buttons(track.through, condense(changes, MAX_CHANGES_SENT)))
            else:
                buttons = Buttons(
                    track.through, condense(changes, MAX_CHANGES_RELAYED // len(tracks))
                )
                relayed.append((replica.members[key].id, buttons))
        self._in_flight.append((link.sent + 1, {k: track.through for k, track in tracks.items()}))
        return [*sections, Relay(relayed)] if relayed else sections

    def _log(self, now: float) -> list[Section]:
        sections: list[Section] = []
        if self._log_ack is not None:
            sections.append(LogAck(self._log_ack))
            self._log_ack = None
        is_due = self._slice_copies or self._since_slice >= SLICE_TICKS
        self._slice_copies = max(0, self._slice_copies - 1)
        if is_due and (slices := self._server.slices_for(self._contact, now)):
            self._since_slice = 0
            sections += slices
        return sections
