"""What a peer knows of the peer at the other end of a link. A new link starts it afresh."""

from dataclasses import dataclass, field

from netcode.protocol.messages import Follow, Message, Status
from netcode.transport.link import Link

HEARING_SECONDS = 1.0


@dataclass(eq=False)
class Contact:
    link: Link
    needed_at: float
    status: Status | None = None
    status_sent: Status | None = None
    was_member: bool = False
    closes_at: float | None = None
    """A closing link only delivers what is already on its way."""

    # It takes the log from this peer:
    request: Follow | None = None
    asked_at: float = float("-inf")
    """When it last asked for the log, or for more of it."""
    awaits_answer: bool = False
    has: int | None = None
    """The last tick that it has acknowledged, once it is being served."""
    next_snapshot_at: float = float("-inf")
    commands: dict[int, bytes] = field(default_factory=dict)
    is_leaving: bool = False

    buttons_packet: int = 0
    """The newest packet of its that held buttons: an overtaken one must not undo it."""

    @property
    def key(self) -> bytes:
        return self.link.key

    @property
    def is_hosting(self) -> bool:
        return self.status is not None and self.status.host == self.key

    def is_heard(self, now: float) -> bool:
        return self.closes_at is None and self.link.silence(now) < HEARING_SECONDS

    def follows(self, now: float) -> bool:
        """A link that has just come back may lead to someone who has found another host."""
        is_eager = now - self.asked_at < HEARING_SECONDS or not self.was_member
        return self.request is not None and is_eager and self.is_heard(now)

    def send(self, message: Message) -> None:
        self.link.stream.send(message)

    def close(self, at: float) -> None:
        self.stop_serving()
        self.closes_at = at

    def stop_serving(self) -> None:
        self.request, self.awaits_answer, self.has = None, False, None
        self.commands.clear()
