"""How far CPU teams get, and how long their boss fights last.

Team N plays seed N from the first level, with what it has left from each level to the next. The
figures are the same on every machine.
"""

import argparse
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import mean, median

from level5.party.cpu import Sight
from level5.party.game import SEATS, Setup
from level5.platformer import GAME
from level5.platformer.game import Options
from level5.platformer.rules.boss import Movement
from level5.platformer.rules.state import Phase
from netcode import TICKS_PER_SECOND


@dataclass(frozen=True)
class Attempt:
    """One team on one level."""

    level: int
    players: int
    passed: bool
    hits: int
    seconds: float
    boss: Movement | None


def play(seed: int, players: int, options: Options, delay_ticks: int) -> Iterator[Attempt]:
    state = GAME.initial(Setup(seed, tuple(range(players)), options))
    cpus = [GAME.cpu(seat, seed) for seat in range(players)]
    on_their_way = deque([[0] * SEATS] * delay_ticks)
    hits_before = 0
    while state.phase is not Phase.OVER:
        sight, was_playing = Sight(state, state, delay_ticks), state.phase is Phase.PLAY
        on_their_way.append([cpu.act(sight).buttons for cpu in cpus] + [0] * (SEATS - players))
        state, _ = GAME.step(state, on_their_way.popleft(), ())
        if was_playing and state.phase is not Phase.PLAY:
            hits = sum(player.stats.hits_taken for player in state.players)
            seconds = state.play_ticks / TICKS_PER_SECOND
            boss = state.boss.design.movement if state.boss else None
            passed = bool(state.living)
            yield Attempt(state.level.number, players, passed, hits - hits_before, seconds, boss)
            hits_before = hits


def print_levels(attempts: list[Attempt], teams: int) -> None:
    print("| Level | Teams that get past it | Hits a player |\n|---|---|---|")
    for level in sorted({attempt.level for attempt in attempts}):
        here = [attempt for attempt in attempts if attempt.level == level]
        share = sum(attempt.passed for attempt in here) / teams
        print(f"| {level} | {share:.0%} | {mean(a.hits / a.players for a in here):.1f} |")


def print_fights(attempts: list[Attempt]) -> None:
    fights = [attempt for attempt in attempts if attempt.boss]
    groups = {m.value: [fight for fight in fights if fight.boss is m] for m in Movement}
    for size in sorted({fight.players for fight in fights}):
        groups[f"team of {size}"] = [fight for fight in fights if fight.players == size]
    print("\n| Boss fights | Won | Shortest, s | Median, s | Longest, s | Of 60 to 120 s |")
    print("|---|---|---|---|---|---|")
    for name, group in groups.items():
        won = [fight.seconds for fight in group if fight.passed]
        if won:
            print(
                f"| {name} | {len(won)} of {len(group)} | {min(won):.0f} | {median(won):.0f} "
                f"| {max(won):.0f} | {sum(60 <= seconds <= 120 for seconds in won)} |"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--teams", type=int, default=100)
    parser.add_argument("--players", type=int, nargs="+", default=[2], help="team sizes, in turn")
    parser.add_argument("--level", type=int, default=1, help="where to start")
    parser.add_argument("--levels", type=int, default=5, help="how many to play")
    parser.add_argument("--delay", type=int, default=2, help="the CPU's input delay, in ticks")
    args = parser.parse_args()
    options = Options(level=args.level, levels=args.levels)
    attempts = [
        attempt
        for seed in range(args.teams)
        for attempt in play(seed, args.players[seed % len(args.players)], options, args.delay)
    ]
    print_levels(attempts, args.teams)
    print_fights(attempts)


if __name__ == "__main__":
    main()
