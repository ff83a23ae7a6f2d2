"""Learns the weights of Othello's evaluation from games against itself, starting from zero.

Each game is played one move deep with some random moves, and its end is solved. Every position
then moves towards the value of those that followed it: TD(lambda).
"""

import argparse
import textwrap
from pathlib import Path

from level5.party import Dice
from minigames.othello.cpu import evaluation
from minigames.othello.cpu.budget import Budget
from minigames.othello.cpu.endgame import Solver
from minigames.othello.cpu.evaluation import COIN, STAGES, features, stage_of
from minigames.othello.rules.board import (
    SQUARES,
    START,
    final_margin,
    flips,
    legal_moves,
    squares_in,
)

SOLVED_EMPTIES = 6
RANDOM_OPENING_COINS = 9
RANDOM_PERCENT = 6
FORESIGHT = 0.85
FIRST_RATE, LAST_RATE = 0.005, 0.0005
NEIGHBOURS_SHARE = 0.3
"""Of a lesson, for the stages before and after: rare patterns would otherwise stay unlearnt."""

Weights = list[list[float]]
Step = tuple[int, int, float]
"""The coins of the mover and of the other, and what a random move seemed to give away."""


def play(weights: Weights, dice: Dice) -> tuple[list[Step], float]:
    """Returns the steps, and the true value for the side to move after them."""
    (own, other), steps = START.sides, list[Step]()
    while SQUARES - (coins := (own | other).bit_count()) > SOLVED_EMPTIES:
        children = []
        for square in squares_in(legal_moves(own, other)):
            flipped = flips(own, other, square)
            child = other ^ flipped, own | flipped | 1 << square
            children.append(
                (sum(map(weights[stage_of(*child)].__getitem__, features(*child))), child)
            )
        if not children and not legal_moves(other, own):
            return steps, final_margin(own, other)
        best = chosen = min(children, default=(0.0, (other, own)))
        if children and (coins < RANDOM_OPENING_COINS or dice.chance(RANDOM_PERCENT)):
            chosen = dice.pick(children)
        steps.append((own, other, chosen[0] - best[0]))
        own, other = chosen[1]
    return steps, Solver(Budget()).value(own, other)


def learn(weights: Weights, steps: list[Step], target: float, rate: float) -> None:
    for own, other, given_away in reversed(steps):
        # Estimates that feed on estimates can run away, unless they are held to real margins.
        target = max(-SQUARES, min(SQUARES, given_away - target))
        stage, seen = stage_of(own, other), features(own, other)
        for near in range(max(0, stage - 1), min(STAGES, stage + 2)):
            row = weights[near]
            value = sum(map(row.__getitem__, seen))
            change = rate * (target - value) * (1 if near == stage else NEIGHBOURS_SHARE)
            for feature in seen:
                row[feature] += change
        value = sum(map(weights[stage].__getitem__, seen))
        target = FORESIGHT * target + (1 - FORESIGHT) * value


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40_000)
    shipped = Path(evaluation.__file__).with_name(evaluation.WEIGHTS_FILE)
    parser.add_argument("--output", type=Path, default=shipped)
    arguments = parser.parse_args()
    weights, dice = [[0.0] * evaluation.feature_count() for _ in range(STAGES)], Dice(1)
    for game in range(arguments.games):
        rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * game / arguments.games
        learn(weights, *play(weights, dice), rate)
        if game % 1000 == 0:
            print(f"{game} games", flush=True)
    rows = (" ".join(str(round(weight * COIN)) for weight in row) for row in weights)
    parts = evaluation.WEIGHTS_HEADING, *(textwrap.fill(row, 100) for row in rows)
    arguments.output.write_text("\n\n".join(parts) + "\n", "ascii")


if __name__ == "__main__":
    main()
