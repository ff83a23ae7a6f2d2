"""One attempt to open a path between two machines behind NATs.

A NAT lets in what answers something that went out, so both sides must send. But a packet that comes
too early leaves a trace in some NATs, and the flow that then goes out gets another port. So:

- A punch has sockets of its own, its *lanes*, at which nobody has knocked yet.
- The answerer sends first, with a TTL that takes the packet through its own NATs and no further.
  Only then does it answer, and only then does the caller knock. Nobody knows how many hops that
  is, so each lane tries another number.
- A *strict* NAT gives every flow a new port, which the other side cannot know. The strict side
  opens ports from 256 sockets, and the other knocks at random ones until it meets one of them.

Two strict NATs cannot be joined.
"""

import hmac
import random
from collections import deque
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from level5.app.net.internet import stun
from level5.app.net.internet.letters import MAX_OWN_ADDRESSES, Site, pack, unpack
from netcode import Address

GAME_SOCKET = 0
POOL = range(1, 257)
"""The numbers of the many sockets, which all punches share."""
FULL_TTL = 64
LANE_TTLS = (2, 3, 5, FULL_TTL)
PROBE_MAGIC = b"NP"

LAN_SECONDS = 0.5
"""The LAN's head start, where both sides have one public address."""
PLAIN_SECONDS = 0.4
"""The plain punch's head start on the guessing."""
KNOCK_SECONDS = 0.15
GUESSES_PER_SECOND = 200
REOPEN_SECONDS = 15.0
OPENERS_AT_ONCE = 48
MAX_TARGETS = 64


class Pace(NamedTuple):
    seconds: float
    knock_seconds: float
    guesses_per_second: float


PROMPT = Pace(10.5, KNOCK_SECONDS, GUESSES_PER_SECOND)
PATIENT = Pace(300.0, 1.0, 20)
"""For an answer that a person carries, and that may be read at any time."""


class Stage(Enum):
    SURVEYING = auto()
    WAITING = auto()
    LAN = auto()
    PLAIN = auto()
    GUESSING = auto()
    OPEN = auto()


class Probe(NamedTuple):
    socket: int
    data: bytes
    address: Address
    ttl: int = FULL_TTL


def can_meet(ours: Site, theirs: Site) -> bool:
    """By a punch. An address of either's own may work all the same."""
    return bool(ours.public_ip and theirs.public_ip) and not (ours.is_strict and theirs.is_strict)


