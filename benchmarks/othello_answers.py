"""Checks Othello's rules and solver against published answers: perft, games and endgames."""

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

DATA = Path(__file__).resolve().parents[2] / "shared" / "data" / "othello"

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


def check_perft(data: Path, max_depth: int) -> Iterator[Check]:
    for line in (data / "perft.tsv").read_text().splitlines()[1 : max_depth + 1]:
        depth, *published = map(int, line.split())
        yield f"perft {depth}", [perft(*START.sides, depth, plies) for plies in (1, 0)], published


def check_games(data: Path) -> Iterator[Check]:
    for number, record in enumerate(read_file(data / "wthor_finished.pgn"), 1):
        is_over = record.position.turn is None and not record.fault
        score = "{}-{}".format(*record.position.final_score) if is_over else "unfinished"
        yield f"game {number}", score, record.tags["Result"]


def check_problems(data: Path) -> Iterator[Check]:
    for number, line in enumerate((data / "fforum-1-19.obf").read_text().strip().split("\n"), 1):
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
    parser.add_argument("--data", type=Path, default=DATA)
    parser.add_argument("--depth", type=int, default=9, help="of perft")
    arguments = parser.parse_args()
    data, is_wrong = arguments.data, False
    for name, checks in (
        ("perft depths", check_perft(data, arguments.depth)),
        ("games", check_games(data)),
        ("problems", check_problems(data)),
    ):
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
