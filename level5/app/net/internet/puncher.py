"""All the punches of one machine, what they may spend, and the paths that they have opened.

It knows sockets only by number. A *route* says which of them talks to an address, so that a `Peer`
above it can go on believing that it has one socket.
"""

import random
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from level5.app.net.internet.letters import LANES, SECRET_BYTES
from level5.app.net.internet.punch import GAME_SOCKET, POOL, PROBE_MAGIC, Probe, Punch
from netcode import Address

MAX_PUNCHES = 12
MAX_ROUTES = 128
ROUTE_SECONDS = 30.0
GUESSES_EACH_SECOND = (400, 1.0)
GUESSES_IN_ALL = (20_000, 600.0)


class Allowance:
    """So many in each period."""

    def __init__(self, amount: int, seconds: float) -> None:
        self._amount, self._seconds = amount, seconds
        self._left, self._renews_at = 0, float("-inf")

    def left(self, now: float) -> int:
        if now >= self._renews_at:
            self._left, self._renews_at = self._amount, now + self._seconds
        return self._left

    def spend(self, amount: int, now: float) -> bool:
        if is_covered := self.left(now) >= amount:
            self._left -= amount
        return is_covered


class _Route(NamedTuple):
    socket: int
    heard_at: float


class Puncher:
    def __init__(self, rng: random.Random | None = None) -> None:
        self.servers: Sequence[Address] = ()
        """STUN's."""
        self.punches: list[Punch] = []
        self._rng = rng or random.SystemRandom()
        self._routes: dict[Address, _Route] = {}
        self._lane_numbers = count(POOL.stop, LANES)
        self._budgets = Allowance(*GUESSES_EACH_SECOND), Allowance(*GUESSES_IN_ALL)

    @property
    def is_idle(self) -> bool:
        return not (self.punches or self._routes)

    def start(
        self, addresses: Sequence[Address], now: float, answering: bytes | None = None
    ) -> Punch | None:
        """A caller's, or with a call's secret an answerer's. None while there are too many."""
        if len(self.punches) >= MAX_PUNCHES:
            return None
        secret, first = answering or self._rng.randbytes(SECRET_BYTES), next(self._lane_numbers)
        lanes = range(first, first + LANES)
        punch = Punch(secret, lanes, addresses, self._rng, now, is_caller=answering is None)
        self.punches.append(punch)
        return punch

    def stop(self, punch: Punch) -> None:
        """Its routes stay."""
        self.punches = [other for other in self.punches if other is not punch]

    def socket_for(self, address: Address) -> int:
        return route.socket if (route := self._routes.get(address)) else GAME_SOCKET

    def sockets_in_use(self) -> set[int]:
        sockets = {route.socket for route in self._routes.values()}
        for punch in self.punches:
            sockets.update(punch.lanes, POOL if punch.needs_pool else ())
        return sockets

    def poll(self, now: float) -> list[Probe]:
        self.punches = [punch for punch in self.punches if now < punch.ends_at]
        self._routes = {a: r for a, r in self._routes.items() if now - r.heard_at < ROUTE_SECONDS}
        probes = []
        for punch in sorted(self.punches, key=lambda punch: punch.guesses):
            before, allowed = punch.guesses, min(budget.left(now) for budget in self._budgets)
            probes += punch.poll(self.servers, allowed, now)
            for budget in self._budgets:
                budget.spend(punch.guesses - before, now)
        return probes

    def receive(self, socket: int, data: bytes, source: Address, now: float) -> list[Probe] | None:
        """The replies to a datagram, or None if it is the game's."""
        if data.startswith(PROBE_MAGIC):
            return self._receive_probe(socket, data, source, now)
        if socket == GAME_SOCKET:
            return None
        if source in self._routes:
            # Two of the many sockets may have met one address. The other side has picked this one.
            self._routes[source] = _Route(socket, now)
            return None
        for punch in self.punches:
            if socket in punch.lanes:
                punch.receive_stun(socket, data, source, now)
        return []

    def _receive_probe(self, socket: int, data: bytes, source: Address, now: float) -> list[Probe]:
        if not (punch := next((punch for punch in self.punches if punch.recognises(data)), None)):
            return []
        is_new = source not in self._routes
        if socket != GAME_SOCKET and is_new and len(self._routes) >= MAX_ROUTES:
            return []
        had_path, replies = punch.path, punch.receive(socket, data, source, now)
        if socket != GAME_SOCKET and (is_new or punch.path != had_path):
            self._routes[source] = _Route(socket, now)
        return replies
