"""The four attacks. Every volley sends a shot straight at someone, to be reflected or dodged."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.boss.design import Attack
from level5.platformer.rules.boss.state import Boss
from level5.platformer.rules.geometry import STEPS, rotated, towards
from level5.platformer.rules.player import Player


class Launch(NamedTuple):
    x: int
    y: int
    vx: int
    vy: int
    warning_ticks: int = 0


def volley(
    boss: Boss, prey: Player, players: Sequence[Player], speed: int, dice: Dice
) -> Iterable[Launch]:
    """Shots leave from his middle, so that none starts on a player who is clear of him."""
    match boss.pattern:
        case Attack.AIMED:
            speed = speed * tuning.AIMED_SPEED_PERCENT // 100
            return [launch for player in players for launch in _fan(boss, player, speed, [0])]
        case Attack.SPREAD:
            wing = tuning.SPREAD_SHOTS[boss.anger] // 2
            turns = [index * tuning.SPREAD_STEPS for index in range(-wing, wing + 1)]
            return _fan(boss, prey, speed, turns)
        case Attack.RING:
            speed = speed * tuning.RING_SPEED_PERCENT // 100
            return _fan(boss, prey, speed, range(0, STEPS, STEPS // tuning.RING_SHOTS[boss.anger]))
        case Attack.RAIN:
            return _rain(boss, players, speed, dice)


def _fan(boss: Boss, prey: Player, speed: int, turns: Iterable[int]) -> list[Launch]:
    aim = towards(prey.x - boss.x, prey.middle_y - boss.y, speed)
    return [Launch(boss.x, boss.y, *rotated(*aim, turn)) for turn in turns]


def _rain(boss: Boss, players: Sequence[Player], speed: int, dice: Dice) -> Iterator[Launch]:
    """A drop over every player and some strays, always with room to stand between two."""
    y = tuning.CEILING_Y - tuning.SHOT_RADIUS
    strays = [dice.between(0, tuning.STAGE_WIDTH) for _ in range(tuning.RAIN_STRAYS[boss.anger])]
    taken: list[int] = []
    for x in [player.x for player in players] + strays:
        crowded = any(abs(x - other) < tuning.RAIN_SPACING for other in taken)
        if not crowded and not any(p.within(x, y, tuning.RAIN_SPACING) for p in players):
            taken.append(x)
            yield Launch(x, y, 0, -speed, tuning.RAIN_WARNING_TICKS)
