"""What each cycle rolls: its speed and its obstacles."""

from enum import Enum
from typing import Annotated, Final

from msgspec import Meta, Struct

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.chance import shuffled

_SALT: Final = 1 << 20


class Obstacle(Enum):
    SPIKES = "spikes"
    BEAMS = "beams"
    BOUNDERS = "bounders"
    ZIGZAGS = "zigzags"
    CHASERS = "chasers"
    SHARDS = "shards"


class Roll(Struct, frozen=True, array_like=True):
    speed_percent: Annotated[int, Meta(ge=tuning.SLOWEST_PERCENT, le=tuning.FASTEST_PERCENT)] = 100
    """Scales how fast hazards and shots move and how often they come; never players or warnings."""
    obstacles: Annotated[tuple[Obstacle, ...], Meta(max_length=len(Obstacle))] = ()
    """They come on top of the triangles and the balls."""


def roll(match_seed: int, cycle: int) -> Roll:
    """Obstacles are dealt from one shuffled ring, so that no two cycles in a row share a set."""
    if cycle < tuning.FIRST_ROLLED_CYCLE:
        return Roll()
    dice = Dice(match_seed + _SALT)
    ring = shuffled(Obstacle, dice)
    count = min(cycle, tuning.MOST_OBSTACLES)
    first = sum(range(count)) + cycle - count
    dealt = [ring[(first + index) % len(ring)] for index in range(count)]

    notches = cycle - 1 + Dice(dice.roll() + cycle).between(0, tuning.SPEED_ROLL_NOTCHES)
    speed = tuning.SLOWEST_PERCENT + notches * tuning.SPEED_NOTCH_PERCENT
    return Roll(min(speed, tuning.FASTEST_PERCENT), tuple(o for o in Obstacle if o in dealt))
