"""`level5-othello`: scores recorded games, and lends the CPU player to other programs."""

import argparse
import os
import secrets
import sys
from collections.abc import Sequence
from pathlib import Path

from minigames.othello.cpu.levels import LEVELS, TOP_LEVEL
from minigames.othello.gtp import Engine
from minigames.othello.records.reading import RecordError, read_bytes, read_file
from minigames.othello.records.record import Record


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        if options.command == "replay":
            return _replay(options.file)
        return _serve(options.level, options.seed)
    except KeyboardInterrupt:
        return 0
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes at exit.
        return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="level5-othello", description="Othello tools. To play, run: level5 practice othello"
    )
    commands = parser.add_subparsers(dest="command", required=True)
    words = 'print a line for each game: BLACK-WHITE, "unfinished" or "error: ..."'
    replay = commands.add_parser("replay", help=words, description=words)
    replay.add_argument("file", metavar="FILE", help="PGN or transcripts; - is standard input")
    words = "play by the Go Text Protocol, on standard input and output"
    gtp = commands.add_parser("gtp", help=words, description=words)
    gtp.add_argument(
        "--level", type=int, choices=LEVELS, default=TOP_LEVEL, help="default: the strongest"
    )
    gtp.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same moves")
    return parser


def _replay(name: str) -> int:
    try:
        records = read_bytes(sys.stdin.buffer) if name == "-" else read_file(Path(name))
    except RecordError as error:
        print(f"level5-othello: {error}", file=sys.stderr)
        return 1
    for record in records:
        print(_line(record))
    if faults := sum(bool(record.fault) for record in records):
        print(f"level5-othello: {faults} of {len(records)} games have an error", file=sys.stderr)
    return int(faults > 0)


def _line(record: Record) -> str:
    if record.fault:
        return f"error: {record.fault}".encode("ascii", "backslashreplace").decode()
    if record.position.turn is not None:
        return "unfinished"
    return "{}-{}".format(*record.position.final_score)


def _serve(level: int, seed: int | None) -> int:
    engine = Engine(level, secrets.randbits(32) if seed is None else seed)
    for response in engine.serve(line.decode("latin-1") for line in sys.stdin.buffer):
        sys.stdout.buffer.write(response.encode())  # Text mode would end lines in CR on Windows.
        sys.stdout.flush()
    return 0
