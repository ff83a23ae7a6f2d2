"""What 100 observers cost a five-player match of LEVEL 5.

    python -m benchmarks.observers

Stalls and admission are in virtual time. The host's work is real CPU time, beside that of the same
match before the observers came.
"""

import sys
import time
from typing import Any

from level5.party.autopilot import Autopilot
from level5.party.room import Profile, Room
from level5.party.rules import RoomRules
from level5.platformer import GAME
from netcode import encode
from tests.support.rooms import FAR, FakeRoom

GAMES = {GAME.id: GAME}
OBSERVERS = 100
SECONDS = 10


class Stopwatch:
    """Adds up the CPU time that a peer spends."""

    def __init__(self, peer: Any) -> None:
        self.seconds = 0.0
        peer.poll, peer.receive = self._timed(peer.poll), self._timed(peer.receive)

    def _timed(self, method: Any) -> Any:
        def timed(*args: Any) -> Any:
            start = time.thread_time()
            result = method(*args)
            self.seconds += time.thread_time() - start
            return result

        return timed


def host_load(room: FakeRoom, stopwatch: Stopwatch) -> tuple[float, float]:
    """Milliseconds a tick, and kilobytes a second sent."""
    stopwatch.seconds = 0
    room.network.bytes_sent.clear()
    room.run(SECONDS)
    address = room.members[0].machine.address
    sent = sum(size for (source, _), size in room.network.bytes_sent.items() if source == address)
    return stopwatch.seconds * 1000 / (SECONDS * 60), sent / SECONDS / 1000


def main() -> int:
    room = FakeRoom(FAR, rules=lambda: RoomRules(GAMES), state=Room(GAME.id, (), 1, wait_for=5))
    players = [room.add(encode(Profile("CPU", wants_seat=True))) for _ in range(5)]
    for player in players:
        player.machine.pilot = Autopilot(GAMES, plays=True)
    room.run_until(lambda: players[0].frame and players[0].state.running, 15)
    stopwatch = Stopwatch(players[0].peer)
    alone = host_load(room, stopwatch)
    start = room.now
    for _ in range(OBSERVERS):
        room.add(encode(Profile("Observer", wants_seat=False)))
        room.run(0.1)
    room.run_until(lambda: all(member.frame for member in room.members), 15)
    admission = room.now - start
    watched = host_load(room, stopwatch)
    stalled, agrees = room.total("stalled_ticks", players), room.agrees(room.members)
    print(f"{OBSERVERS} observers, ten arriving a second, were all in after {admission:.1f} s")
    print(f"stalled player ticks: {stalled}; equal checksums: {agrees}")
    print(
        f"host, ms a tick: {watched[0]:.2f}, {watched[0] / alone[0]:.1f}x the {alone[0]:.2f} before"
    )
    print(f"host, kB/s sent: {watched[1]:.1f}, against {alone[1]:.1f} before")
    return 0 if agrees and not stalled else 1


if __name__ == "__main__":
    sys.exit(main())
