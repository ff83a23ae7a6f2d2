"""`level5-othello`: scores recorded games, and lends the CPU player to other programs."""

import argparse
import errno
import os
import secrets
import sys
from collections.abc import Sequence
from pathlib import Path

from minigames.othello.cpu.levels import LEVELS, TOP_LEVEL
from minigames.othello.gtp import Engine
from minigames.othello.records.reading import read_bytes, read_file
from minigames.othello.records.record import Record, RecordError

_BROKEN_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def main(arguments: Sequence[str] | None = None, program: str = "level5-othello") -> int:
    options = _parser(program).parse_args(arguments)
    try:
        if not sys.stdout or not (sys.stdin or getattr(options, "file", "-") != "-"):
            raise RecordError(f"Standard {'input' if sys.stdout else 'output'} is closed.")
        if options.command == "replay":
            _replay(options.file)
        else:
            _serve(options.level, options.seed)
    except RecordError as error:
        print(f"{program}: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        pass
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes at exit.
        if error.errno not in _BROKEN_PIPE:
            print(f"{program}: Standard input or output failed: {error.strerror}.", file=sys.stderr)
            return 1
    return 0


def _parser(program: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=program, description="Othello tools. To play, run: level5 practice othello"
    )
    commands = parser.add_subparsers(dest="command", required=True)
    words = 'print a line for each game: BLACK-WHITE, "unfinished" or "error: ..."'
    replay = commands.add_parser("replay", help=words, description=words)
    replay.add_argument(
        "file", metavar="FILE", help="PGN, transcripts, GGF, SGF or WTHOR; - is standard input"
    )
    words = "play by the Go Text Protocol, on standard input and output"
    gtp = commands.add_parser("gtp", help=words, description=words)
    gtp.add_argument(
        "--level", type=int, choices=LEVELS, default=TOP_LEVEL, help="default: the strongest"
    )
    gtp.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same moves")
    return parser


def _replay(name: str) -> None:
    records = read_bytes(sys.stdin.buffer) if name == "-" else read_file(Path(name))
    print(*map(_line, records), sep="\n", flush=True)
    if faults := sum(bool(record.fault) for record in records):
        raise RecordError(f"{faults} of {len(records)} games have an error")


def _line(record: Record) -> str:
    if record.fault:
        return f"error: {record.fault}".encode("ascii", "backslashreplace").decode()
    if record.position.turn is not None:
        return "unfinished"
    return "{}-{}".format(*record.position.final_score)


def _serve(level: int, seed: int | None) -> None:
    engine = Engine(level, secrets.randbits(32) if seed is None else seed)
    for response in engine.serve(line.decode("latin-1") for line in sys.stdin.buffer):
        sys.stdout.buffer.write(response.encode())  # Text mode would end lines in CR on Windows.
        sys.stdout.flush()
