"""A room's letterbox: one topic on several relays, of which any one is enough."""

import time
from collections import deque
from collections.abc import Sequence

from level5.app.net.internet.letters import Envelopes, Letter
from level5.app.net.internet.nostr import Relay, RelayState

MAX_UNREAD = 256
MAX_REMEMBERED = 1024


class Letterbox:
    def __init__(self, token: bytes, urls: Sequence[str]) -> None:
        self.token, self._envelopes = token, Envelopes(token)
        self._unread: deque[Letter] = deque(maxlen=MAX_UNREAD)
        self._seen: deque[Letter] = deque(maxlen=MAX_REMEMBERED)
        self._relays = [Relay(url, self._envelopes.topic, self._deliver) for url in urls]

    @property
    def listening(self) -> int:
        """At how many relays."""
        return sum(relay.state is RelayState.LISTENING for relay in self._relays)

    @property
    def is_unreachable(self) -> bool:
        return all(relay.state is RelayState.FAILED for relay in self._relays)

    @property
    def has_accepted(self) -> bool:
        return any(relay.has_accepted for relay in self._relays)

    def post(self, letter: Letter) -> None:
        sealed = self._envelopes.seal(letter, time.time())
        for relay in self._relays:
            relay.post(sealed)

    def take(self) -> list[Letter]:
        """Among them are this machine's own."""
        return [self._unread.popleft() for _ in range(len(self._unread))]

    def close(self) -> None:
        for relay in self._relays:
            relay.close()

    def _deliver(self, sealed: str) -> None:
        # Neither junk nor copies take a place, so no relay can crowd out another's letters.
        letter = self._envelopes.open(sealed, time.time())
        if letter and letter not in self._seen.copy():
            self._seen.append(letter)
            self._unread.append(letter)
