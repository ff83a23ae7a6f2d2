"""How often one CPU player, and one player who stands still, lives through each level.

Every run is one player alone, who starts the level with full health. The pass rates are the same
on every machine; the times are not. The last column is the cost of a step with five CPU players.
"""

import argparse
import time
from collections import deque
from dataclasses import dataclass

from level5.party.game import SEATS, Setup, Sight
from level5.platformer import GAME
from level5.platformer.game import Options
from level5.platformer.rules.state import Phase


@dataclass
class Tally:
    passes: int = 0
    hits: int = 0
    ticks: int = 0
    cpu_seconds: float = 0


def measure(level: int, runs: int, *, idle: bool, delay_ticks: int = 0) -> Tally:
    tally = Tally()
    for seed in range(runs):
        seat = seed % SEATS
        state = GAME.initial(Setup(seed, (seat,), Options(level=level, levels=1)))
        cpu = GAME.cpu(seat, seed)
        on_their_way = deque([0] * delay_ticks)
        while state.phase is not Phase.OVER:
            start = time.process_time()
            on_their_way.append(0 if idle else cpu.act(Sight(state, state, delay_ticks)).buttons)
            tally.cpu_seconds += time.process_time() - start
            state, _ = GAME.step(state, [on_their_way.popleft()] * SEATS, ())
            tally.ticks += 1
        tally.passes += state.won
        tally.hits += state.players[0].hits
    return tally


def full_team_step_seconds(level: int) -> float:
    """The mean cost of a step with every seat taken, as a rollback pays it: with no thinking."""
    state = GAME.initial(Setup(0, tuple(range(SEATS)), Options(level=level, levels=1)))
    cpus = [GAME.cpu(seat, 0) for seat in range(SEATS)]
    ticks = []
    while state.phase is not Phase.OVER:
        buttons = [cpu.act(Sight(state, state)).buttons for cpu in cpus]
        ticks.append((state, buttons))
        state, _ = GAME.step(state, buttons, ())
    start = time.process_time()
    for state, buttons in ticks:
        GAME.step(state, buttons, ())
    return (time.process_time() - start) / len(ticks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", type=int, nargs="*", default=[1, 2, 3, 4, 5, 10, 15, 20])
    parser.add_argument("--runs", type=int, default=40, help="seeds for each level")
    parser.add_argument("--delay", type=int, default=2, help="the CPU's input delay, in ticks")
    args = parser.parse_args()
    print(
        "| Level | CPU passes | CPU hits a run | Idle passes | CPU, µs a tick | Step of five, µs |"
    )
    print("|---|---|---|---|---|---|")
    for level in args.levels:
        cpu = measure(level, args.runs, idle=False, delay_ticks=args.delay)
        idle = measure(level, args.runs, idle=True)
        print(
            f"| {level} | {cpu.passes / args.runs:.0%} | {cpu.hits / args.runs:.1f} "
            f"| {idle.passes / args.runs:.0%} | {cpu.cpu_seconds / cpu.ticks * 1e6:.0f} "
            f"| {full_team_step_seconds(level) * 1e6:.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
