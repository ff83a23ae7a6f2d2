"""A seeded network on a virtual clock. It drives real peers, and never sleeps."""

import heapq
import math
import random
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from netcode.model.codec import Address, Datagram
from netcode.model.events import Event
from netcode.peer import Peer, Pilot

RECEIVE_BUFFER_DATAGRAMS = 256
IPV4_HEADER_BYTES, IPV6_HEADER_BYTES = 28, 48
"""With UDP's."""


@dataclass(frozen=True, kw_only=True)
class Conditions:
    """A link, in seconds. One way takes half of `rtt`, plus or minus half of `jitter`."""

    rtt: float = 0.0
    jitter: float = 0.0
    loss: float = 0.0
    burst_chance: float = 0.0
    """That a datagram starts a burst, in which all are lost for `burst_seconds`."""
    burst_seconds: float = 0.2
    duplicates: float = 0.0
    reordering: float = 0.0
    """That a datagram is held up by as much as 50 ms more, and overtaken."""


@dataclass(frozen=True, kw_only=True)
class AccessLink:
    """One machine's line to the network, which all of its links share. Sizes count IP's header."""

    uplink_bits_per_second: float = math.inf
    queue_seconds: float = 1.0
    """A datagram that would wait longer for the uplink is dropped."""
    uplink_delay: float = 0.0
    """The standing queue that someone else's upload keeps in front of every datagram."""
    pause_seconds: float = 0.0
    """At the end of every `pause_every` seconds, both directions are held up for this long."""
    pause_every: float = 5.0
    mtu: int = 1500
    """Larger datagrams are dropped, in both directions and without a word."""

    def _after_pause(self, time: float) -> float:
        left = -time % self.pause_every
        return time + left if left < self.pause_seconds else time


@dataclass(eq=False)
class Machine:
    """A peer on the fake network. Change the fields to give it trouble."""

    peer: Peer[Any]
    address: Address
    pilot: Pilot | None = None
    on_event: Callable[[Event], None] | None = None
    conditions: Conditions | None = None
    """Those of all its links, where they differ from the network's."""
    clock_rate: float = 1.0
    frozen_until: float = 0.0
    is_running: bool = True
    access: AccessLink | None = None
    _added_at: float = 0.0
    _uplink_free_at: float = 0.0
    _buffer: deque[Datagram] = field(default_factory=deque)

    def local_time(self, now: float) -> float:
        return self._added_at + (now - self._added_at) * self.clock_rate

    def wake_at(self) -> float:
        due = self._added_at + (self.peer.wake_at - self._added_at) / self.clock_rate
        return max(due + 1e-9, self.frozen_until)

    def _enqueue(self, size: int, now: float) -> float | None:
        """When a datagram will have left the uplink. None if it is dropped there."""
        if not (access := self.access):
            return now
        start = access._after_pause(max(now, self._uplink_free_at))
        if size > access.mtu or start - now > access.queue_seconds:
            return None
        self._uplink_free_at = start + 8 * size / access.uplink_bits_per_second
        return self._uplink_free_at + access.uplink_delay


