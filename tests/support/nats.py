"""Punchers behind modelled NATs, on a virtual clock. A NAT here behaves as Linux's does."""

import ipaddress
import random
from collections import deque

from level5.app.net.internet.calls import IncomingCalls, OutgoingCall
from level5.app.net.internet.letters import Answer
from level5.app.net.internet.punch import FULL_TTL, GAME_SOCKET, PROMPT
from level5.app.net.internet.puncher import Puncher
from tests.support.homes import KINDS

STUN = [("198.51.100.1", 3478), ("198.51.100.2", 3478)]
STEP_SECONDS = 0.04
CODE = "SESAME"


def stun_response(request, seen):
    plain = seen[1].to_bytes(2) + ipaddress.ip_address(seen[0]).packed
    masked = bytes(a ^ b for a, b in zip(plain, request[4:6] + request[4:8], strict=True))
    return b"\x01\x01\x00\x0c" + request[4:20] + b"\x00\x20\x00\x08\x00\x01" + masked


class Nat:
    def __init__(self, kind, ip, rng):
        self.ip, self._kind, self._rng = ip, kind, rng
        self._ports, self._flows = {}, {}

    def outward(self, source, remote):
        if (source, remote) not in self._ports:
            port = None if self._kind == "hard" else source[1]
            while not port or (port, remote) in self._flows:
                port = self._rng.randrange(1024, 65536)
            self._ports[source, remote], self._flows[port, remote] = port, source
        return self.ip, self._ports[source, remote]

    def inward(self, port, remote):
        if self._kind == "bare":  # What comes unasked takes the port's place.
            return self._flows.setdefault((port, remote), None)
        return self._flows.get((port, remote))


class Machine:
    def __init__(self, world, number, nats):
        self.ip, self.nats, self.key = f"10.0.0.{number}", nats, bytes([number]) * 32
        self.addresses = [(self.ip, self.port(GAME_SOCKET))]
        self.puncher = Puncher(random.Random(world.rng.random()))
        self.puncher.servers = list(world.servers)
        self.incoming, self.calls, self.turn = IncomingCalls(self.puncher), [], None
        self.sent, self.received = [], []

    def port(self, socket):
        return 2000 + socket


class World:
    """A datagram or a letter takes one step to arrive."""

    def __init__(self, seed=0):
        self.rng, self.now = random.Random(seed), 0.0
        self.servers = dict.fromkeys(STUN, lambda seen: seen)
        """What each makes of the address that it sees. None is no answer."""
        self.machines, self.letters = [], []
        self._arriving, self._unread = deque(), deque()

    def add(self, kind, *, turn=None, beside=None):
        """With a `turn`, it is a member who answers calls after that many seconds."""
        number = len(self.machines) + 1
        ips = f"203.0.113.{number}", f"172.16.0.{number}"
        nats = [Nat(each, ip, self.rng) for each, ip in zip(KINDS[kind], ips, strict=False)]
        self.machines.append(machine := Machine(self, number, beside.nats if beside else nats))
        machine.turn = turn
        return machine

    def post(self, letter, pace=PROMPT):
        self.letters.append(letter)
        self._unread.append((letter, pace))

    def call(self, machine, post=None, **options):
        punch = machine.puncher.start(machine.addresses, self.now)
        call = OutgoingCall(machine.puncher, punch, post or self.post, self.now, **options)
        machine.calls.append(call)
        return call

    def finish(self, call):
        """Return how long it took."""
        start = self.now
        while not (call.path or call.has_failed):
            self.run(STEP_SECONDS)
        return self.now - start

    def run(self, seconds):
        for _ in range(round(seconds / STEP_SECONDS)):
            self.now += STEP_SECONDS
            for _ in range(len(self._arriving)):
                self._arrive(*self._arriving.popleft())
            letters = [self._unread.popleft() for _ in range(len(self._unread))]
            for machine in self.machines:
                self._step(machine, letters)

    def send(self, machine, socket, data, address, ttl=FULL_TTL):
        machine.sent.append((self.now, address))
        source = machine.ip, machine.port(socket)
        for other in self.machines:
            if other.ip == address[0] and other.nats is machine.nats:
                self._arriving.append((other, [], address, source, data, ttl))
        for nat in reversed(machine.nats):
            if (ttl := ttl - 1) == 0:
                return
            source = nat.outward(source, address)
        if (ttl := ttl - 1) == 0:  # The provider's router.
            return
        if address in self.servers and (seen := self.servers[address](source)):
            response = stun_response(data, seen)
            self._arriving.append((machine, machine.nats, source, address, response, FULL_TTL))
        for other in self.machines:
            if other.nats[0].ip == address[0] and other.nats is not machine.nats:
                self._arriving.append((other, other.nats, address, source, data, ttl))

    def _arrive(self, machine, nats, address, source, data, ttl):
        for nat in nats:
            if not (address := nat.inward(address[1], source)) or (ttl := ttl - 1) == 0:
                return
        socket = address[1] - machine.port(0)
        if address[0] == machine.ip and socket in {GAME_SOCKET, *machine.puncher.sockets_in_use()}:
            replies = machine.puncher.receive(socket, data, source, self.now)
            if replies is None:
                machine.received.append((data, source))
            for probe in replies or ():
                self.send(machine, *probe)

    def _step(self, machine, letters):
        for letter, pace in letters:
            if machine.turn is not None:
                machine.incoming.receive(letter, self.post, self.now + machine.turn, pace)
            for call in machine.calls if isinstance(letter, Answer) else ():
                call.receive(letter, self.now)
        for probe in machine.puncher.poll(self.now):
            self.send(machine, *probe)
        machine.incoming.poll(machine.addresses, machine.key, CODE, self.now)
        for call in machine.calls:
            call.poll(self.now)
