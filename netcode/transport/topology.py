"""Who reaches whom directly, and so which way a carried datagram should go.

This is link-state routing. Each carrier tells its neighbours who its neighbours are, in an `Advert`
that they pass on. Everyone then holds the same small graph, and finds its own shortest paths in it.
"""

import heapq
from collections.abc import Mapping
from typing import NamedTuple

from netcode.protocol.messages import MAX_NEIGHBOURS, MAX_SERIAL, Advert
from netcode.protocol.packet import MAX_PATH_NODES
from netcode.transport.contact import Contact

MAX_ADVERTS = 64
CARRIER_PENALTY_SECONDS = 0.4
"""What each carrier adds to a path's cost: it spends its uplink, and is one more thing to fail."""
NOTICEABLE_MS = 50
MAX_LAG_MS = 60_000


class Route(NamedTuple):
    cost: float
    """In seconds: the lag of its links, and the penalty for its carriers."""
    path: tuple[bytes, ...]
    """Its nodes, with both ends."""


class Topology:
    def __init__(self, node: bytes) -> None:
        self._node = node
        self._adverts = {node: Advert(node, 0, ())}
        self._lags_ms: dict[bytes, int] = {}
        """To all of this peer's neighbours, of whom its advert may list only some."""
        self._known: dict[Contact, dict[bytes, Advert]] = {}
        """The adverts that each neighbour is known to have."""
        self._routes: dict[bytes, dict[bytes, Route]] = {}
        """By start and end, until the graph changes."""
        self._has_news = False

    def route_to(self, node: bytes) -> Route | None:
        return self.routes_from(self._node).get(node)

    def routes_from(self, start: bytes) -> Mapping[bytes, Route]:
        if start not in self._routes:
            self._routes[start] = self._shortest_paths(start)
        return self._routes[start]

    def receive(self, contact: Contact, advert: Advert) -> None:
        held = self._adverts.get(advert.node)
        if held and _age(advert) < _age(held):
            return
        if contact in self._known:
            self._known[contact][advert.node] = advert
        if advert == held:
            return
        if held and advert.node == self._node:  # From before a restart. Outbid it.
            advert = Advert(self._node, min(advert.serial + 1, MAX_SERIAL), held.neighbours)
        if held or self._make_room():
            self._store(advert)

    def update(self, neighbours: list[Contact], now: float, *, advertises: bool) -> None:
        """Take in the links that work directly, and tell them whatever is new."""
        lags = {c.node: min(MAX_LAG_MS, round(c.link.lag(now) * 1000)) for c in neighbours}
        if _differs(self._lags_ms, lags):
            self._lags_ms, self._routes = lags, {}
        own = self._adverts[self._node]
        is_useful = advertises and len(lags) > 1
        listed = tuple(self._lags_ms.items())[:MAX_NEIGHBOURS] if is_useful else ()
        if listed != own.neighbours:
            self._store(Advert(self._node, min(own.serial + 1, MAX_SERIAL), listed))
        if self._has_news or list(self._known) != neighbours:
            self._has_news = False
            self._known = {contact: self._known.get(contact, {}) for contact in neighbours}
            self._flood(passes_on=is_useful)

    def _flood(self, *, passes_on: bool) -> None:
        reachable = self.routes_from(self._node)
        for node, advert in self._adverts.items():
            is_own = node == self._node
            if not advert.serial or not (is_own or (passes_on and node in reachable)):
                continue
            told_by_author = () if is_own else dict(advert.neighbours)
            for contact, known in self._known.items():
                if known.get(node) != advert and contact.node not in told_by_author:
                    known[node] = advert
                    contact.send(advert)

    def _store(self, advert: Advert) -> None:
        self._adverts[advert.node] = advert
        self._routes, self._has_news = {}, True

    def _make_room(self) -> bool:
        if len(self._adverts) >= MAX_ADVERTS:
            reachable = self.routes_from(self._node)
            self._adverts = {node: a for node, a in self._adverts.items() if node in reachable}
            self._known = {}
        return len(self._adverts) < MAX_ADVERTS

    def _shortest_paths(self, start: bytes) -> dict[bytes, Route]:
        routes: dict[bytes, Route] = {}
        frontier = [Route(0.0, (start,))]
        while frontier:
            cost, path = route = heapq.heappop(frontier)
            if (node := path[-1]) in routes:
                continue
            routes[node] = route
            if len(path) == MAX_PATH_NODES:
                continue
            cost += CARRIER_PENALTY_SECONDS * (node != start)
            for neighbour, lag_ms in self._neighbours_of(node):
                if neighbour not in routes:
                    heapq.heappush(frontier, Route(cost + lag_ms / 1000, (*path, neighbour)))
        return routes

    def _neighbours_of(self, node: bytes) -> tuple[tuple[bytes, int], ...]:
        if node == self._node:
            return tuple(self._lags_ms.items())
        return advert.neighbours if (advert := self._adverts.get(node)) else ()


def _age(advert: Advert) -> tuple[int, tuple[tuple[bytes, int], ...]]:
    """The greater is the newer. Everyone must agree on that, even where serials are equal."""
    return advert.serial, advert.neighbours


def _differs(old: dict[bytes, int], new: dict[bytes, int]) -> bool:
    """By enough to be worth telling everyone."""
    return old.keys() != new.keys() or any(
        abs(lag - old[node]) > max(NOTICEABLE_MS, old[node] // 4) for node, lag in new.items()
    )
