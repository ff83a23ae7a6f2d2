"""Runs the fault simulator on many seeds, and tells the story of each one that fails.

python -m scripts.weather --seeds 2000
"""

import argparse
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor

from tests.support.faults import weather


def failure(seed: int) -> str | None:
    try:
        weather(seed)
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
        for story in filter(None, pool.map(failure, range(args.first, args.first + args.seeds))):
            failures += 1
            print(story, flush=True)
    print(f"{args.seeds - failures} of {args.seeds} seeds clean")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
