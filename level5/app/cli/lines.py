"""What a headless run prints: events as JSON lines, and warnings beside them."""

import json
import sys

POLL_SECONDS = 0.02

Line = dict[str, object]


def print_line(line: Line) -> None:
    print(json.dumps(line), flush=True)


def warn(text: str) -> None:
    print(f"level5: {text}", file=sys.stderr, flush=True)
