"""Runs the fault simulator on many seeds, and prints the faults of each one that fails.

python -m scripts.fault_simulator --seeds 2000
"""

import argparse
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor

from tests.support.faults import simulate_faults


def failure(seed: int) -> str | None:
    try:
        simulate_faults(seed)
    except Exception:
        return traceback.format_exc()
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="default: one for each core")
    args = parser.parse_args()
    failures = 0
    with ProcessPoolExecutor(args.jobs) as pool:
        for trace in filter(None, pool.map(failure, range(args.first, args.first + args.seeds))):
            failures += 1
            print(trace, flush=True)
    print(f"{args.seeds - failures} of {args.seeds} seeds clean")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