class Punch:
    def __init__(
        self,
        secret: bytes,
        lanes: range,
        addresses: Sequence[Address],
        rng: random.Random,
        now: float,
        *,
        is_caller: bool,
    ) -> None:
        self.secret, self.lanes = secret, lanes
        self.ours: Site | None = None
        """Once STUN has answered, or not. By then an answerer's first packets are out."""
        self.theirs: Site | None = None
        self.path: Address | None = None
        """Where the other side has echoed a knock from."""
        self.stage = Stage.SURVEYING
        self.ends_at = now + stun.SURVEY_SECONDS + PATIENT.seconds
        self.needs_pool = False
        self._addresses, self._rng, self._is_caller = addresses, rng, is_caller
        self._surveys = {n: stun.Survey(rng.randbytes(stun.TRANSACTION_BYTES), now) for n in lanes}
        self._knock, self._echo = (_probe(secret, kind, is_caller) for kind in (b"k", b"e"))
        self._their_knock, self._their_echo = (
            _probe(secret, kind, not is_caller) for kind in (b"k", b"e")
        )
        self._targets: dict[tuple[int, Address], int] = {}
        """With the TTL for each."""
        self._openers: deque[Probe] = deque()
        self._pace, self._guess_lanes = PROMPT, (0, 3)
        self._stage_ends_at = self._knock_at = self._open_at = self._guessed_at = now
        self._refresh_at = now + REOPEN_SECONDS
        self.guesses = 0

    def meet(self, theirs: Site, round_: int, pace: Pace, now: float) -> None:
        """A caller may meet a second answerer, if it can never reach the first."""
        self.theirs, self._pace = theirs, pace
        self._guess_lanes = round_ % (len(LANE_TTLS) - 1), len(LANE_TTLS) - 1
        if self.ours and not self.path:
            self.stage = Stage.WAITING

    def poll(self, servers: Sequence[Address], guesses_allowed: int, now: float) -> list[Probe]:
        probes = self._ask_servers(servers, now)
        if not (self.ours and self.theirs) or self.path:
            return probes
        self._advance(self.ours, self.theirs, now)
        if now >= self._knock_at:
            self._knock_at = now + self._pace.knock_seconds
            probes += [Probe(n, self._knock, to, ttl) for (n, to), ttl in self._targets.items()]
        if self.stage is Stage.GUESSING and self.ours.is_strict:
            probes += self._open_ports(self.theirs, now)
        elif self.stage is Stage.GUESSING:
            probes += self._guess_ports(self.theirs, guesses_allowed, now)
        return probes

    def receive_stun(self, socket: int, data: bytes, source: Address, now: float) -> None:
        self._surveys[socket].receive(data, source, now)

    def recognises(self, data: bytes) -> bool:
        return any(hmac.compare_digest(data, d) for d in (self._their_knock, self._their_echo))

    def receive(self, socket: int, data: bytes, source: Address, now: float) -> list[Probe]:
        """A probe that it `recognises`. An echo is no larger than its knock."""
        if data == self._their_echo:
            self.path, self.stage = self.path or source, Stage.OPEN
            if self.theirs:
                self.ends_at = min(self.ends_at, now + self._pace.seconds)
            return []
        replies = [Probe(socket, self._echo, source)]
        if not self.path and self._targets.get((socket, source)) != FULL_TTL:
            self._aim(socket, source, FULL_TTL)
            replies.append(Probe(socket, self._knock, source))
        return replies

    def _ask_servers(self, servers: Sequence[Address], now: float) -> list[Probe]:
        surveys = self._surveys
        if not self.ours and all(survey.is_finished(now) for survey in surveys.values()):
            self.ours = self._site()
            self.stage = Stage.OPEN if self.path else Stage.WAITING
        if not self.ours:
            return [
                Probe(n, *ask) for n, each in surveys.items() for ask in each.poll(servers, now)
            ]
        if self.theirs or now < self._refresh_at:
            return []
        self._refresh_at = now + REOPEN_SECONDS  # An idle mapping may not last a minute.
        ask = stun.request(self._rng.randbytes(stun.TRANSACTION_BYTES))
        return [Probe(lane, ask, server) for lane in self.lanes for server in servers[:2]]

    def _site(self) -> Site:
        verdicts = [survey.is_strict for survey in self._surveys.values()]
        return Site(
            pack(self._addresses[:MAX_OWN_ADDRESSES]),
            tuple(pack(survey.addresses) for survey in self._surveys.values()),
            verdicts.count(True) > verdicts.count(False),
        )

    def _advance(self, ours: Site, theirs: Site, now: float) -> None:
        if self.stage is Stage.WAITING:
            self.ends_at = now + self._pace.seconds
            for address in unpack(theirs.own):
                self._aim(GAME_SOCKET, address, FULL_TTL)
            waits = self._is_caller and ours.public_ip == theirs.public_ip
            self._enter(Stage.LAN, LAN_SECONDS * waits, now)
        if self.stage is Stage.LAN and now >= self._stage_ends_at:
            for socket, lane, ttl in zip(self.lanes, theirs.lanes, LANE_TTLS, strict=True):
                for address in unpack(lane):
                    self._aim(socket, address, FULL_TTL if self._is_caller else ttl)
            is_neighbour = ours.public_ip == theirs.public_ip
            self._enter(Stage.PLAIN, PLAIN_SECONDS * (is_neighbour or not ours.is_strict), now)
        needs_guessing = can_meet(ours, theirs) and (ours.is_strict or theirs.is_strict)
        if self.stage is Stage.PLAIN and now >= self._stage_ends_at and needs_guessing:
            self.stage, self.needs_pool = Stage.GUESSING, ours.is_strict
            self._open_at = self._guessed_at = now

    def _enter(self, stage: Stage, seconds: float, now: float) -> None:
        self.stage, self._stage_ends_at, self._knock_at = stage, now + seconds, now

    def _aim(self, socket: int, address: Address, ttl: int) -> None:
        if len(self._targets) < MAX_TARGETS:
            self._targets[socket, address] = ttl

    def _open_ports(self, theirs: Site, now: float) -> list[Probe]:
        """With a low TTL towards one lane, and in case that is too low, a full one to another."""
        if now >= self._open_at:
            self._open_at = now + REOPEN_SECONDS
            self._openers = deque(
                Probe(socket, self._knock, address, LANE_TTLS[lane])
                for lane in self._guess_lanes
                for address in unpack(theirs.lanes[lane])[:1]
                for socket in POOL
            )
        return [self._openers.popleft() for _ in range(min(OPENERS_AT_ONCE, len(self._openers)))]

    def _guess_ports(self, theirs: Site, allowed: int, now: float) -> list[Probe]:
        pace, ip = self._pace.guesses_per_second, theirs.public_ip
        self._guessed_at = max(self._guessed_at, now - 0.25)  # A stall earns no burst.
        count = min(allowed, int((now - self._guessed_at) * pace))
        self._guessed_at += count / pace
        numbers, self.guesses = range(self.guesses, self.guesses + count), self.guesses + count
        lanes = [self.lanes[self._guess_lanes[number % 2]] for number in numbers]
        return [Probe(n, self._knock, (ip, self._rng.randrange(1024, 65536))) for n in lanes if ip]


def _probe(secret: bytes, kind: bytes, is_from_caller: bool) -> bytes:
    return PROBE_MAGIC + hmac.digest(secret, kind + bytes([is_from_caller]), "sha256")[:14]
