"""One encrypted conversation with one peer: its packets, their acknowledgements, its round trip.

A link does not care which way its packets travel. It only knows whether its *direct* path works,
and links.py has them carried while it does not.
"""

from collections import deque
from collections.abc import Iterable
from statistics import median_low
from typing import NamedTuple

from netcode.model.codec import MAX_DATAGRAM_BYTES, Address, MalformedError, Reader
from netcode.protocol import packet
from netcode.protocol.messages import Message
from netcode.transport.packet_cipher import OVERHEAD_BYTES, SEQUENCE_SPAN, Cipher, widen
from netcode.transport.stream import Stream

_FRAME_BYTES = OVERHEAD_BYTES + 2
_MAX_OUTER_BODY_BYTES = MAX_DATAGRAM_BYTES - _FRAME_BYTES
MAX_BODY_BYTES = _MAX_OUTER_BODY_BYTES - packet.MAX_CARRIED_OVERHEAD_BYTES - _FRAME_BYTES
"""So that any packet fits inside another."""
MAX_BACKLOG_BYTES = 1024 * 1024
PACKETS_REMEMBERED = 256
RTT_SAMPLES = 7
LOSS_SMOOTHING = 0.01
DIRECT_SECONDS = 0.5
FIRST_TRIP_SECONDS = 1.5
"""The first packets of a link take a round trip of unknown length."""
PROBE_INTERVAL_SECONDS = 0.1
PROBING_SECONDS = 10.0
PAUSE_MEMORY_SECONDS = 12.0
_HEARS_DIRECTLY = SEQUENCE_SPAN
"""The top bit of the acknowledgement."""
_UNACKNOWLEDGED = packet.Segment, packet.Carried, packet.Fragment
"""Their packets trail the one with the buttons, and would hide its acknowledgement."""


class Delivery(NamedTuple):
    sections: list[packet.Section]
    messages: list[Message]
    rtt: float | None
    """The round trip that this very packet measured, if it did."""
    has_newest_buttons: bool
    """A packet that was overtaken must not undo the buttons of a later one."""
    is_newest: bool


