"""Encrypts (seals) the packets of one link, opens them, and drops forged and replayed ones."""

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

OVERHEAD_BYTES = 2 + 16
SEQUENCE_SPAN = 1 << 15
REPLAY_WINDOW = 256


def is_packet(data: bytes) -> bool:
    """A link's packets start with a set bit, and the datagrams of a handshake do not."""
    return bool(data) and data[0] >= 0x80


def widen(low_bits: int, near: int) -> int:
    """The number closest to `near` that ends in these 15 bits."""
    half = SEQUENCE_SPAN // 2
    return near + (low_bits - near + half) % SEQUENCE_SPAN - half


class Cipher:
    """Each direction has its own key and counts its packets. The count is the nonce."""

    def __init__(self, send_key: bytes, receive_key: bytes) -> None:
        self._sending = ChaCha20Poly1305(send_key)
        self._receiving = ChaCha20Poly1305(receive_key)
        self.sent = 0
        """The number of the newest packet sent. They start at 1."""
        self.received = 0
        self._seen = 1

    def encrypt(self, plain: bytes) -> bytes:
        self.sent += 1
        header = (SEQUENCE_SPAN | self.sent % SEQUENCE_SPAN).to_bytes(2)
        return header + self._sending.encrypt(self.sent.to_bytes(12), plain, None)

    def decrypt(self, data: bytes) -> tuple[int, bytes] | None:
        """A packet's number and content, the first time that it arrives."""
        number = widen(int.from_bytes(data[:2]), self.received)
        age = self.received - number
        if number < 1 or age >= REPLAY_WINDOW or (age >= 0 and self._seen >> age & 1):
            return None
        try:
            plain = self._receiving.decrypt(number.to_bytes(12), data[2:], None)
        except InvalidTag:
            return None
        if age < 0:
            self._seen = self._seen << -age & (1 << REPLAY_WINDOW) - 1
            self.received, age = number, 0
        self._seen |= 1 << age
        return number, plain
