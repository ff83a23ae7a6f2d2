"""Starting another peer on the log. Joining, rejoining, takeover, merging and repair are all this.

A peer asks to follow from a tick and a checksum. If this peer had the same world there, the log
follows. If not, a snapshot goes out, and the other peer asks again.
"""

from typing import Any

from netcode.log.outbox import MAX_IN_FLIGHT
from netcode.log.replica import Replica
from netcode.model.codec import encode
from netcode.model.events import Reason
from netcode.protocol.messages import (
    MAX_TEXT_LENGTH,
    Dismissal,
    Follow,
    NewCode,
    Snapshot,
    Submit,
    Welcome,
)
from netcode.session.registrar import LINGER_SECONDS
from netcode.transport.contact import Contact
from netcode.transport.stream import MAX_MESSAGE_BYTES

SNAPSHOT_INTERVAL_SECONDS = 0.5


def note_request(contact: Contact, request: Follow, replica: Replica[Any], now: float) -> None:
    contact.stop_serving()
    if request.version == replica.rules.version:
        contact.request, contact.asked_at, contact.awaits_answer = request, now, True
    else:
        contact.send(Dismissal(Reason.OTHER_VERSION, replica.rules.version[:MAX_TEXT_LENGTH]))
        contact.close(now + LINGER_SECONDS)


def note_progress(contact: Contact, tick: int, replica: Replica[Any], now: float) -> None:
    if contact.has is not None:
        contact.has, contact.asked_at = max(contact.has, min(tick, replica.world.tick)), now


def note_command(contact: Contact, submit: Submit) -> None:
    if contact.request and len(contact.commands) < 2 * MAX_IN_FLIGHT:
        contact.commands[submit.number] = submit.payload


def serve(contact: Contact, replica: Replica[Any], code: str | None, now: float) -> None:
    """Answer a peer's request, if it has one. A host gives the `code` to pass on."""
    request, history = contact.request, replica.history
    if not request or contact.key not in replica.members:
        return
    if contact.has is not None and not history.at(contact.has):
        contact.has, contact.awaits_answer = None, True  # It has fallen behind all that is kept.
    is_congested = contact.link.stream.backlog_bytes > MAX_MESSAGE_BYTES
    if not contact.awaits_answer or is_congested or not contact.is_heard(now):
        return
    record = history.at(request.tick)
    if record and record.checksum == request.checksum:
        contact.has, contact.awaits_answer = request.tick, False
        contact.send(Welcome(request.tick))
        if code is not None:
            contact.send(NewCode(code))
    elif now >= contact.next_snapshot_at:
        contact.awaits_answer = False
        contact.next_snapshot_at = now + SNAPSHOT_INTERVAL_SECONDS
        world = record.world if record and request.repair else replica.world
        contact.send(Snapshot(encode(world)))
