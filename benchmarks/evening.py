"""Whether four hours in one room grow its memory, its snapshot or the cost of its tick.

    python -m benchmarks.evening

Two CPU players play cup after cup on the virtual clock, and chat. Every five minutes a visitor
comes to watch, and then quits or crashes. Each hour is compared with the first, after one cup of
warming up. A tick's cost is in runs of a fixed loop, timed alongside, since shared cores vary.
"""

import argparse
import gc
import sys
import time
from statistics import median
from typing import NamedTuple

from level5.app.games import installed_games
from level5.app.screens.cup.options import whole_cup
from level5.party.autopilot import Autopilot
from level5.party.between_matches import plan_cup
from level5.party.commands import Say
from level5.party.room import Cup, Profile, Room
from level5.party.rules import RoomRules
from netcode import TICKS_PER_SECOND, Conditions, encode
from tests.support.rooms import FakeRoom

STEP_SECONDS = 5
VISIT_EVERY_STEPS = 60
MAX_GROWTH = {"memory": 1.15, "snapshot": 1.15, "tick": 1.25}


class Figures(NamedTuple):
    memory: float
    """Blocks that Python has allocated, at the median of samples five minutes apart."""
    snapshot: float
    """The largest, in bytes."""
    tick: float
    """Over the games that do not search, the mean of each one's median. Both peers together."""


class Evening:
    def __init__(self) -> None:
        games = installed_games()
        lobby = plan_cup(Room("", (), 1, wait_for=2), Cup(whole_cup(games)), games)
        self.room = FakeRoom(Conditions(rtt=0.04), rules=lambda: RoomRules(games), state=lobby)
        for name in ("Ana", "Bo"):
            member = self.room.add(encode(Profile(name, wants_seat=True)))
            member.machine.pilot = Autopilot(games, plays=True, entropy=self.room.network.entropy)
        self.room.run_until(self.room.is_whole, 5)
        self._steps = 0

    def warm_up(self) -> None:
        host = self.room.members[0]
        while not (host.state.cup and host.state.cup.is_decided):
            self._step()

    def measure(self, seconds: float) -> Figures:
        host, blocks, sizes = self.room.members[0], [], []
        costs: dict[str, list[float]] = {}
        for number in range(round(seconds / STEP_SECONDS)):
            match, cost = host.state.running, self._step()
            if match and match.game != "othello":
                costs.setdefault(match.game, []).append(cost / _loop_seconds())
            sizes.append(len(encode(host.world)))
            if number % VISIT_EVERY_STEPS == 0:
                gc.collect()
                blocks.append(sys.getallocatedblocks())
        if not self.room.agrees(self.room.members[:2]) or self.room.total("desyncs"):
            raise AssertionError("the peers disagree")
        return Figures(median(blocks), max(sizes), sum(map(median, costs.values())) / len(costs))

    def _step(self) -> float:
        """Returns the CPU seconds of one tick."""
        room = self.room
        visits, moment = divmod(self._steps, VISIT_EVERY_STEPS)
        self._steps += 1
        room.members[self._steps % 2].peer.send(encode(Say(f"Remark {self._steps:05}")))
        if moment == 0:
            room.add(encode(Profile("Visitor", wants_seat=False)))
        elif moment == 1:
            room.members[2].kill() if visits % 2 else room.members[2].peer.leave()
        elif moment == 2:
            room.network.machines.remove(room.members.pop().machine)
        start = time.process_time()
        room.run(STEP_SECONDS)
        seconds = time.process_time() - start
        room.network.bytes_sent.clear()
        for member in room.members:
            member.events.clear()
        return seconds / (STEP_SECONDS * TICKS_PER_SECOND)


def _loop_seconds() -> float:
    start = time.process_time()
    sorted({number: str(number) for number in range(5000)}.values())
    return time.process_time() - start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=int, default=4)
    args = parser.parse_args()
    evening, hours = Evening(), []
    evening.warm_up()
    print("| Hour | Memory, blocks | Largest snapshot, B | Tick, loops |\n|---|---|---|---|")
    for hour in range(1, args.hours + 1):
        hours.append(figures := evening.measure(3600))
        print(
            f"| {hour} | {figures.memory:,.0f} | {figures.snapshot:,} | {figures.tick:.2f} |",
            flush=True,
        )
    growth = {name: getattr(hours[-1], name) / getattr(hours[0], name) for name in MAX_GROWTH}
    print(
        "\nThe last hour against the first:", ", ".join(f"{n} {g:.2f}" for n, g in growth.items())
    )
    return any(growth[name] > most for name, most in MAX_GROWTH.items())


if __name__ == "__main__":
    sys.exit(main())
