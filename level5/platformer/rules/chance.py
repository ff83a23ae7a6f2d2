"""Shuffling, which `Dice` lacks."""

from collections.abc import Iterable
from typing import TypeVar

from level5.party import Dice

T = TypeVar("T")


def shuffled(things: Iterable[T], dice: Dice) -> list[T]:
    deck = list(things)
    return [deck.pop(dice.between(0, left - 1)) for left in range(len(deck), 0, -1)]