class Link:
    def __init__(self, key: bytes, address: Address | None, cipher: Cipher, now: float) -> None:
        self.key, self.address = key, address
        """A link that was opened through carriers has no address."""
        self.acknowledged = 0
        self.acknowledged_at = now
        """When the peer last acknowledged a new packet, which shows that both directions work."""
        self.rtt = 0.1
        self.loss = 0.0
        self.is_broken = False
        """The peer sent something that no honest peer sends."""
        self._cipher, self._stream, self._fragments = cipher, Stream(), packet.Reassembly()
        self._outgoing: list[bytes] = []
        self._sent_at: deque[float] = deque(maxlen=PACKETS_REMEMBERED)
        self._to_acknowledge, self._received_at = 0, now
        self._timed = self._newest_with_buttons = 0
        self._rtts: deque[float] = deque(maxlen=RTT_SAMPLES)
        self._pauses: deque[tuple[float, float]] = deque(maxlen=2)
        """The last silences that were long enough to notice: when each ended, and its length."""
        trusted_until = now + FIRST_TRIP_SECONDS + DIRECT_SECONDS if address else float("-inf")
        self._hears_directly_until = self._is_direct_until = trusted_until
        self._probe_at = now

    @property
    def sent(self) -> int:
        return self._cipher.sent

    @property
    def backlog_bytes(self) -> int:
        return self._stream.backlog_bytes

    @property
    def has_sent_all(self) -> bool:
        return self._stream.has_sent_all

    @property
    def is_faulty(self) -> bool:
        return self.is_broken or self.backlog_bytes > MAX_BACKLOG_BYTES

    def silence(self, now: float) -> float:
        return now - self.acknowledged_at

    def is_direct(self, now: float) -> bool:
        """Whether packets pass both ways without a carrier."""
        return now < self._is_direct_until

    def lag(self, now: float) -> float:
        """The round trip, and on top of it a pause that keeps coming back. One alone is luck."""
        if len(self._pauses) < 2 or now - self._pauses[0][0] > PAUSE_MEMORY_SECONDS:
            return self.rtt
        return self.rtt + min(length for _, length in self._pauses)

    def ack_delay(self, now: float) -> packet.AckDelay:
        return packet.AckDelay(round((now - self._received_at) * 1000))

    def take_stream_ack(self) -> list[packet.Section]:
        return self._stream.take_ack()

    def queue(self, message: Message) -> None:
        self._stream.send(message)

    def send(self, sections: Iterable[packet.Section], now: float) -> None:
        self._outgoing += [self._seal(body, now) for body in packet.pack(sections, MAX_BODY_BYTES)]

    def send_segments(self, now: float) -> None:
        """Called once a tick, after `send`: the stream goes behind the buttons and the log."""
        for segment in self._stream.due(now, self.rtt):
            self.send([segment], now)

    def take_packets(self) -> list[bytes]:
        packets, self._outgoing = self._outgoing, []
        return packets

    def wrap(self, carried: packet.Carried, now: float) -> bytes:
        """A packet that holds another's datagram. It must go straight to `address`."""
        return self._seal(packet.pack([carried], _MAX_OUTER_BODY_BYTES)[0], now)

    def probe(self, now: float) -> bytes | None:
        """An empty packet for a direct path that has failed lately, if one is due."""
        if now < self._probe_at or now > self._is_direct_until + PROBING_SECONDS:
            return None
        self._probe_at = now + PROBE_INTERVAL_SECONDS
        return self._seal(packet.pack([], MAX_BODY_BYTES)[0], now)

    def receive(self, data: bytes, now: float, *, is_direct: bool) -> Delivery | None:
        """What a packet holds, unless it is not this link's, or a replay."""
        newest = self._cipher.received
        if self.is_broken or not (opened := self._cipher.decrypt(data)):
            return None
        number, plain = opened
        self._count_loss(number - newest)
        try:
            reader = Reader(plain)
            hears_directly, low_bits = divmod(reader.integer(2), _HEARS_DIRECTLY)
            sections = packet.read_sections(reader)
            is_trailing = bool(sections) and isinstance(sections[-1], _UNACKNOWLEDGED)
            if is_trailing and isinstance(fragment := sections[-1], packet.Fragment):
                sections = self._fragments.add(number, fragment)
            messages = self._read_stream(sections, now)
        except MalformedError:
            self.is_broken = True
            return None
        if number > self._to_acknowledge and not is_trailing:
            self._to_acknowledge, self._received_at = number, now
        if is_direct:
            self._hears_directly_until = now + DIRECT_SECONDS
        if is_direct and hears_directly:
            self._is_direct_until = now + DIRECT_SECONDS
        elif not hears_directly and number > newest:
            self._is_direct_until = min(self._is_direct_until, now)
        acknowledged = widen(low_bits, self.sent)
        if not newest and not self.sent:  # The dialer's first packet shows that the answer came.
            self.acknowledged_at = now
        elif self.acknowledged < acknowledged <= self.sent:
            if self.acknowledged and self.silence(now) > DIRECT_SECONDS:
                self._pauses.append((now, self.silence(now)))
            self.acknowledged, self.acknowledged_at = acknowledged, now
        delay = sections[0] if sections else None
        rtt = self._time(acknowledged, delay, now) if isinstance(delay, packet.AckDelay) else None
        if any(isinstance(section, (packet.Buttons, packet.Relay)) for section in sections):
            self._newest_with_buttons = max(number, self._newest_with_buttons)
        return Delivery(
            sections, messages, rtt, number >= self._newest_with_buttons, number > newest
        )

    def _seal(self, body: bytes, now: float) -> bytes:
        head = self._to_acknowledge % SEQUENCE_SPAN
        head |= _HEARS_DIRECTLY * (now < self._hears_directly_until)
        self._sent_at.append(now)
        return self._cipher.encrypt(head.to_bytes(2) + body)

    def _read_stream(self, sections: list[packet.Section], now: float) -> list[Message]:
        messages = []
        for section in sections:
            if isinstance(section, packet.StreamAck):
                self._stream.confirm(section, now)
            elif isinstance(section, packet.Segment):
                messages = self._stream.receive(section)
        return messages

    def _time(self, acknowledged: int, delay: packet.AckDelay, now: float) -> float | None:
        # One sample for each packet, and a median: a peer that was frozen reads many stale ones.
        age = self.sent - acknowledged
        if acknowledged <= self._timed or not 0 <= age < len(self._sent_at):
            return None
        self._timed = acknowledged
        self._rtts.append(max(0.0, now - self._sent_at[-1 - age] - delay.value / 1000))
        self.rtt = median_low(self._rtts)
        return self._rtts[-1]

    def _count_loss(self, advance: int) -> None:
        if advance < 0:  # Overtaken, and so counted as lost until now.
            self.loss = max(0.0, self.loss - LOSS_SMOOTHING)
            return
        for _ in range(min(advance - 1, PACKETS_REMEMBERED)):
            self.loss += (1 - self.loss) * LOSS_SMOOTHING
        self.loss *= 1 - LOSS_SMOOTHING
