"""The five worlds. Each cycle is set in one, in an order that the seed picks."""

from enum import Enum
from typing import Final

from level5.party import Dice

_SALT: Final = 3 << 20


class World(Enum):
    FAIR = "fair"
    FOUNDRY = "foundry"
    JUNGLE = "jungle"
    RUINS = "ruins"
    HARBOUR = "harbour"


def world_of(match_seed: int, cycle: int) -> World:
    dice, deck = Dice(match_seed + _SALT), list(World)
    order = [deck.pop(dice.between(0, len(deck) - 1)) for _ in World]
    return order[(cycle - 1) % len(order)]
