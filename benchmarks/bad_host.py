"""What the host's bad link does to the others, in a four-player match of LEVEL 5.

    python -m benchmarks.bad_host

The clock is virtual, so the figures are the same on every machine. A *jump* is how far a correction
moves a player's own character: where a frame puts it one tick ago, against where it was shown.
"""

import math
import sys
from random import Random

from level5.party.autopilot import Autopilot
from level5.party.room import Profile, Room
from level5.party.rules import RoomRules
from level5.platformer import GAME
from level5.platformer.rules.tuning import PX
from netcode import AccessLink, Conditions, Peer, encode
from tests.support.rooms import FakeRoom, Member
from tests.support.toy import OBSERVER, Toy

GAMES = {GAME.id: GAME}
LINK = Conditions(rtt=0.08, jitter=0.01, loss=0.01)
TROUBLES = {
    "Its uplink queues for 1 s": AccessLink(uplink_delay=1),
    "It pauses for 600 ms every 5 s": AccessLink(pause_seconds=0.6, pause_every=5),
}
SECONDS = 20
HANDOVER_SECONDS = 15
MAX_STALLED_SHARE = 0.01
MAX_JUMP_PX = 8


class JumpMeter:
    """A pilot that lets a CPU play, and notes the largest jump."""

    def __init__(self, member: Member) -> None:
        self.largest_px = 0.0
        self._member, self._autopilot = member, Autopilot(GAMES, plays=True)
        self._shown: dict[int, tuple[int, int] | None] = {}

    def __call__(self, peer: Peer[Room]) -> None:
        if frame := peer.frame:
            then, now = self._shown.get(frame.predicted_tick - 1), self._place(frame.previous)
            if then and now:
                self.largest_px = max(self.largest_px, math.dist(then, now) / PX)
            self._shown = {frame.predicted_tick: self._place(frame.predicted)}
        self._autopilot(peer)

    def _place(self, room: Room) -> tuple[int, int] | None:
        seats = room.seats_of(self._member.id)
        player = room.running.state.player(seats[0]) if room.running and seats else None
        return (player.x, player.y) if player and player.hit_points else None


def measure(trouble: AccessLink) -> tuple[float | None, list[tuple[float, float]]]:
    """Seconds until another hosts, and the others' stalled share and jump before and after that."""
    room = FakeRoom(LINK, rules=lambda: RoomRules(GAMES), state=Room(GAME.id, (), 1, wait_for=4))
    for number in range(4):
        member = room.add(encode(Profile(f"Player {number}", wants_seat=True)))
        member.machine.pilot = JumpMeter(member)
    room.run_until(lambda: room.is_whole() and member.state.running, 30)
    room.run(3)
    founder, *others = room.members
    counted = [0, 0]

    def take_figures() -> tuple[float, float]:
        before = counted.copy()
        counted[:] = room.total("stalled_ticks", others), room.total("ticks", others)
        jump = max(other.machine.pilot.largest_px for other in others)
        for other in others:
            other.machine.pilot.largest_px = 0.0
        return (counted[0] - before[0]) / (counted[1] - before[1]), jump

    take_figures()
    founder.machine.access, start, seconds = trouble, room.now, None
    while seconds is None and room.now - start < HANDOVER_SECONDS:
        room.run(0.1)
        if all(other.world.roster.host != founder.id for other in others) and room.agrees(others):
            seconds = room.now - start
    room.run(0.5)
    before, epoch = take_figures(), others[0].world.roster.epoch
    room.run(SECONDS)
    if not room.is_whole() or others[0].world.roster.epoch != epoch:
        raise AssertionError("the room did not stay whole under one host")
    return seconds, [before, take_figures()]


def late_join() -> tuple[float, int]:
    """Seconds for 31 kB that cannot be compressed to cross 256 kbit/s, and the ticks it stalls."""
    room = FakeRoom.of(3, LINK, state=Toy(said=(Random(0).randbytes(31_000),)), mashes=0.1)
    players = list(room.members)
    players[0].machine.access = AccessLink(uplink_bits_per_second=256_000, queue_seconds=3)
    before = room.total("stalled_ticks")
    room.add(OBSERVER)
    seconds = room.run_until(room.is_whole, 15)
    room.run(3)
    return seconds, room.total("stalled_ticks", players) - before


def main() -> int:
    print("| The host's link | Handover | Stalled until then | Jump | Stalled after | Jump |")
    print("|---" * 6 + "|")
    missed = False
    for name, trouble in TROUBLES.items():
        seconds, figures = measure(trouble)
        cells = " | ".join(f"{share:.1%} | {jump:.1f} px" for share, jump in figures)
        print(
            f"| {name} | {'-' if seconds is None else f'{seconds:.1f} s'} | {cells} |", flush=True
        )
        share, jump = figures[1]
        missed |= share >= MAX_STALLED_SHARE or bool(trouble.pause_seconds and jump > MAX_JUMP_PX)
    seconds, stalled = late_join()
    print(f"\n31 kB over 256 kbit/s: in after {seconds:.1f} s, and {stalled} ticks stalled")
    return missed or stalled > 0


if __name__ == "__main__":
    sys.exit(main())
