"""The five worlds. Each cycle is set in one, in an order that the seed picks."""

from enum import Enum
from typing import Final

from level5.party import Dice
from level5.platformer.rules.chance import shuffled

_SALT: Final = 3 << 20


class World(Enum):
    FAIR = "fair"
    FOUNDRY = "foundry"
    JUNGLE = "jungle"
    RUINS = "ruins"
    HARBOUR = "harbour"


def world_of(match_seed: int, cycle: int) -> World:
    order = shuffled(World, Dice(match_seed + _SALT))
    return order[(cycle - 1) % len(order)]
