"""The random numbers of rules and CPU players: the same on every machine and every Python."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = 2**32 - 1
_GOLDEN_STEP = 0x9E3779B9


class Dice:
    """A seeded generator whose whole state is one 32-bit integer.

    A step makes one from the `seed` in its state, rolls, and stores `seed` in the next state.
    """

    def __init__(self, seed: int) -> None:
        self.seed = seed & _MASK

    def roll(self) -> int:
        """32 random bits."""
        self.seed = bits = (self.seed + _GOLDEN_STEP) & _MASK
        bits = ((bits ^ bits >> 16) * 0x85EBCA6B) & _MASK
        bits = ((bits ^ bits >> 13) * 0xC2B2AE35) & _MASK
        return bits ^ bits >> 16

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + (self.roll() * (high - low + 1) >> 32)

    def chance(self, percent: int) -> bool:
        return self.between(0, 99) < percent

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]