class FakeNetwork:
    def __init__(self, seed: int = 0, conditions: Conditions | None = None) -> None:
        self.now = 0.0
        self.conditions = conditions or Conditions()
        self.machines: list[Machine] = []
        self.cuts: set[tuple[str, str]] = set()
        """Pairs of hosts, sender first, between which nothing passes."""
        self.lasting_cuts: set[tuple[str, str]] = set()
        """The same, but `heal` leaves these: they are the network's shape, and no fault."""
        self.bytes_sent: Counter[tuple[Address, Address]] = Counter()
        self.tap: Callable[[Address, Datagram], None] | None = None
        """Sees every datagram that is sent, and from where."""
        self._rng = random.Random(seed)
        self._in_flight: list[tuple[float, int, Address, Datagram]] = []
        self._order = count()
        self._by_address: dict[Address, Machine] = {}
        self._burst_until: dict[tuple[Address, Address], float] = {}

    def entropy(self, size: int) -> bytes:
        """Seeded bytes for `PeerOptions`, so that a whole run repeats."""
        return self._rng.getrandbits(8 * size).to_bytes(size)

    def add(
        self,
        peer: Peer[Any],
        address: Address,
        pilot: Pilot | None = None,
        on_event: Callable[[Event], None] | None = None,
    ) -> Machine:
        machine = Machine(peer, address, pilot, on_event, _added_at=self.now)
        self.machines.append(machine)
        self._by_address[address] = machine
        return machine

    def heal(self) -> None:
        self.cuts.clear()

    def run(self, seconds: float) -> None:
        end = self.now + seconds
        wakes = [(m.wake_at(), i, m) for i, m in enumerate(self.machines) if _is_alive(m)]
        heapq.heapify(wakes)
        listeners = self._by_address = {machine.address: machine for _, _, machine in wakes}
        while True:
            next_wake = wakes[0][0] if wakes else end
            if self._in_flight and self._in_flight[0][0] <= min(next_wake, end):
                self.now, _, source, datagram = heapq.heappop(self._in_flight)
                if (machine := listeners.get(datagram.address)) and _is_alive(machine):
                    self._deliver(machine, Datagram(datagram.data, source))
            elif next_wake < end:
                _, index, machine = heapq.heappop(wakes)
                self.now = max(self.now, next_wake)
                self._tick(machine)
                if _is_alive(machine):
                    heapq.heappush(wakes, (machine.wake_at(), index, machine))
            else:
                self.now = end
                return

    def send(self, source: Address, datagram: Datagram) -> None:
        """Put a datagram on the wire."""
        route, rng = (source, datagram.address), self._rng
        self.bytes_sent[route] += len(datagram.data)
        if self.tap:
            self.tap(source, datagram)
        sender, receiver = self._by_address.get(source), self._by_address.get(datagram.address)
        link = (
            (sender and sender.conditions) or (receiver and receiver.conditions) or self.conditions
        )
        size = len(datagram.data) + (IPV6_HEADER_BYTES if ":" in source[0] else IPV4_HEADER_BYTES)
        if (departure := sender._enqueue(size, self.now) if sender else self.now) is None:
            return
        if (access := receiver.access if receiver else None) and size > access.mtu:
            return
        if rng.random() < link.burst_chance:
            self._burst_until[route] = self.now + link.burst_seconds
        hosts = source[0], datagram.address[0]
        is_cut = hosts in self.cuts or hosts in self.lasting_cuts
        if is_cut or rng.random() < link.loss or self.now < self._burst_until.get(route, 0.0):
            return
        for _ in range(2 if rng.random() < link.duplicates else 1):
            delay = link.rtt / 2 + link.jitter * (rng.random() - 0.5)
            if rng.random() < link.reordering:
                delay += 0.05 * rng.random()
            arrival = departure + max(0.0, delay)
            if access:
                arrival = access._after_pause(arrival)
            heapq.heappush(self._in_flight, (arrival, next(self._order), source, datagram))

    def _deliver(self, machine: Machine, datagram: Datagram) -> None:
        if self.now >= machine.frozen_until and not machine._buffer:
            machine.peer.receive(*datagram, machine.local_time(self.now))
        elif len(machine._buffer) < RECEIVE_BUFFER_DATAGRAMS:
            machine._buffer.append(datagram)

    def _tick(self, machine: Machine) -> None:
        peer, now = machine.peer, machine.local_time(self.now)
        while machine._buffer:
            peer.receive(*machine._buffer.popleft(), now)
        if machine.pilot:
            peer.catch_up(now, machine.pilot)
            machine.pilot(peer)
        for datagram in peer.poll(now):
            self.send(machine.address, datagram)
        for event in peer.take_events():
            if machine.on_event:
                machine.on_event(event)


def _is_alive(machine: Machine) -> bool:
    return machine.is_running and not machine.peer.has_ended
