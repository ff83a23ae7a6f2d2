"""A round's stage, and the walls that close in on it."""

from typing import Final

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import generator, mode_tuning, tuning
from level5.platformer.rules.chance import shuffled
from level5.platformer.rules.level import Level
from level5.platformer.rules.player import Player
from level5.platformer.rules.roll import Obstacle, Roll
from level5.platformer.rules.worlds import World

MIDDLE_X: Final = tuning.STAGE_WIDTH // 2
_SALT: Final = 3 << 20
_SWATTABLE: Final = (Obstacle.BOUNDERS, Obstacle.ZIGZAGS, Obstacle.SPIKES, Obstacle.CHASERS)


def generate(match_seed: int, number: int) -> Level:
    """The layout and the red floor of a cycle's second level, in each world by turns.

    It has no formation, which would clear the stage of all that rivals could use on each other.
    """
    laps, cycles = divmod(number - 1, len(World))
    seed = (match_seed + laps * _SALT) % 2**32
    level = generator.generate(seed, cycles * tuning.LEVELS_PER_CYCLE + 2)
    ring = shuffled(_SWATTABLE, Dice(match_seed + _SALT))
    return replace(
        level,
        number=number,
        duration_ticks=mode_tuning.ROUND_TICKS,
        roll=Roll(obstacles=(ring[number % len(ring)],) if number > 1 else ()),
        formations=(),
        is_arena=True,
    )


def wall_width(play_ticks: int) -> int:
    """How far each wall has come in. They meet in the middle."""
    ticks = min(max(0, play_ticks - mode_tuning.ROUND_TICKS), mode_tuning.CLOSING_TICKS)
    return MIDDLE_X * ticks // mode_tuning.CLOSING_TICKS


def is_in_a_wall(player: Player, width: int) -> bool:
    return abs(player.x - MIDDLE_X) + tuning.HURTBOX_HALF_WIDTH > MIDDLE_X - width
