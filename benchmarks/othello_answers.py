"""Checks Othello's rules and solver against published answers: perft, games and endgames.

The games and the endgames are checked if their files are given. docs/othello.md names the sources.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

from minigames.othello.cpu.budget import Budget
from minigames.othello.cpu.endgame import Solver
from minigames.othello.records.reading import read_file
from minigames.othello.rules.board import (
    SQUARES,
    START,
    flips,
    legal_moves,
    square_name,
    squares_in,
)

PERFT = (
    (4, 4),
    (12, 12),
    (56, 56),
    (244, 244),
    (1_396, 1_396),
    (8_200, 8_200),
    (55_092, 55_092),
    (390_216, 390_216),
    (3_005_288, 3_005_320),
    (24_571_284, 24_571_420),
    (212_258_800, 212_260_880),
)
"""From depth 1, with a pass as a ply and free. Egaroucid lists them, and credits Aart Bik."""

Check = tuple[str, object, object]
"""What is checked, our answer and the published one."""


def perft(own: int, other: int, depth: int, pass_plies: int) -> int:
    """How many ways there are to play `depth` plies. A finished game counts once."""
    if depth == 0:
        return 1
    if not (moves := legal_moves(own, other)):
        return perft(other, own, depth - pass_plies, pass_plies) if legal_moves(other, own) else 1
    if depth == 1:
        return moves.bit_count()
    changes = ((flips(own, other, square), 1 << square) for square in squares_in(moves))
    return sum(perft(other ^ f, own | f | coin, depth - 1, pass_plies) for f, coin in changes)


def check_perft(max_depth: int) -> Iterator[Check]:
    for depth, published in enumerate(PERFT[:max_depth], 1):
        counts = tuple(perft(*START.sides, depth, plies) for plies in (1, 0))
        yield f"perft {depth}", counts, published


def check_games(path: Path) -> Iterator[Check]:
    for number, record in enumerate(read_file(path), 1):
        is_over = record.position.turn is None and not record.fault
        score = "{}-{}".format(*record.position.final_score) if is_over else "unfinished"
        yield f"game {number}", score, record.tags["Result"]


def check_problems(path: Path) -> Iterator[Check]:
    for number, line in enumerate(path.read_text().strip().split("\n"), 1):
        cells, mover = line[:SQUARES], line[SQUARES + 1]
        own = sum(1 << square for square, cell in enumerate(cells) if cell == mover)
        other = sum(1 << square for square, cell in enumerate(cells) if cell not in (mover, "-"))
        pairs = [answer.strip().split(":") for answer in line.split(";")[1:-1]]
        scores = {name.lower(): int(score) for name, score in pairs}
        value, square = Solver(Budget()).best(own, other)
        best = max(scores.values())
        yield f"problem {number}", (value, scores.get(square_name(square))), (best, best)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=Path, help="a PGN file of finished games, with results")
    parser.add_argument("--problems", type=Path, help="an OBF file of endgames, with their scores")
    parser.add_argument("--depth", type=int, default=9, help="of perft")
    arguments = parser.parse_args()
    kinds, is_wrong = {"perft depths": check_perft(arguments.depth)}, False
    if arguments.games:
        kinds["games"] = check_games(arguments.games)
    if arguments.problems:
        kinds["problems"] = check_problems(arguments.problems)
    for name, checks in kinds.items():
        started, done = time.process_time(), list(checks)
        wrong = [check for check in done if check[1] != check[2]]
        for what, answer, published in wrong:
            print(f"{what}: {answer}, but {published} is published")
        seconds = time.process_time() - started
        print(f"{len(done) - len(wrong)} of {len(done)} {name} right, in {seconds:.1f} CPU seconds")
        is_wrong |= bool(wrong)
    raise SystemExit(is_wrong)


if __name__ == "__main__":
    main()
