"""Directions in whole numbers: `math.sin` and friends differ between machines."""

from math import isqrt
from typing import Final, Literal

STEPS: Final = 72
"""`rotated` turns by these parts of a circle, five degrees each."""

_TAU: Final = 411775  # in 1/65536
_ONE: Final = 1024
_RISE: Final = (0, 89, 178, 265, 350, 433, 512, 587, 658)
_QUARTER: Final = (*_RISE, 724, 784, 839, 887, 928, 962, 989, 1008, 1020)
_HALF: Final = (*_QUARTER, _ONE, *_QUARTER[:0:-1])
_SINE: Final = (*_HALF, *(-sine for sine in _HALF))


def towards(dx: int, dy: int, length: int) -> tuple[int, int]:
    """The vector of this length that points along (dx, dy), or straight up if that is zero."""
    distance = isqrt(dx * dx + dy * dy)
    return (dx * length // distance, dy * length // distance) if distance else (0, length)


def rotated(x: int, y: int, steps: int) -> tuple[int, int]:
    sine, cosine = _SINE[steps % STEPS], _SINE[(steps + STEPS // 4) % STEPS]
    return (x * cosine - y * sine) // _ONE, (x * sine + y * cosine) // _ONE


def tangent_of(angle: int, length: int) -> int:
    """How far a slope rises over this length. `angle` counts in `TURN`s, and is a small one."""
    radians = angle * _TAU >> 16
    return (radians + radians**3 // (3 << 32)) * length >> 16


def wave(ticks: int, period_ticks: int, amplitude: int) -> int:
    """Two parabolas that pass for a sine."""
    half = period_ticks // 2
    lap, along = divmod(ticks, half)
    height = 4 * amplitude * along * (half - along) // half**2
    return -height if lap % 2 else height


def side(dx: int) -> Literal[-1, 1]:
    return -1 if dx < 0 else 1
