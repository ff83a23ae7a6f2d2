"""The cryptography of a handshake. The code admits; a key identifies.

Both ends send a share, signed with their lasting key, and derive fresh keys for the link from the
two shares. Members of one room use X25519. Anyone else must use SPAKE2 with the room's code, which
gives an eavesdropper nothing, and an impostor one guess.
"""

import hashlib
import hmac
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import NamedTuple, TypeAlias, TypeVar

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from netcode.model.codec import encode
from netcode.protocol.greetings import Answer, Offer
from netcode.transport.packet_cipher import Cipher

T = TypeVar("T")
Entropy: TypeAlias = Callable[[int], bytes]


class KeyExchange:
    """One end of a key exchange: SPAKE2 if it is given a code, and X25519 if not."""

    def __init__(
        self, entropy: Entropy, code: str | None = None, *, is_dialer: bool = True
    ) -> None:
        self._finish: Callable[[bytes], bytes]
        if code is None:
            private = X25519PrivateKey.from_private_bytes(entropy(32))
            self.share = private.public_key().public_bytes_raw()
            self._finish = lambda share: private.exchange(X25519PublicKey.from_public_bytes(share))
        else:
            from spake2 import SPAKE2_A, SPAKE2_B  # Its import takes as long as a handshake.

            spake = (SPAKE2_A if is_dialer else SPAKE2_B)(code.encode(), entropy_f=entropy)
            self.share = spake.start()
            self._finish = spake.finish

    def secret(self, their_share: bytes) -> bytes | None:
        try:
            return self._finish(their_share)
        except Exception:  # spake2 rejects a bad point with errors that share no narrower class.
            return None


def derive(secret: bytes, context: bytes, size: int) -> bytes:
    return HKDF(SHA256(), size, salt=None, info=context).derive(secret)


class Accepted(NamedTuple):
    answer: Answer
    cipher: Cipher


class Identity:
    """A peer's lasting key, and what it needs to open links with it."""

    def __init__(self, secret: bytes, entropy: Entropy, worker: Executor | None) -> None:
        self._private = Ed25519PrivateKey.from_private_bytes(secret)
        self.key = self._private.public_key().public_bytes_raw()
        self.entropy, self._worker = entropy, worker

    def derive(self, context: bytes, size: int) -> bytes:
        """Bytes that nobody else can foretell."""
        return derive(self._private.private_bytes_raw(), context, size)

    def begin(self, work: Callable[[], T]) -> Future[T]:
        """SPAKE2 takes longer than a tick, so it goes to the worker if there is one."""
        if self._worker:
            return self._worker.submit(work)
        done: Future[T] = Future()
        done.set_result(work())
        return done

    def offer(
        self, cookie: bytes, target: bytes | None, code: str | None
    ) -> tuple[Offer, KeyExchange]:
        exchange = KeyExchange(self.entropy, code)
        fields = (cookie, self.key, target, code is not None, exchange.share)
        return Offer(*fields, self._private.sign(_digest("offer", *fields))), exchange

    def accept(self, offer: Offer, code: str) -> Accepted | None:
        fields = (offer.cookie, offer.key, offer.target, offer.by_code, offer.share)
        if not _is_signed(offer.key, offer.signature, _digest("offer", *fields)):
            return None
        exchange = KeyExchange(self.entropy, code if offer.by_code else None, is_dialer=False)
        if not (secret := exchange.secret(offer.share)):
            return None
        transcript = _digest("answer", offer, self.key, exchange.share)
        dialer_key, acceptor_key, proof = _link_keys(secret, transcript)
        answer = Answer(self.key, exchange.share, self._private.sign(transcript), proof)
        return Accepted(answer, Cipher(acceptor_key, dialer_key))


def conclude(offer: Offer, exchange: KeyExchange, answer: Answer) -> Cipher | None:
    """The dialer's cipher, or None if the answer comes from someone with another code."""
    transcript = _digest("answer", offer, answer.key, answer.share)
    if not _is_signed(answer.key, answer.signature, transcript):
        return None
    if not (secret := exchange.secret(answer.share)):
        return None
    dialer_key, acceptor_key, proof = _link_keys(secret, transcript)
    return Cipher(dialer_key, acceptor_key) if hmac.compare_digest(proof, answer.proof) else None


def _digest(*fields: object) -> bytes:
    return hashlib.sha256(encode(fields)).digest()


def _link_keys(secret: bytes, transcript: bytes) -> tuple[bytes, bytes, bytes]:
    material = derive(secret, transcript, 80)
    return material[:32], material[32:64], material[64:]


def _is_signed(key: bytes, signature: bytes, digest: bytes) -> bool:
    try:
        Ed25519PublicKey.from_public_bytes(key).verify(signature, digest)
    except (InvalidSignature, ValueError):
        return False
    return True
