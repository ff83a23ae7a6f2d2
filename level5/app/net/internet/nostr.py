"""One Nostr relay (NIP-01), used as a noticeboard for one topic. It is trusted with nothing."""

import hashlib
import json
import logging
import queue
import random
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from websockets.sync.client import ClientConnection

KIND = 24755
"""From 20000 to 29999 an event is ephemeral: a relay passes it on, and keeps no copy."""
CONNECT_SECONDS = 5.0
RETRY_SECONDS = (2.0, 300.0)
"""The first wait after a failure, which doubles up to the second."""
STEADY_SECONDS = 60.0
MAX_FRAME_BYTES = 256 * 1024
MAX_MESSAGE_CHARACTERS = 4096
MESSAGES_PER_SECOND = 200
MAX_UNSENT = 64
UNSENT_SECONDS = 6.0

_SUBSCRIPTION = "letters"
_UNHEARD = logging.Logger("relay", logging.CRITICAL)
"""A relay that misbehaves must not fill the terminal with tracebacks."""


class RelayState(Enum):
    CONNECTING = auto()
    LISTENING = auto()
    FAILED = auto()
    """Out of reach, or unwilling. It is tried again now and then."""


class _Unsent(NamedTuple):
    content: str
    expires_at: float


def signed_event(topic: str, content: str, date: int) -> dict[str, object]:
    """Under a key that is used once, so that nothing but the topic links two events."""
    from coincurve import PrivateKey

    key, tags = PrivateKey(), [["t", topic]]
    author = key.public_key_xonly.format().hex()
    serialised = json.dumps([0, author, date, KIND, tags, content], separators=(",", ":"))
    digest = hashlib.sha256(serialised.encode()).digest()
    fields = {"pubkey": author, "created_at": date, "kind": KIND, "tags": tags, "content": content}
    return {"id": digest.hex(), **fields, "sig": key.sign_schnorr(digest).hex()}


class Relay:
    """It works on threads of its own, from which it calls `deliver`. No method waits."""

    def __init__(self, url: str, topic: str, deliver: Callable[[str], None]) -> None:
        self.state = RelayState.CONNECTING
        self.has_accepted = False
        """Whether it says that it has passed a letter on."""
        self._url, self._topic, self._deliver = url, topic, deliver
        self._unsent: queue.Queue[_Unsent] = queue.Queue(MAX_UNSENT)
        self._closing = threading.Event()
        threading.Thread(target=self._run, name="relay", daemon=True).start()

    def post(self, content: str) -> None:
        with suppress(queue.Full):
            self._unsent.put_nowait(_Unsent(content, time.monotonic() + UNSENT_SECONDS))

    def close(self) -> None:
        """What has been posted still goes out."""
        self._closing.set()

    def _run(self) -> None:
        wait, longest = RETRY_SECONDS
        while not self._closing.is_set():
            started_at = time.monotonic()
            # DNS, proxies, TLS and the relay fail with errors that share no narrower class.
            with suppress(Exception), self._connect() as connection:
                self._converse(connection)
            self.state = RelayState.FAILED
            if time.monotonic() - started_at > STEADY_SECONDS:
                wait = RETRY_SECONDS[0]
            self._closing.wait(wait * random.uniform(0.75, 1.25))
            wait = min(2 * wait, longest)

    def _connect(self) -> "ClientConnection":
        import ssl

        import truststore
        from websockets.sync import client

        client.MAX_REDIRECTS = 1  # It counts the first request. No relay may send us elsewhere.
        is_secure = self._url.startswith("wss:")
        return client.connect(
            self._url,
            ssl=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if is_secure else None,
            compression=None,
            user_agent_header="level5",
            open_timeout=CONNECT_SECONDS,
            close_timeout=1.0,
            logger=_UNHEARD,
            max_size=MAX_FRAME_BYTES,
        )

    def _converse(self, connection: "ClientConnection") -> None:
        wanted = {"kinds": [KIND], "#t": [self._topic]}
        connection.send(json.dumps(["REQ", _SUBSCRIPTION, wanted]))
        is_over = threading.Event()
        threading.Thread(target=self._write, args=(connection, is_over), daemon=True).start()
        try:
            for message in connection:
                if len(message) <= MAX_MESSAGE_CHARACTERS and not self._read(message):
                    return
                time.sleep(1 / MESSAGES_PER_SECOND)
        finally:
            is_over.set()

    def _read(self, message: str | bytes) -> bool:
        """Return whether the subscription stands."""
        with suppress(ValueError, RecursionError):
            match json.loads(message):
                case ["EVENT", _, {"content": str(content)}]:
                    self._deliver(content)
                case ["EOSE", *_]:
                    self.state = RelayState.LISTENING
                case ["OK", _, True, *_]:
                    self.has_accepted = True
                case ["CLOSED", *_]:
                    return False
        return True

    def _write(self, connection: "ClientConnection", is_over: threading.Event) -> None:
        with suppress(Exception), connection:
            while not is_over.is_set() and not (self._closing.is_set() and self._unsent.empty()):
                with suppress(queue.Empty):
                    content, expires_at = self._unsent.get(timeout=0.5)
                    if time.monotonic() < expires_at:
                        event = signed_event(self._topic, content, int(time.time()))
                        connection.send(json.dumps(["EVENT", event]))
