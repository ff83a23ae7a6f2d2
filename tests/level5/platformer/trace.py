"""A scripted match that depends on the rules alone.

`python -m tests.level5.platformer.trace` prints the checksums that `trace.txt` should hold.
"""

import sys

import msgspec
from msgspec.structs import replace

from level5.party.dice import Dice
from level5.platformer import GAME
from netcode import checksum
from tests.level5.platformer.stage import start

LINE_TICKS = 500


def scripted(state, first_tick, ticks):
    """Five players mash, and get their health back often enough to see several levels."""
    for tick in range(first_tick, first_tick + ticks):
        if tick % 150 == 0:
            state = replace(state, players=tuple(replace(p, hit_points=3) for p in state.players))
        buttons = [Dice((tick + 3 * seat) // 16 * 5 + seat).roll() & 0xFFFF for seat in range(5)]
        state, _ = GAME.step(state, buttons, ())
    return state


def trace():
    state = start(range(5), seed=5, level=4)
    lines = [f"version {GAME.version}"]
    for tick in range(0, 8000, LINE_TICKS):
        state = scripted(state, tick, LINE_TICKS)
        lines.append(f"tick {tick + LINE_TICKS} level {state.level.number} {checksum(state):08x}")
    return lines


def resume():
    """Carry on from the snapshot on standard input, and print the checksum."""
    state = GAME.load(msgspec.msgpack.decode(sys.stdin.buffer.read()))
    print(checksum(scripted(state, 0, 2000)))


if __name__ == "__main__":
    print(*trace(), sep="\n")
