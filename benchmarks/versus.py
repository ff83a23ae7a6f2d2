"""Whether Versus is fair to every seat, is decided by the rivals, and keeps its rounds short.

Match N plays seed N with stock CPUs and two ticks of input delay, and the matches are shared evenly
among two to five players. The figures are the same on every machine. It exits with 1 if a target is
missed.
"""

import argparse
import sys
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from math import comb
from statistics import median
from typing import NamedTuple

from benchmarks.difficulty import DELAY_TICKS, print_head, print_row, start
from level5.party import SEATS, Sight
from level5.platformer import GAME
from level5.platformer.rules import cues, mode_tuning
from level5.platformer.rules.state import Mode, Phase
from level5.platformer.rules.versus.state import Knockout
from netcode import TICKS_PER_SECOND

SIZES = range(2, SEATS + 1)
SIGNIFICANCE = 0.05
LEAST_CREDITED = 0.40
LONGEST_ROUND_SECONDS = 45


class Round(NamedTuple):
    seconds: float
    winner: int | None
    knockouts: Sequence[Knockout]
    shoved: Counter[bool]
    """The players' ticks alive, by whether a hit then would have been credited to a shover."""


def play(players: int, seed: int, rounds_to_win: int) -> list[Round]:
    """The CPUs are not asked between rounds, where nothing counts."""
    state = start(seed, players, mode=Mode.VERSUS, rounds=rounds_to_win)
    cpus = [GAME.cpu(seat, seed) for seat in range(players)]
    on_their_way, rounds = deque([[0] * SEATS] * DELAY_TICKS), []
    shoved = Counter[bool]()
    while state.phase is not Phase.OVER:
        sight = Sight(state, state, DELAY_TICKS)
        buttons = [] if state.phase is Phase.CLEARED else [cpu.act(sight).buttons for cpu in cpus]
        on_their_way.append(buttons + [0] * (SEATS - len(buttons)))
        state, heard = GAME.step(state, on_their_way.popleft(), ())
        if state.phase is Phase.PLAY:
            shoved.update(p.since_shove_ticks < mode_tuning.CREDIT_TICKS for p in state.living)
        if state.versus and any(cue.kind == cues.DECIDED for cue in heard):
            seconds = state.play_ticks / TICKS_PER_SECOND
            rounds.append(Round(seconds, state.versus.winner, state.versus.knockouts, shoved))
            shoved = Counter()
    return rounds


def chance_of_at_least(wins: int, tries: int, players: int) -> float:
    """The exact binomial test, one-sided, of a seat that is no better than the others."""
    ways = sum(comb(tries, n) * (players - 1) ** (tries - n) for n in range(wins, tries + 1))
    return float(ways / players**tries)


def report_seats(matches: dict[int, list[list[Round]]]) -> Iterator[str]:
    """Every seat of every size is tested, so the level is divided among them (Bonferroni)."""
    level = SIGNIFICANCE / sum(matches)
    print_head("Players", "Matches won, by seat", "Least p", "Rounds won, by seat", "Least p")
    for size, played in matches.items():
        cells = []
        for rounds in ([m[-1] for m in played], [r for m in played for r in m]):
            wins = [sum(r.winner == seat for r in rounds) for seat in range(size)]
            p = chance_of_at_least(max(wins), sum(wins), size)
            cells += [", ".join(map(str, wins)), f"{p:.3f}"]
            if p < level:
                yield f"a seat of {size} wins more than chance allows"
        print_row(size, *cells)
    print(f"\nA seat fails below p = {level:.4f}.")


def report_rounds(matches: dict[int, list[list[Round]]]) -> Iterator[str]:
    """By luck is the share that shoves would be credited with, if they had no bearing on hits."""
    print_head(
        "Players", "Rounds", "Drawn", "Median, s", "Longest, s", "Knockouts", "Credited", "By luck"
    )
    by_size = {str(size): [r for m in played for r in m] for size, played in matches.items()}
    everything = [r for rounds in by_size.values() for r in rounds]
    for size, rounds in (by_size | {"All": everything}).items():
        knockouts = [knockout for r in rounds for knockout in r.knockouts]
        credited = sum(knockout.rival is not None for knockout in knockouts) / len(knockouts)
        seconds, drawn = [r.seconds for r in rounds], sum(r.winner is None for r in rounds)
        times = f"{median(seconds):.1f}", f"{max(seconds):.1f}"
        shoved = sum((r.shoved for r in rounds), Counter[bool]())
        shares = f"{credited:.0%}", f"{shoved[True] / shoved.total():.0%}"
        print_row(size, len(rounds), drawn, *times, len(knockouts), *shares)
    causes = Counter(knockout.cause for knockout in knockouts).most_common()
    print("\nKnocked out by:", ", ".join(f"{c} {n / len(knockouts):.0%}" for c, n in causes))
    if credited <= LEAST_CREDITED:
        yield "too few knockouts are credited to a rival"
    if max(seconds) > LONGEST_ROUND_SECONDS:
        yield "a round took too long"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=1, help="how many win a match")
    args = parser.parse_args()
    matches = {
        size: [play(size, seed, args.rounds) for seed in range(first, args.matches, len(SIZES))]
        for first, size in enumerate(SIZES)
    }
    missed = [*report_seats(matches), *report_rounds(matches)]
    print(f"\nMissed: {'; '.join(missed) or 'nothing'}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
