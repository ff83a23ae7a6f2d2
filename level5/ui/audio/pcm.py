"""Arithmetic on 16-bit samples, as bytes. A frame is one sample for each channel."""

import math
import warnings

with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
    import audioop  # From Python 3.13 on, it comes from audioop-lts.

SAMPLE_RATE = 22050
SAMPLE_BYTES = 2
STEREO_FRAME_BYTES = 2 * SAMPLE_BYTES


def add(one: bytes, other: bytes) -> bytes:
    return audioop.add(one, other, SAMPLE_BYTES)


def panned(mono: bytes, pan: float) -> bytes:
    """Stereo, from -1 at the left to 1 at the right, and equally loud anywhere."""
    angle = (pan + 1) * math.pi / 4
    return audioop.tostereo(mono, SAMPLE_BYTES, math.cos(angle), math.sin(angle))
