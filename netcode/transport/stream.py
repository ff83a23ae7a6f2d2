"""A reliable, ordered stream of messages, cut into segments that ride in a link's packets.

The stream shares an uplink with buttons and slices, which cannot wait. So it keeps only a window of
bytes in flight, and shrinks that as soon as its segments start to queue, as LEDBAT does.
"""

from dataclasses import dataclass

from netcode.model.codec import MalformedError, encode
from netcode.protocol.messages import MAX_SNAPSHOT_BYTES, Follow, Message, decode_message
from netcode.protocol.packet import Section, Segment, StreamAck

SEGMENT_BYTES = 460
WINDOW_SEGMENTS = 48
SEGMENTS_PER_TICK = 4
FIRST_WINDOW_BYTES = 6 * SEGMENT_BYTES
MIN_WINDOW_BYTES = 3 * SEGMENT_BYTES
QUEUE_TARGET_SECONDS = 0.06
MAX_MESSAGE_BYTES = 4096
SMALL_SEGMENT_BYTES = 200
RESEND_SECONDS = 0.08
EARLY_RESENDS = 4
_LENGTH_BYTES = 3


@dataclass
class _Flight:
    segment: Segment
    sent_at: float = float("-inf")
    sends: int = 0


class _Window:
    """How many bytes may be in flight."""

    def __init__(self) -> None:
        self.bytes: float = FIRST_WINDOW_BYTES
        self.latest_rtt = 0.0
        self._least_rtt = float("inf")

    def note_arrival(self, size: int, rtt: float) -> None:
        self.latest_rtt, self._least_rtt = rtt, min(self._least_rtt, rtt)
        is_queued = rtt - self._least_rtt > QUEUE_TARGET_SECONDS
        self._resize(-size / 2 if is_queued else size / 2)

    def note_loss(self, size: int) -> None:
        """Gently, since most loss is the radio's. A short queue overflows before it delays."""
        self._resize(-2 * size)

    def _resize(self, change: float) -> None:
        self.bytes = max(
            MIN_WINDOW_BYTES, min(WINDOW_SEGMENTS * SEGMENT_BYTES, self.bytes + change)
        )


class Stream:
    def __init__(self) -> None:
        self.backlog_bytes = 0
        """Those not yet known to have arrived."""
        self._takes_snapshots = False
        """Only a peer that was asked for a snapshot may make this end buffer one."""
        self._unsent = bytearray()
        self._flights: list[_Flight] = []
        self._window = _Window()
        self._next_index = 0
        self._early: dict[int, bytes] = {}
        self._arrived = 0
        self._unread = bytearray()
        self._owes_ack = False

    @property
    def has_sent_all(self) -> bool:
        """At least once. It may not have arrived."""
        return not self._unsent and all(flight.sends for flight in self._flights)

    def send(self, message: Message) -> None:
        self._takes_snapshots |= isinstance(message, Follow)
        self.write(encode(message))

    def write(self, data: bytes) -> None:
        if not self.backlog_bytes:
            self._window = _Window()  # The path may have changed since the last one was measured.
        self._unsent += len(data).to_bytes(_LENGTH_BYTES) + data
        self.backlog_bytes += _LENGTH_BYTES + len(data)

    def due(self, now: float, rtt: float) -> list[Segment]:
        """The segments that should go out now."""
        if not self.backlog_bytes:
            return []
        while self._unsent and self._has_room():
            segment = Segment(self._next_index, bytes(self._unsent[:SEGMENT_BYTES]))
            del self._unsent[:SEGMENT_BYTES]
            self._flights.append(_Flight(segment))
            self._next_index += 1
        segments: list[Segment] = []
        for flight in self._flights:
            is_early = self._is_resent_early(flight)
            patience = RESEND_SECONDS + (0 if is_early else max(rtt, self._window.latest_rtt))
            if now >= flight.sent_at + patience and len(segments) < SEGMENTS_PER_TICK:
                if flight.sends and not is_early:
                    self._window.note_loss(len(flight.segment.data))
                flight.sent_at, flight.sends = now, flight.sends + 1
                segments.append(flight.segment)
        return segments

    def take_ack(self) -> list[Section]:
        if not self._owes_ack:
            return []
        self._owes_ack = False
        return [StreamAck(self._arrived, sum(1 << n - self._arrived for n in self._early))]

    def confirm(self, ack: StreamAck, now: float) -> None:
        flights, self._flights = self._flights, []
        for flight in flights:
            if not ack.covers(flight.segment.index):
                self._flights.append(flight)
                continue
            self.backlog_bytes -= (size := len(flight.segment.data))
            if flight.sends == 1:  # Otherwise nobody knows which copy this answers.
                self._window.note_arrival(size, now - flight.sent_at)

    def receive(self, segment: Segment) -> list[Message]:
        """The messages that this segment completes."""
        self._owes_ack = True
        if 0 <= segment.index - self._arrived < WINDOW_SEGMENTS:
            self._early[segment.index] = segment.data
        while self._arrived in self._early:
            self._unread += self._early.pop(self._arrived)
            self._arrived += 1
        messages = []
        while len(self._unread) >= _LENGTH_BYTES:
            length = int.from_bytes(self._unread[:_LENGTH_BYTES])
            if length > MAX_MESSAGE_BYTES + MAX_SNAPSHOT_BYTES * self._takes_snapshots:
                raise MalformedError(f"a message of {length} bytes")
            end = _LENGTH_BYTES + length
            if len(self._unread) < end:
                break
            messages.append(decode_message(bytes(self._unread[_LENGTH_BYTES:end])))
            del self._unread[:end]
        return messages

    def _has_room(self) -> bool:
        oldest = self._flights[0].segment.index if self._flights else self._next_index
        in_flight = self.backlog_bytes - len(self._unsent)
        return in_flight < self._window.bytes and self._next_index - oldest < WINDOW_SEGMENTS

    def _is_resent_early(self, flight: _Flight) -> bool:
        """Repeating a small segment costs less than waiting to learn that it was lost.

        So it does for the end of a snapshot, which grows stale while it waits.
        """
        is_tail = not self._unsent and len(self._flights) <= SEGMENTS_PER_TICK
        is_small = len(flight.segment.data) <= SMALL_SEGMENT_BYTES
        return (is_small or is_tail) and flight.sends <= EARLY_RESENDS
