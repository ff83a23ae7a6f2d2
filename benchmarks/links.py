"""Bytes, stalls and rollback depth on three links, beside GGPO and GekkoNet.

    python -m benchmarks.links

The workload is the one that those two were measured with: one process, a virtual clock, a full
mesh, input delay 2, and on each tick a player flips one of 16 bits with chance 0.1. The clock is
virtual, so the figures are the same on every machine. That workload has no joining, so stalls from
before it begins have a column of their own.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import mean
from typing import NamedTuple

from netcode import Conditions
from tests.support.rooms import FakeRoom

LINKS = {
    "80 ms": Conditions(rtt=0.08),
    "150±20 ms, 5%": Conditions(rtt=0.15, jitter=0.02, loss=0.05),
    "250 ms, 10%": Conditions(rtt=0.25, loss=0.1),
}
# GGPO 7ddadef's bytes a second, and GekkoNet b5c6528's mean depth, for each of the links above.
GGPO_BYTES = {2: (2070, 2124, 2187), 4: (2067, 1550, 994)}
GEKKONET_DEPTH = {2: (1.00, 3.05, 6.10), 4: (1.02, 3.08, 6.11)}
MAX_BYTES_PER_SECOND = 1000
MAX_EXTRA_DEPTH = 0.25
# Ticks take three bytes from here until the tenth hour, and only two before.
WARM_UP_SECONDS = 2**14 / 60


class Figures(NamedTuple):
    bytes_per_second: float
    busiest_link: float
    stalled_ticks: int
    stalled_while_joining: int
    depth: float


def measure(players: int, conditions: Conditions, seed: int, seconds: float) -> Figures:
    room = FakeRoom(conditions, seed, mashes=0.1, input_delay=2)
    room.add()
    room.run(WARM_UP_SECONDS)
    for _ in range(players - 1):
        room.add()
    room.run_until(room.agrees, 15)
    room.run(3)
    room.network.bytes_sent.clear()
    before = {name: room.total(name) for name in ("rollbacks", "rolled_back_ticks")}
    joining = room.total("stalled_ticks")
    room.run(seconds)
    if not room.agrees() or room.total("desyncs"):
        raise AssertionError(f"the peers disagree, with seed {seed}")
    rates = [sent / seconds for sent in room.network.bytes_sent.values()]
    rollbacks, ticks = (room.total(name) - count for name, count in before.items())
    return Figures(
        mean(rates), max(rates), room.total("stalled_ticks") - joining, joining, ticks / rollbacks
    )


def stalls_beside_a_freeze(who: int) -> int:
    """The most that another of four players stalls, when this one freezes for 3 s. 0 hosts."""
    room = FakeRoom.of(4, LINKS["150±20 ms, 5%"], mashes=0.1, input_delay=2)
    before = {member: member.frame.stats.stalled_ticks for member in room.members}
    del before[room.members[who]]
    room.members[who].machine.frozen_until = room.now + 3
    room.run(10)
    return max(member.frame.stats.stalled_ticks - count for member, count in before.items())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--seeds", type=int, default=5)
    args = parser.parse_args()
    print(
        "| Players | Link | B/s | Busiest link | GGPO B/s | Stalled | While joining "
        "| Depth | GekkoNet | Target |"
    )
    print("|---" * 10 + "|")
    missed = 0
    with ProcessPoolExecutor() as pool:
        for players in (2, 4, 5):
            for index, (name, conditions) in enumerate(LINKS.items()):
                jobs = [
                    pool.submit(measure, players, conditions, seed, args.seconds)
                    for seed in range(args.seeds)
                ]
                rates, busiest, stalls, joining, depths = zip(
                    *(job.result() for job in jobs), strict=True
                )
                rate, depth = mean(rates), mean(depths)
                ggpo = GGPO_BYTES[players][index] if players in GGPO_BYTES else "-"
                gekkonet = GEKKONET_DEPTH[min(players, 4)][index]
                is_met = rate <= MAX_BYTES_PER_SECOND and depth <= gekkonet + MAX_EXTRA_DEPTH
                is_met = is_met and not sum(stalls)
                missed += not is_met
                print(
                    f"| {players} | {name} | {rate:.0f} | {max(busiest):.0f} | {ggpo} "
                    f"| {sum(stalls)} | {sum(joining)} | {depth:.2f} | {gekkonet:.2f} "
                    f"| {'met' if is_met else 'MISSED'} |",
                    flush=True,
                )
    host, guest = map(stalls_beside_a_freeze, (0, 1))
    print(f"\nA freeze of 3 s stalls the others for {guest} ticks, or {host} if it is the host's")
    missed += guest > 0
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
