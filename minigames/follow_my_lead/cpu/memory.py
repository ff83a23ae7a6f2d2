"""A memory that fails as a person's does: on long sequences, and on those without a pattern."""

from collections.abc import Callable
from itertools import pairwise

from level5.party import Dice
from minigames.follow_my_lead.rules.arrows import Arrows, Modifier
from minigames.follow_my_lead.rules.state import Level

REPEAT_EFFORT = 1
PATTERN_EFFORT = 2
SURPRISE_EFFORT = 4
DIAGONAL_EFFORT = 1
MODIFIER_STRAIN_PERCENT = 125
CAPACITIES = {Level.EASY: 9, Level.NORMAL: 15, Level.HARD: 29}
"""The load at which each level slips half the time."""


def irregularity(sequence: Arrows) -> int:
    """From 0, for one arrow over and over, to 100, where no step could have been guessed."""
    efforts = _efforts(sequence)
    least, most = REPEAT_EFFORT * len(efforts), SURPRISE_EFFORT * len(efforts)
    return 100 * (sum(efforts) - least) // (most - least)


def recall(sequence: Arrows, modifier: Modifier, level: Level, dice: Dice) -> Arrows:
    """The CPU's answer. A slip may do no harm: backwards, a palindrome is the same."""
    load = sum(_efforts(sequence)) + DIAGONAL_EFFORT * sum(a.is_diagonal for a in set(sequence))
    if modifier is not Modifier.SAME:
        load = load * MODIFIER_STRAIN_PERCENT // 100
    if dice.between(1, load**2 + CAPACITIES[level] ** 2) > load**2:
        return modifier.apply(sequence)
    slips: list[Callable[[], Arrows]] = [
        lambda: swap_neighbours(modifier.apply(sequence), dice),
        lambda: forget_the_middle(modifier.apply(sequence), dice),
    ]
    if modifier is not Modifier.SAME:
        slips.append(lambda: sequence)
    return dice.pick(slips)()


def swap_neighbours(answer: Arrows, dice: Dice) -> Arrows:
    seams = [index for index, (a, b) in enumerate(pairwise(answer)) if a != b]
    if not seams:
        return answer
    at = dice.pick(seams)
    return (*answer[:at], answer[at + 1], answer[at], *answer[at + 2 :])


def forget_the_middle(answer: Arrows, dice: Dice) -> Arrows:
    """The first and last thirds stick. Between them it guesses, from arrows that it has seen."""
    kept = len(answer) // 3
    guesses = [dice.pick(answer) for _ in answer[kept:-kept]]
    return (*answer[:kept], *guesses, *answer[-kept:])


def _efforts(sequence: Arrows) -> list[int]:
    """What it takes to remember each step but the first, given those before it."""
    pairs = list(pairwise(sequence))
    efforts = []
    for index, (last, arrow) in enumerate(pairs):
        before = sequence[index - 1] if index else last
        circles_or_rocks = before.turn_to(last) == last.turn_to(arrow) or arrow == before
        if arrow == last:
            efforts.append(REPEAT_EFFORT)
        elif circles_or_rocks or (last, arrow) in pairs[:index]:
            efforts.append(PATTERN_EFFORT)
        else:
            efforts.append(SURPRISE_EFFORT)
    return efforts
