"""Serves the log to other peers. Joining, rejoining, takeover, merging and repair are all this.

The follower's request    Its step here    The answer
Follow(tick, checksum)    asked            Welcome if this peer had that world, or else a Snapshot
                          loading          Slices, behind the snapshot. A newcomer must ask again
LogAck, Submit            streaming        Slices. If it falls behind the history, it is "asked"
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from netcode.log.outbox import MAX_IN_FLIGHT
from netcode.log.replica import Replica
from netcode.model.codec import encode
from netcode.model.entries import Command
from netcode.model.events import Reason
from netcode.model.world import Member, World
from netcode.protocol.messages import (
    MAX_SNAPSHOT_BYTES,
    Dismissal,
    Follow,
    NewCode,
    Snapshot,
    Submit,
    Welcome,
)
from netcode.protocol.packet import Slice
from netcode.transport.contact import HEARING_SECONDS, Contact
from netcode.transport.stream import MAX_MESSAGE_BYTES

SNAPSHOT_INTERVAL_SECONDS = 0.5
SNAPSHOTS_AT_ONCE = 4
SLICES_IN_FLIGHT = 8
SLICES_RESENT = 2
RESEND_SECONDS = 0.08


class _Sent(NamedTuple):
    through: int
    at: float


@dataclass
class _Subscription:
    request: Follow
    asked_at: float
    """When the follower last asked for the log, or for more of it."""
    acknowledged_tick: int
    """The last one that it has, or will have with its snapshot."""
    step: Literal["asked", "loading", "streaming"] = "asked"
    commands: dict[int, bytes] = field(default_factory=dict)
    sent: deque[_Sent] = field(default_factory=deque)
    """When the ticks that it has not acknowledged first went out."""
    resent_at: float = float("-inf")


class LogServer:
    def __init__(self, replica: Replica[Any]) -> None:
        self._replica = replica
        self._subscriptions: dict[Contact, _Subscription] = {}
        self._next_snapshot_at: dict[Contact, float] = {}

    def request_of(self, contact: Contact) -> Follow | None:
        return sub.request if (sub := self._of(contact)) else None

    def acknowledged_tick(self, contact: Contact) -> int | None:
        """The last tick that it has, once the log streams to it."""
        sub = self._of(contact)
        return sub.acknowledged_tick if sub and sub.step == "streaming" else None

    def is_followed_by(self, contact: Contact, now: float) -> bool:
        """A link that has just come back may lead to someone who has found another host."""
        if not (sub := self._of(contact)) or not contact.is_heard(now):
            return False
        return now - sub.asked_at < HEARING_SECONDS or not contact.was_member

    def followers(self, now: float) -> set[bytes]:
        return {c.key for c in self._subscriptions if self.is_followed_by(c, now)}

    def receive_follow(self, contact: Contact, request: Follow, now: float) -> None:
        if request.version == (version := self._replica.rules.version):
            self._subscriptions[contact] = _Subscription(request, now, request.tick)
        else:
            contact.close(now, saying=Dismissal(Reason.OTHER_VERSION, version))

    def receive_ack(self, contact: Contact, tick: int, now: float, *, is_newest: bool) -> None:
        """The newest may go back: a late one from before a repair claims ticks since dropped."""
        if (sub := self._of(contact)) and sub.step == "streaming":
            tick, sub.asked_at = min(tick, self._replica.world.tick), now
            sub.acknowledged_tick = tick if is_newest else max(sub.acknowledged_tick, tick)

    def receive_submit(self, contact: Contact, submit: Submit) -> None:
        if (sub := self._of(contact)) and len(sub.commands) < 2 * MAX_IN_FLIGHT:
            sub.commands[submit.number] = submit.payload

    def answer(self, contact: Contact, code: NewCode | None, now: float) -> None:
        """Answer its request, if one is waiting. A host gives the `code` to pass on."""
        sub, replica = self._of(contact), self._replica
        if not sub or contact.key not in replica.members:
            return
        if sub.step == "loading" and contact.status and contact.link.has_sent_all:
            sub.step = "streaming"
        if sub.step == "streaming" and not replica.history.at(sub.acknowledged_tick):
            sub.step = "asked"
        if sub.step != "asked" or not contact.is_heard(now) or _is_loading(contact):
            return
        sub.sent.clear()
        record = replica.history.at(sub.request.tick)
        if record and record.checksum == sub.request.checksum:
            sub.step, sub.acknowledged_tick = "streaming", sub.request.tick
            contact.send(Welcome(sub.request.tick))
            if code is not None:
                contact.send(code)
        elif self._may_send_snapshot(contact, now):
            world = record.world if record and sub.request.repair else replica.world
            sub.step, sub.acknowledged_tick = "loading", world.tick
            self._next_snapshot_at[contact] = now + SNAPSHOT_INTERVAL_SECONDS
            if dismissal := too_large(world):
                contact.close(now, saying=dismissal)
            else:
                contact.send(Snapshot.of(encode(world)))

    def slices_for(self, contact: Contact, now: float) -> list[Slice]:
        """The newest slice is repeated as it grows. A full one is bulk: it waits to be missed."""
        sub, history = self._of(contact), self._replica.history
        if not sub or sub.step != "streaming" or not contact.is_heard(now):
            return []
        if not history.at(sub.acknowledged_tick):
            return []
        slices = history.slices(sub.acknowledged_tick, SLICES_IN_FLIGHT)
        while sub.sent and sub.sent[0].through <= sub.acknowledged_tick:
            sub.sent.popleft()
        sent_through = sub.sent[-1].through if sub.sent else sub.acknowledged_tick
        rtt, missed = contact.link.rtt, 0
        if sub.sent and now > max(sub.sent[0].at + rtt, sub.resent_at + rtt / 4) + RESEND_SECONDS:
            sub.resent_at, missed = now, SLICES_RESENT
        due = [
            piece
            for number, piece in enumerate(slices)
            if number < missed or piece.buttons.through > sent_through or len(slices) == 1
        ]
        if due and due[-1].buttons.through > sent_through:
            sub.sent.append(_Sent(due[-1].buttons.through, now))
        return due

    def commands_of(self, contact: Contact, member: Member) -> Iterator[Command]:
        return next_commands(member, sub.commands if (sub := self._of(contact)) else {})

    def stop_serving(self, contact: Contact) -> None:
        self._subscriptions.pop(contact, None)

    def prune(self, now: float) -> None:
        self._subscriptions = {c: sub for c, sub in self._subscriptions.items() if c.is_open}
        self._next_snapshot_at = {c: at for c, at in self._next_snapshot_at.items() if c.is_open}
        history = self._replica.history
        ticks = (sub.acknowledged_tick for c, sub in self._subscriptions.items() if c.is_heard(now))
        history.keep_from(min((tick for tick in ticks if history.at(tick)), default=None))

    def _may_send_snapshot(self, contact: Contact, now: float) -> bool:
        under_way = sum(_is_loading(c) and c.is_heard(now) for c in self._subscriptions)
        return now >= self._next_snapshot_at.get(contact, now) and under_way < SNAPSHOTS_AT_ONCE

    def _of(self, contact: Contact) -> _Subscription | None:
        return self._subscriptions.get(contact) if contact.is_open else None


def too_large(world: World[Any]) -> Dismissal | None:
    """What to tell someone who needs a snapshot of this world, if none can be sent."""
    if (size := len(encode(world))) <= MAX_SNAPSHOT_BYTES:
        return None
    detail = f"the state takes {size:,} bytes, and a snapshot at most {MAX_SNAPSHOT_BYTES:,}"
    return Dismissal(Reason.BAD_SNAPSHOT, detail)


def _is_loading(contact: Contact) -> bool:
    return contact.link.backlog_bytes > MAX_MESSAGE_BYTES


def next_commands(member: Member, waiting: dict[int, bytes]) -> Iterator[Command]:
    """Those that can be sealed next, in order. The ones already sealed leave `waiting`."""
    for number in [number for number in waiting if number <= member.commands]:
        del waiting[number]
    number = member.commands + 1
    while number in waiting:
        yield Command(member.id, number, waiting[number])
        number += 1
