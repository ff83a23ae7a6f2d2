"""Runs the fault simulator on many seeds, and prints the faults of each one that fails.

python -m scripts.fault_simulator --seeds 5000
"""

import argparse
import gc
import sys
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import NamedTuple

from tests.support.cups import CupSimulation
from tests.support.faults import FaultSimulation, simulate_faults

REPORT_EVERY_SEEDS = 100


class Verdict(NamedTuple):
    is_cup: bool
    cpu_seconds: float
    healing_seconds: float = 0.0
    has_judged_a_merge: bool = False
    failure: str | None = None


def judge(cup_every: int, seed: int) -> Verdict:
    is_cup, start = bool(cup_every) and (seed + 1) % cup_every == 0, time.process_time()
    try:
        run = simulate_faults(seed, CupSimulation if is_cup else FaultSimulation)
    except Exception:
        return Verdict(is_cup, time.process_time() - start, failure=traceback.format_exc(-1))
    return Verdict(is_cup, time.process_time() - start, run.healing_seconds, run.has_judged_a_merge)


def summary(verdicts: list[Verdict]) -> str:
    times = [verdict.healing_seconds for verdict in verdicts if not verdict.failure]
    cups = sum(verdict.is_cup for verdict in verdicts)
    merges = sum(verdict.has_judged_a_merge for verdict in verdicts)
    minutes = sum(verdict.cpu_seconds for verdict in verdicts) / 60
    return (
        f"{len(times)} of {len(verdicts)} seeds clean, {cups} of them cups; whole again after "
        f"{median(times or [0]):.1f} s at the median and {max(times, default=0):.1f} s at most; "
        f"the larger part's play checked in {merges}; {minutes:.1f} CPU-minutes"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument(
        "--cup-every", type=int, default=500, help="one seed in so many plays the real cup; 0: none"
    )
    parser.add_argument("--jobs", type=int, help="default: one for each core")
    args = parser.parse_args()
    gc.set_threshold(100_000)  # Peers keep seconds of worlds, which each collection walks.
    seeds, verdicts = range(args.first, args.first + args.seeds), []
    with ProcessPoolExecutor(args.jobs) as pool:
        run = map if args.jobs == 1 else pool.map
        for verdict in run(partial(judge, args.cup_every), seeds):
            verdicts.append(verdict)
            if verdict.failure:
                print(verdict.failure, flush=True)
            if len(verdicts) % REPORT_EVERY_SEEDS == 0 or len(verdicts) == args.seeds:
                print(summary(verdicts), flush=True)
    return any(verdict.failure for verdict in verdicts)


if __name__ == "__main__":
    sys.exit(main())
