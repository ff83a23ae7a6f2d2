"""The side that starts a handshake: it says hello, makes an offer, and checks the answer."""

from collections.abc import Collection, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from netcode.model.codec import Address, Origin, node_of
from netcode.model.events import Reason
from netcode.protocol import greetings
from netcode.transport.key_exchange import Identity, KeyExchange, conclude
from netcode.transport.link import Link
from netcode.transport.packet_cipher import Cipher

RETRY_SECONDS = ((5.0, 0.1), (600.0, 0.5), (float("inf"), 2.0))
"""Until a dialer is this old, it says hello this often. Offers keep the first pace."""
DIRECT_HEAD_START_SECONDS = 0.25
OFFER_SECONDS = 3.0
REFUSED_BACKOFF_SECONDS = 0.5
# Whoever answers an offer by code gets to test one guess, so a failure is not repeated soon.
WRONG_CODE_BACKOFF_SECONDS = 10.0
_NO_COOKIE = bytes(16)


@dataclass
class _Attempt:
    """The handshake with one of the target's addresses, or with its node through carriers."""

    to: Origin
    nonce: bytes
    by_code: bool
    send_at: float
    offer: Future[tuple[greetings.Offer, KeyExchange]] | None = None
    offered_at: float = 0.0
    answer: greetings.Answer | None = None
    answered_from: Origin | None = None
    """A machine that has moved, or has several addresses, speaks from another than was dialled."""
    cipher: Future[Cipher | None] | None = None


class Dialer:
    """Tries every address of one peer at once.

    With no `target`, anyone will do who has the code or one of `known_keys`.
    """

    def __init__(
        self, identity: Identity, target: bytes | None, known_keys: Collection[bytes], now: float
    ) -> None:
        self.link: Link | None = None
        self.failure: Reason | None = None
        """The most telling thing that has gone wrong so far."""
        self._identity, self._target = identity, target
        self._trusted = (target,) if target else known_keys
        self._started_at = now
        self._attempts: dict[Origin, _Attempt] = {}

    @property
    def is_offering(self) -> bool:
        """Whether someone has returned a cookie, and has not refused the offer."""
        return any(attempt.offer for attempt in self._attempts.values())

    @property
    def has_carried_offer(self) -> bool:
        return any(each.offer and isinstance(to, bytes) for to, each in self._attempts.items())

    def is_offering_by_key(self, *, is_direct: bool) -> bool:
        return any(
            attempt.offer and not attempt.by_code and isinstance(to, bytes) != is_direct
            for to, attempt in self._attempts.items()
        )

    def aim(self, addresses: Sequence[Address], code: str, now: float, *, is_carried: bool) -> None:
        """Dial these addresses from now on and, with `is_carried`, through carriers as well."""
        known, by_code = self._attempts, not self._trusted
        self._attempts = {a: known.get(a) or self._attempt(a, by_code, now) for a in addresses}
        has_waited = not addresses or now - self._started_at > DIRECT_HEAD_START_SECONDS
        if self._target and is_carried and has_waited:
            node = node_of(self._target)
            if node in known or not self.is_offering:
                attempt = self._attempts[node] = known.get(node) or self._attempt(node, False, now)
                if not attempt.offer and now >= attempt.send_at:
                    self._begin_offer(attempt, _NO_COOKIE, code, now)

    def receive(self, envelope: greetings.Envelope, source: Origin, code: str, now: float) -> None:
        attempt = next((a for a in self._attempts.values() if a.nonce == envelope.nonce), None)
        if attempt is None or attempt.answer:
            return
        match envelope.greeting:
            case greetings.Cookie(cookie) if not attempt.offer:
                attempt.answered_from = source
                self._begin_offer(attempt, cookie, code, now)
            case greetings.Answer() as answer if attempt.offer and attempt.offer.done():
                if answer.key in self._trusted or (attempt.by_code and not self._target):
                    work_out = partial(conclude, *attempt.offer.result(), answer)
                    attempt.answer, attempt.cipher = answer, self._identity.begin(work_out)
                    attempt.answered_from = source
                elif not self._target:
                    self._attempts[attempt.to] = self._attempt(attempt.to, True, now)
            case greetings.Refusal("stranger") if not attempt.by_code:
                self._attempts[attempt.to] = self._attempt(attempt.to, True, now)
            case greetings.Refusal("too many guesses"):
                self._fail(attempt, Reason.TOO_MANY_GUESSES, now + REFUSED_BACKOFF_SECONDS)
            case greetings.Refusal():
                self._fail(attempt, Reason.NOT_HOSTING, now + REFUSED_BACKOFF_SECONDS)
            case greetings.OtherVersion():
                self._fail(attempt, Reason.OTHER_VERSION, now + WRONG_CODE_BACKOFF_SECONDS)

    def poll(self, now: float) -> list[tuple[bytes, Origin]]:
        datagrams = []
        for attempt in list(self._attempts.values()):
            if attempt.answer and attempt.cipher and attempt.answered_from:
                if not attempt.cipher.done():
                    continue
                if cipher := attempt.cipher.result():
                    source = attempt.answered_from
                    address = None if isinstance(source, bytes) else source
                    self.link = Link(attempt.answer.key, address, cipher, now)
                    return []
                self._fail(attempt, Reason.WRONG_CODE, now + WRONG_CODE_BACKOFF_SECONDS)
            elif attempt.offer and now - attempt.offered_at > OFFER_SECONDS:
                self._fail(attempt, None, now)
            elif attempt.send_at <= now and (greeting := _next_greeting(attempt)):
                age = 0.0 if attempt.offer else now - self._started_at
                attempt.send_at = now + next(gap for until, gap in RETRY_SECONDS if age < until)
                to = attempt.answered_from or attempt.to
                datagrams.append((greetings.wrap(attempt.nonce, greeting), to))
        return datagrams

    def _attempt(self, to: Origin, by_code: bool, send_at: float) -> _Attempt:
        return _Attempt(to, self._identity.entropy(greetings.NONCE_BYTES), by_code, send_at)

    def _begin_offer(self, attempt: _Attempt, cookie: bytes, code: str, now: float) -> None:
        secret = code if attempt.by_code else None
        attempt.offer = self._identity.begin(
            partial(self._identity.offer, cookie, self._target, secret)
        )
        attempt.offered_at = attempt.send_at = now

    def _fail(self, attempt: _Attempt, reason: Reason | None, retry_at: float) -> None:
        if reason and self.failure in (None, Reason.NOT_HOSTING, Reason.TOO_MANY_GUESSES):
            self.failure = reason
        self._attempts[attempt.to] = self._attempt(attempt.to, not self._trusted, retry_at)


def _next_greeting(attempt: _Attempt) -> greetings.Greeting | None:
    if attempt.offer:
        return attempt.offer.result()[0] if attempt.offer.done() else None
    return None if isinstance(attempt.to, bytes) else greetings.Hello()
