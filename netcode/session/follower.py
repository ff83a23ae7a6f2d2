"""A guest's job: taking the log from another peer, checking it, and handing in commands."""

from collections import deque
from typing import Any

from msgspec.structs import replace

from netcode.log.history import expand
from netcode.log.replica import Replica
from netcode.model.rules import Tick
from netcode.model.world import load_world
from netcode.protocol.messages import Follow, Snapshot, Welcome
from netcode.protocol.packet import Slice
from netcode.transport.contact import Contact

MAX_EARLY_SLICES = 16
MAX_QUEUED_TICKS = 600
# An observer does not predict. It plays the log from a short queue, which evens out the bursts.
SMOOTH_QUEUE_TICKS = 16
SKIP_QUEUE_TICKS = 60


class Follower:
    """Follows one `source` for as long as it lives: the host, or an orphan with a longer log."""

    def __init__(self, replica: Replica[Any], source: Contact, request: Follow) -> None:
        self.source = source
        self.is_welcome = False
        self._replica, self._request = replica, request
        self._queue: deque[tuple[Tick, int | None]] = deque()
        """Ticks that wait to be sealed here. The last of each slice has its checksum."""
        self._early: deque[Slice] = deque(maxlen=MAX_EARLY_SLICES)
        self._is_repairing = False
        self._owes_ack = False
        self._ask()

    def welcome(self, welcome: Welcome) -> None:
        if not self.is_welcome and welcome.tick == self._replica.world.tick:
            self.is_welcome, self._is_repairing = True, False
            self._replica.outbox.start_over()

    def restore(self, snapshot: Snapshot) -> None:
        """The source had this world, so its slices are good without waiting for its answer."""
        world = load_world(self._replica.rules, snapshot.world())
        self._replica.restore(world, is_repair=self._is_repairing)
        self._is_repairing = False
        self._ask()
        self.welcome(Welcome(world.tick))

    def receive(self, piece: Slice) -> None:
        self._owes_ack = True
        self._early.append(piece)

    def take_ack(self) -> int | None:
        """The last tick received, if the source should be told."""
        owes, self._owes_ack = self._owes_ack, False
        return self._last().number if owes and self.is_welcome else None

    def advance(self, *, smoothly: bool) -> None:
        if not self.is_welcome:
            return
        self._queue_slices()
        count = len(self._queue)
        if smoothly and count > SKIP_QUEUE_TICKS:
            count -= SMOOTH_QUEUE_TICKS
        elif smoothly:
            count = 2 if count > SMOOTH_QUEUE_TICKS else min(count, 1)
        for _ in range(count):
            tick, checksum = self._queue.popleft()
            self._replica.seal(tick)
            if checksum is not None and not self._replica.verify(checksum):
                self._is_repairing = True
                self._ask()
                return

    def submit(self) -> None:
        if self.is_welcome and self.source.is_hosting:
            for submit in self._replica.outbox.take():
                self.source.send(submit)

    def _ask(self) -> None:
        self.is_welcome = False
        self._queue.clear()
        self._early.clear()
        tick, checksum = self._replica.world.tick, self._replica.history.checksum
        self.source.send(
            replace(self._request, tick=tick, checksum=checksum, repair=self._is_repairing)
        )

    def _last(self) -> Tick:
        world = self._replica.world
        return self._queue[-1][0] if self._queue else Tick(world.tick, world.buttons)

    def _queue_slices(self) -> None:
        pieces = sorted(self._early, key=lambda piece: piece.first)
        self._early.clear()
        for piece in pieces:
            last = self._last()
            if piece.first > last.number + 1:
                self._early.append(piece)
            elif len(self._queue) < MAX_QUEUED_TICKS and (ticks := expand(piece, last)):
                self._queue.extend((tick, None) for tick in ticks[:-1])
                self._queue.append((ticks[-1], piece.checksum))
