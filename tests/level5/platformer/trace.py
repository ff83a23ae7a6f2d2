"""Scripted matches that depend on the rules alone.

`python -m tests.level5.platformer.trace` prints the checksums that `trace.txt` should hold.
"""

import sys
from collections import deque

import msgspec
from msgspec.structs import replace

from level5.party.dice import Dice
from level5.platformer import GAME
from level5.platformer.rules import roster
from level5.platformer.rules.boss import Act, Movement
from level5.platformer.rules.buttons import DROP
from level5.platformer.rules.cards.deck import Card
from level5.platformer.rules.cards.voting import holding
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.roll import Obstacle, Roll
from level5.platformer.rules.state import Mode
from level5.platformer.rules.worlds import World
from netcode import checksum
from tests.level5.platformer.stage import in_world, start

LINE_TICKS = 500


def script(state, first_tick, ticks):
    """Five players mash. They get their health back, and a new powerup, every few seconds."""
    for tick in range(first_tick, first_tick + ticks):
        if tick % 150 == 0:
            for player in state.living:
                powerup = list(Powerup)[(player.seat + tick // 150) % len(Powerup)]
                state = state.with_gear(replace(player, hit_points=3), powerup=powerup)
        rolls = [Dice((tick + 3 * seat) // 16 * 5 + seat).roll() for seat in range(5)]
        buttons = [roll & 0xFFFF & (~DROP if roll >> 28 else -1) for roll in rolls]
        state, cues = GAME.step(state, buttons, ())
        yield state, cues


def scripted(state, first_tick, ticks):
    return deque(script(state, first_tick, ticks), maxlen=1)[0][0]


def scenes():
    """A run from level 2, one of each boss, one to a boss's end, and one with every obstacle.

    Then a level of each world, in Party, with a ghost; a round of Versus; and every card.
    """
    yield start(range(5), seed=5, level=2), 3000
    for seed, style in enumerate(Movement):
        yield start(range(5), seed, cycle=4, level=5, boss=style, revive=True), 1500
    state = scripted(start(range(5), seed=6, level=5), 0, 400)
    yield replace(state, boss=replace(state.boss, health=100)), 2000
    state = start(range(5), seed=7, level=7)
    yield replace(state, level=replace(state.level, roll=Roll(110, tuple(Obstacle)))), 1500
    for world in World:
        state = in_world(world, range(5), level=3, mode=Mode.PARTY)
        yield state.with_player(roster.fallen(replace(state.players[4], hit_points=0), state)), 1000
    yield start(range(5), seed=8, mode=Mode.VERSUS), 1000
    yield holding(start(range(5), seed=9, level=3, mode=Mode.PARTY), Card), 1000


def trace():
    """The lines of `trace.txt`, and every kind of hazard, cue, attack and movement that it met."""
    lines, met = [f"version {GAME.version}"], set()
    for number, (first, ticks) in enumerate(scenes()):
        for tick, (state, cues) in enumerate(script(first, 0, ticks), 1):
            met.update(map(type, state.hazards), (cue.kind for cue in cues))
            if state.boss and state.boss.act is Act.ATTACKING:
                met.update((state.boss.attack, state.boss.design.movement))
            if tick % LINE_TICKS == 0:
                lines.append(f"scene {number} tick {tick} {checksum(state):08x}")
    return lines, met


def resume():
    """Carry on from the snapshot on standard input, and print the checksum."""
    state = GAME.load(msgspec.msgpack.decode(sys.stdin.buffer.read()))
    print(checksum(scripted(state, 0, 2000)))


if __name__ == "__main__":
    print(*trace()[0], sep="\n")
