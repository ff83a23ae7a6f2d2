"""The peer at the other end of a link: what it has said of itself, and how long it is kept."""

from netcode.model.codec import node_of
from netcode.protocol.messages import Bye, Message, Status
from netcode.transport.link import Link

HEARING_SECONDS = 1.0
LINGER_SECONDS = 1.0
UNNEEDED_SECONDS = 5.0
DEAD_SECONDS = 10.0


class Contact:
    """A new link starts it afresh."""

    def __init__(self, link: Link, now: float) -> None:
        self.link, self.key, self.address = link, link.key, link.address
        self.node = node_of(link.key)
        self.status: Status | None = None
        self.was_member = self.is_leaving = False
        self.is_open = True
        """A contact that is closed only delivers what is already on its way."""
        self._status_sent: Status | None = None
        self._opened_at = self._needed_at = self._expires_at = now

    @property
    def is_hosting(self) -> bool:
        return self.status is not None and self.status.host == self.key

    def is_heard(self, now: float) -> bool:
        return self.is_open and self.link.silence(now) < HEARING_SECONDS

    def is_joining(self, now: float) -> bool:
        """A member gives its status at once, and a peer who is in no room yet has none."""
        return not self.status and self.is_heard(now) and now - self._opened_at > HEARING_SECONDS

    def is_expired(self, now: float) -> bool:
        if not self.is_open:
            return now > self._expires_at
        return self.link.silence(now) > DEAD_SECONDS or now - self._needed_at > UNNEEDED_SECONDS

    def send(self, message: Message) -> None:
        self.link.queue(message)

    def send_status(self, status: Status) -> None:
        if self.is_open and status is not self._status_sent and status != self._status_sent:
            self._status_sent = status
            self.send(status)

    def note_status(self, status: Status) -> None:
        self.status = status

    def note_bye(self) -> None:
        self.is_leaving = True

    def note_membership(self, is_member: bool, now: float) -> None:
        self.was_member |= is_member
        if self.was_member and not is_member and self.is_open:
            self.close(now, saying=Bye())

    def note_new_roster(self) -> None:
        """A snapshot may come from a part of the room that gave up on this peer."""
        self.was_member = False

    def keep(self, now: float) -> None:
        self._needed_at = now

    def close(
        self, now: float, saying: Message | None = None, linger: float = LINGER_SECONDS
    ) -> None:
        if saying:
            self.send(saying)
        self.is_open, self._expires_at = False, now + linger
