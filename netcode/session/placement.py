"""Tells a host when another member is so much better placed that it should hand the room over.

A member's *lag* is the median cost of its paths to the others, in the graph that the carriers
advertise. A bad link raises one path of everyone's, but all of its owner's, so it
moves only its owner's lag.
"""

from statistics import fmean, median_low
from typing import Any

from netcode.log.replica import Replica
from netcode.model.codec import node_of
from netcode.model.world import Member
from netcode.session.log_server import LogServer
from netcode.transport.topology import Topology

POOR_LAG_SECONDS = 0.25
MIN_GAIN_SECONDS = 0.12
PATIENCE_SECONDS = 1.5
"""For this long, someone must have been better placed."""
HOLD_SECONDS = 20.0
"""After one handover, the next waits this long."""
REVIEW_SECONDS = 0.25


class Placement:
    def __init__(self, replica: Replica[Any], topology: Topology, server: LogServer) -> None:
        self._replica, self._topology, self._server = replica, topology, server
        self._review_at = float("-inf")
        self._outdone_since: float | None = None

    def note_handover(self, now: float) -> None:
        self._review_at, self._outdone_since = now + HOLD_SECONDS, None

    def heir(self, now: float) -> Member | None:
        """Called on each of a host's ticks."""
        if now < self._review_at:
            return None
        is_continuous = now - self._review_at < REVIEW_SECONDS
        self._review_at = now + REVIEW_SECONDS
        if not (best := self._better_placed(now)):
            self._outdone_since = None
        elif self._outdone_since is None or not is_continuous:
            self._outdone_since = now
        elif now - self._outdone_since >= PATIENCE_SECONDS:
            return best
        return None

    def _better_placed(self, now: float) -> Member | None:
        replica = self._replica
        keys = {replica.key, *self._server.followers(now)}
        present = [member for key, member in replica.carriers.items() if key in keys]
        reached = [m for m in present if self._topology.route_to(node_of(m.key))]
        if len(reached) < 3 or not replica.me:  # Between two, nothing tells whose link is bad.
            return None
        own = self._costs(replica.me, reached)
        if (lag := median_low(own)) < POOR_LAG_SECONDS:
            return None
        costs = {m: self._costs(m, reached) for m in reached if m.key in replica.candidates}
        means = {m: fmean(c) for m, c in costs.items() if median_low(c) <= lag - MIN_GAIN_SECONDS}
        best = min(means, key=means.__getitem__, default=None)
        return best if best and means[best] < fmean(own) else None

    def _costs(self, member: Member, among: list[Member]) -> list[float]:
        routes = self._topology.routes_from(node_of(member.key))
        found = (routes.get(node_of(other.key)) for other in among if other is not member)
        return [route.cost if route else float("inf") for route in found]
