"""How long joining, desync repair, takeover and merging take, at 150±20 ms and 5% loss.

python -m benchmarks.recovery
"""

import sys
from statistics import median

from netcode import Desync
from tests.support.rooms import FAR, FakeRoom, Member

SEEDS = 20
PATIENCE_SECONDS = 15
TARGETS = {
    "A late arrival watches": 2.0,
    "A desync is found": 1.0,
    "A desync is repaired": None,
    "Everyone plays on after the host crashes": 2.5,
    "Everyone plays on after the host quits": None,
    "Five who reach only the host are one room after it froze for 2 s": 5.0,
}


def one_evening(seed: int) -> list[float]:
    room = FakeRoom.of(4, FAR, seed, mashes=0.1)
    ana, bo, cy, _ = room.members

    def succession(going: Member, heir: Member) -> float:
        staying = [member for member in room.alive if member is not going]
        return room.run_until(
            lambda: all(m.frame.is_connected and m.world.roster.host == heir.id for m in staying),
            PATIENCE_SECONDS,
        )

    late = room.add()
    joined = room.run_until(lambda: len(late.worlds) > 1, PATIENCE_SECONDS)
    room.run(2)
    cy.corrupt()
    found = room.run_until(lambda: cy.frame.stats.desyncs, PATIENCE_SECONDS)
    repaired = found + room.run_until(lambda: cy.seen(Desync), PATIENCE_SECONDS)
    room.run(2)
    ana.kill()
    crashed = succession(ana, bo)
    room.run(3)
    bo.peer.leave()
    return [joined, found, repaired, crashed, succession(bo, cy), frozen_hub(seed)]


def frozen_hub(seed: int) -> float:
    room = FakeRoom.of(5, FAR, seed, mashes=0.1)
    hub, *guests = room.members
    room.connect_only(*((hub, guest) for guest in guests))
    room.run(1)
    hub.machine.frozen_until = room.now + 2
    room.run(2)
    return room.run_until(room.is_whole, PATIENCE_SECONDS)


def main() -> int:
    columns = zip(*(one_evening(seed) for seed in range(SEEDS)), strict=True)
    print("| | Median, s | Worst, s | Target, s |\n|---|---|---|---|")
    missed = 0
    for (name, target), times in zip(TARGETS.items(), columns, strict=True):
        print(f"| {name} | {median(times):.2f} | {max(times):.2f} | {target or '-'} |")
        missed += target is not None and max(times) > target
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
