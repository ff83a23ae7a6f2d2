"""Plays a level of Othello's CPU against gtp-rhino (Debian's grhino), or against another level.

Each opening is played with both colours. Openings are random, but kept only if the evaluation
finds them even. Time is CPU time, so that a busy machine does not stretch it.
"""

import argparse
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from statistics import mean

from level5.party import Dice
from minigames.othello.cpu.evaluation import COIN
from minigames.othello.cpu.levels import LEVELS, TOP_LEVEL, Strength, judge
from minigames.othello.gtp import Engine
from minigames.othello.records.record import transcript
from minigames.othello.rules.board import (
    SQUARE_NAMED,
    Side,
    history,
    position_after,
    square_name,
    squares_in,
)

TARGETS = {2: 0.9, 3: 0.6}
"""The top level's least score, by gtp-rhino's level."""
OPENING_MOVES = 6
EVEN_ENOUGH = 4 * COIN
REFEREE = Strength("Referee", 3, 0, 0, 10_000)

Player = Callable[[str], str]
"""Takes a GTP command, and returns the response."""


def openings(count: int) -> list[bytes]:
    dice, found = Dice(1), dict[object, bytes]()
    while len(found) < count:
        moves = bytes([SQUARE_NAMED["f5"]])
        while len(moves) < OPENING_MOVES:
            moves += bytes([dice.pick([*squares_in(position_after(moves).legal_moves)])])
        if abs(judge(position_after(moves), REFEREE).value) <= EVEN_ENOUGH:
            found[position_after(moves)] = moves
    return list(found.values())


def ours(level: int, seconds: list[float]) -> Player:
    engine = Engine(level, seed=1)

    def ask(command: str) -> str:
        started = time.process_time()
        response = next(engine.serve([command]))
        if command.startswith("genmove"):
            seconds.append(time.process_time() - started)
        return response

    return ask


@contextmanager
def rhino(level: int) -> Iterator[Player]:
    if not (program := shutil.which("gtp-rhino") or shutil.which("/usr/games/gtp-rhino")):
        raise SystemExit("gtp-rhino is missing. On Debian: apt-get install grhino")
    pipe = subprocess.PIPE
    with subprocess.Popen([program, f"--level={level}"], stdin=pipe, stdout=pipe, text=True) as it:

        def ask(command: str) -> str:
            assert it.stdin
            assert it.stdout
            print(command, file=it.stdin, flush=True)
            lines = iter(it.stdout.readline, "")
            return "".join(iter(lambda: next(lines), "\n"))

        yield ask


def tell(player: Player, command: str) -> str:
    if not (response := player(command)).startswith("="):
        raise SystemExit(f"{command!r} was answered with {response!r}")
    return response[1:].strip()


def play(players: dict[Side, Player], opening: bytes) -> bytes:
    for player in players.values():
        tell(player, "clear_board")
        for before, square in zip(history(opening), opening, strict=False):
            tell(player, f"play {'bw'[before.turn or 0]} {square_name(square)}")
    moves = opening
    while (side := position_after(moves).turn) is not None:
        vertex = tell(players[side], f"genmove {side.label.lower()}")
        tell(players[side.other], f"play {side.label.lower()} {vertex}")
        moves += bytes([SQUARE_NAMED[vertex.lower()]])
    return moves


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", type=int, choices=LEVELS, default=TOP_LEVEL)
    parser.add_argument("--rhino", type=int, choices=range(1, 6), default=3, help="its level")
    parser.add_argument("--against", type=int, choices=LEVELS, help="our own level, instead")
    parser.add_argument("--games", type=int, default=40)
    arguments = parser.parse_args()
    seconds, margins = list[float](), list[int]()
    we = ours(arguments.level, seconds)
    with ExitStack() as stack:
        own = arguments.against
        they = ours(own, []) if own else stack.enter_context(rhino(arguments.rhino))
        for opening in openings(arguments.games // 2):
            for side in Side:
                moves = play({side: we, side.other: they}, opening)
                score = position_after(moves).final_score
                margins.append(score[side] - score[side.other])
                print(f"{side.label} {margins[-1]:+3} {transcript(moves)}", flush=True)
    wins, draws = sum(margin > 0 for margin in margins), margins.count(0)
    print(
        f"{wins} won, {draws} drawn, {len(margins) - wins - draws} lost: "
        f"{(wins + draws / 2) / len(margins):.1%}, by {mean(margins):+.1f} coins. "
        f"CPU seconds a move: mean {mean(seconds):.2f}, most {max(seconds):.2f}"
    )
    is_judged = arguments.level == TOP_LEVEL and not own
    target = TARGETS.get(arguments.rhino, 0) if is_judged else 0
    return wins + draws / 2 < target * len(margins) or max(seconds) > 1


if __name__ == "__main__":
    sys.exit(main())
