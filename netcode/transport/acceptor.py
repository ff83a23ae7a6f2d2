"""The side that answers a handshake. It keeps nothing until an address returns its cookie."""

import hmac
import ipaddress
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from netcode.model.codec import Origin, encode, node_of
from netcode.protocol.greetings import Cookie, Greeting, Offer, Refusal, wrap
from netcode.transport.key_exchange import Accepted, Identity
from netcode.transport.link import Delivery, Link
from netcode.transport.rate_limit import TokenBucket, spend

COOKIE_SECONDS = 10
PENDING_SECONDS = 4.0
AWAITED_SECONDS = 1.0
MAX_PENDING = 256
MAX_NETWORKS_TRACKED = 1024
GUESSES_FROM_ONE = (10, 0.5)
GUESSES_FROM_ALL = (40, 2.0)
HANDSHAKES_BY_KEY = (200, 100.0)


@dataclass
class _Pending:
    """An answered offer. It becomes a link only when a packet proves that the dialer has keys."""

    offer: Offer
    expires_at: float
    offered_at: float
    accepted: Future[Accepted | None]
    buckets: tuple[TokenBucket, ...]
    link: Link | None = None
    owes_answer: bool = True
    is_complete: bool = False


class Acceptor:
    def __init__(self, identity: Identity) -> None:
        self._identity = identity
        self._cookie_key = identity.entropy(32)
        self._pending: dict[tuple[Origin, bytes], _Pending] = {}
        """By address and nonce: a dialer may have dialled several of this machine's addresses."""
        self._guesses = TokenBucket(*GUESSES_FROM_ALL)
        self._guesses_by_network: dict[str | bytes, TokenBucket] = {}
        self._by_key = TokenBucket(*HANDSHAKES_BY_KEY)

    def cookie(self, origin: Origin, now: float) -> Cookie:
        period = int(now // COOKIE_SECONDS)
        return Cookie(hmac.digest(self._cookie_key, encode((origin, period)), "sha256")[:16])

    def is_fresh(self, offer: Offer, origin: Origin, now: float) -> bool:
        if isinstance(origin, bytes):  # It came over a link, so there is no address to prove.
            return origin == node_of(offer.key)
        cookies = (self.cookie(origin, at).value for at in (now, now - COOKIE_SECONDS))
        return any(hmac.compare_digest(offer.cookie, cookie) for cookie in cookies)

    def awaits(self, key: bytes, now: float) -> bool:
        """Whether this member's own handshake is about to open a link."""
        return any(
            p.offer.key == key and not p.offer.by_code and p.link and not p.is_complete
            for p in self._pending.values()
            if now - p.offered_at < AWAITED_SECONDS
        )

    def consider(
        self, nonce: bytes, offer: Offer, origin: Origin, code: str, now: float
    ) -> Greeting | None:
        """Start on an offer whose cookie is fresh. Returns a refusal, if that is the answer."""
        if pending := self._pending.get((origin, nonce)):
            pending.owes_answer, pending.offered_at = not pending.is_complete, now
            return None
        if len(self._pending) >= MAX_PENDING:
            return None
        buckets = (self._guesses, self._guesses_from(origin)) if offer.by_code else (self._by_key,)
        if not spend(1, now, *buckets):
            return Refusal("too many guesses")
        accepted = self._identity.begin(partial(self._identity.accept, offer, code))
        self._pending[origin, nonce] = _Pending(
            offer, now + PENDING_SECONDS, now, accepted, buckets
        )
        return None

    def confirm(self, data: bytes, origin: Origin, now: float) -> tuple[Link, Delivery] | None:
        """The link that this packet is the first of, if any."""
        is_direct = not isinstance(origin, bytes)
        for (source, _), pending in self._pending.items():
            link = pending.link if source == origin and not pending.is_complete else None
            if link and (delivery := link.receive(data, now, is_direct=is_direct)):
                self._complete(link.key)
                return link, delivery
        return None

    def cancel_handshakes(self) -> None:
        """The code has changed, so handshakes under way must not finish."""
        self._pending.clear()

    def poll(self, now: float) -> list[tuple[bytes, Origin]]:
        answers = []
        for (origin, nonce), pending in list(self._pending.items()):
            if now > pending.expires_at:
                del self._pending[origin, nonce]
            elif pending.owes_answer and pending.accepted.done():
                pending.owes_answer = False
                if accepted := pending.accepted.result():
                    key, address = pending.offer.key, None if isinstance(origin, bytes) else origin
                    pending.link = pending.link or Link(key, address, accepted.cipher, now)
                    answers.append((wrap(nonce, accepted.answer), origin))
        return answers

    def _complete(self, key: bytes) -> None:
        for pending in self._pending.values():
            if pending.offer.key == key and not pending.is_complete:
                pending.is_complete = True
                for bucket in pending.buckets if pending.offer.by_code else ():
                    bucket.refund(1)  # It was no guess.

    def _guesses_from(self, origin: Origin) -> TokenBucket:
        # Whoever is carried counts as itself, and not as its carrier.
        network = origin if isinstance(origin, bytes) else _network_of(origin[0])
        bucket = self._guesses_by_network.pop(network, None) or TokenBucket(*GUESSES_FROM_ONE)
        self._guesses_by_network[network] = bucket
        if len(self._guesses_by_network) > MAX_NETWORKS_TRACKED:
            del self._guesses_by_network[next(iter(self._guesses_by_network))]
        return bucket


def _network_of(host: str) -> str:
    """One IPv6 subscriber has a whole /64 to guess from."""
    return str(ipaddress.ip_network((host, 64), strict=False)) if ":" in host else host
