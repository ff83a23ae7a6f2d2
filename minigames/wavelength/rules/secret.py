"""Commit and reveal. The target comes from the Guide's secret and a Shooter's later nonce."""

from hashlib import sha256

from minigames.wavelength.rules.dial import HIGHEST_TARGET, LOWEST_TARGET

SECRET_BYTES = 32


def commitment_to(secret: bytes) -> bytes:
    return sha256(b"wavelength commitment" + secret).digest()


def target_of(secret: bytes, nonce: bytes) -> int:
    draw = int.from_bytes(sha256(b"wavelength target" + secret + nonce).digest())
    return LOWEST_TARGET + draw % (HIGHEST_TARGET - LOWEST_TARGET + 1)
