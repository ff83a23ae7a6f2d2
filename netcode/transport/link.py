"""One encrypted path to one peer: its packets, their acknowledgements and its round trip."""

from collections import deque
from collections.abc import Iterable
from statistics import median_low
from typing import NamedTuple

from netcode.model.codec import MAX_DATAGRAM_BYTES, Address, Datagram, MalformedError, Reader
from netcode.protocol import packet
from netcode.protocol.messages import Message
from netcode.transport.packet_cipher import OVERHEAD_BYTES, SEQUENCE_SPAN, Cipher, widen
from netcode.transport.stream import Stream

MAX_BODY_BYTES = MAX_DATAGRAM_BYTES - OVERHEAD_BYTES - 2
MAX_BACKLOG_BYTES = 1024 * 1024
PACKETS_REMEMBERED = 256
RTT_SAMPLES = 7
LOSS_SMOOTHING = 0.01


class Delivery(NamedTuple):
    sections: list[packet.Section]
    messages: list[Message]
    rtt: float | None
    """The round trip that this very packet measured, if it did."""
    has_newest_buttons: bool
    """A packet that was overtaken must not undo the buttons of a later one."""


class Link:
    def __init__(self, key: bytes, address: Address, cipher: Cipher, now: float) -> None:
        self.key, self.address = key, address
        self.acknowledged = 0
        self.acknowledged_at = now
        """When the peer last acknowledged a new packet, which shows that both directions work."""
        self.rtt = 0.1
        self.loss = 0.0
        self.is_broken = False
        """The peer sent something that no honest peer sends."""
        self._cipher, self._stream = cipher, Stream()
        self._sent_at: deque[float] = deque(maxlen=PACKETS_REMEMBERED)
        self._received_at = now
        self._timed = self._newest_with_buttons = 0
        self._rtts: deque[float] = deque(maxlen=RTT_SAMPLES)

    @property
    def sent(self) -> int:
        return self._cipher.sent

    @property
    def backlog_bytes(self) -> int:
        return self._stream.backlog_bytes

    @property
    def is_faulty(self) -> bool:
        return self.is_broken or self.backlog_bytes > MAX_BACKLOG_BYTES

    def silence(self, now: float) -> float:
        return now - self.acknowledged_at

    def ack_delay(self, now: float) -> packet.AckDelay:
        return packet.AckDelay(round((now - self._received_at) * 1000))

    def queue(self, message: Message) -> None:
        self._stream.send(message)

    def stream_sections(self, now: float) -> list[packet.Section]:
        return self._stream.due(now, self.rtt)

    def send(self, sections: Iterable[packet.Section], now: float) -> list[Datagram]:
        acknowledgement = (self._cipher.received % SEQUENCE_SPAN).to_bytes(2)
        bodies = packet.pack(sections, MAX_BODY_BYTES)
        self._sent_at.extend([now] * len(bodies))
        return [Datagram(self._cipher.encrypt(acknowledgement + b), self.address) for b in bodies]

    def receive(self, data: bytes, now: float) -> Delivery | None:
        """What a packet holds, unless it is not this link's, or a replay."""
        newest = self._cipher.received
        if self.is_broken or not (opened := self._cipher.decrypt(data)):
            return None
        number, plain = opened
        if number > newest:
            self._received_at = now
        self._count_loss(number - newest)
        try:
            reader = Reader(plain)
            acknowledged = widen(reader.integer(2), self.sent)
            sections = packet.read_sections(reader)
            messages = self._read_stream(sections)
        except MalformedError:
            self.is_broken = True
            return None
        if not newest and not self.sent:  # The dialer's first packet shows that the answer came.
            self.acknowledged_at = now
        elif self.acknowledged < acknowledged <= self.sent:
            self.acknowledged, self.acknowledged_at = acknowledged, now
        delay = sections[0] if sections else None
        rtt = self._time(acknowledged, delay, now) if isinstance(delay, packet.AckDelay) else None
        if any(isinstance(section, packet.Buttons | packet.Relay) for section in sections):
            self._newest_with_buttons = max(number, self._newest_with_buttons)
        return Delivery(sections, messages, rtt, number >= self._newest_with_buttons)

    def _read_stream(self, sections: list[packet.Section]) -> list[Message]:
        messages = []
        for section in sections:
            if isinstance(section, packet.StreamAck):
                self._stream.confirm(section)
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
