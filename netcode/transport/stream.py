"""A reliable, ordered stream of messages, cut into segments that ride in a link's packets."""

from dataclasses import dataclass

from netcode.model.codec import MalformedError, encode
from netcode.protocol.messages import Follow, Message, decode_message
from netcode.protocol.packet import Section, Segment, StreamAck

SEGMENT_BYTES = 900
WINDOW_SEGMENTS = 32
SEGMENTS_PER_TICK = 4
MAX_MESSAGE_BYTES = 4096
MAX_SNAPSHOT_BYTES = 512 * 1024
SMALL_SEGMENT_BYTES = 200
SMALL_RESEND_SECONDS = 0.08
EARLY_RESENDS = 4
_LENGTH_BYTES = 3


@dataclass
class _Flight:
    segment: Segment
    resend_at: float = float("-inf")
    sends: int = 0


class Stream:
    def __init__(self) -> None:
        self._takes_snapshots = False
        """Only a peer that was asked for a snapshot may make this end buffer one."""
        self._unsent = bytearray()
        self._flights: list[_Flight] = []
        self._next_index = 0
        self._early: dict[int, bytes] = {}
        self._arrived = 0
        self._unread = bytearray()
        self._owes_ack = False

    @property
    def backlog_bytes(self) -> int:
        return len(self._unsent) + sum(len(flight.segment.data) for flight in self._flights)

    def send(self, message: Message) -> None:
        self._takes_snapshots |= isinstance(message, Follow)
        data = encode(message)
        self._unsent += len(data).to_bytes(_LENGTH_BYTES) + data

    def due(self, now: float, rtt: float) -> list[Section]:
        """The sections that should go out now."""
        while self._unsent and len(self._flights) < WINDOW_SEGMENTS:
            segment = Segment(self._next_index, bytes(self._unsent[:SEGMENT_BYTES]))
            del self._unsent[:SEGMENT_BYTES]
            self._flights.append(_Flight(segment))
            self._next_index += 1
        sections: list[Section] = []
        for flight in self._flights:
            if flight.resend_at <= now and len(sections) < SEGMENTS_PER_TICK:
                # Repeating a small segment costs less than waiting to learn that it was lost.
                is_small = len(flight.segment.data) <= SMALL_SEGMENT_BYTES
                # So it does for the end of a snapshot, which grows stale while it waits.
                is_tail = len(self._flights) <= SEGMENTS_PER_TICK and flight.sends < EARLY_RESENDS
                flight.resend_at = now + SMALL_RESEND_SECONDS + (0 if is_small or is_tail else rtt)
                flight.sends += 1
                sections.append(flight.segment)
        if self._owes_ack:
            self._owes_ack = False
            sections.append(StreamAck(self._arrived))
        return sections

    def confirm(self, ack: StreamAck) -> None:
        self._flights = [f for f in self._flights if f.segment.index >= ack.value]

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
            if length > (MAX_SNAPSHOT_BYTES if self._takes_snapshots else MAX_MESSAGE_BYTES):
                raise MalformedError(f"a message of {length} bytes")
            end = _LENGTH_BYTES + length
            if len(self._unread) < end:
                break
            messages.append(decode_message(bytes(self._unread[_LENGTH_BYTES:end])))
            del self._unread[:end]
        return messages
