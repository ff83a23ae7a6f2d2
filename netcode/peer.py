"""One machine in a room. It does no I/O: it is handed datagrams and the time, and hands some back.

A peer is first *joining* (session/joining.py), unless it opens the room. Then it has a *session*
(session/session.py), in which it hosts or follows (session/role.py). Either way it keeps a
*replica* (log/replica.py): the sealed log, and the predictions that run ahead of it.
"""

import os
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any, Generic, Self, TypeAlias

from netcode.log.frame import Frame
from netcode.log.outbox import Outbox
from netcode.log.replica import Replica
from netcode.log.time_sync import MAX_DELAY_TICKS, InputDelay
from netcode.model.codec import Address, Datagram
from netcode.model.entries import MAX_COMMAND_BYTES, MAX_PROFILE_BYTES
from netcode.model.events import Ended, Event, Reason
from netcode.model.rules import MAX_SEATS, Rules, S
from netcode.model.world import Roster, World
from netcode.protocol.messages import MAX_CODE_LENGTH, MAX_NOTE_BYTES, MAX_TEXT_LENGTH, Follow
from netcode.session.joining import Joining
from netcode.session.session import Session
from netcode.transport.contact import Contact
from netcode.transport.key_exchange import Identity
from netcode.transport.links import Links


@dataclass(frozen=True, kw_only=True)
class PeerOptions:
    profile: bytes = b""
    """What the rules are told about this member, in its `Joined` entry."""
    secret: bytes | None = None
    """32 bytes that identify this member. The same ones after a restart get its seat back."""
    known_keys: Collection[bytes] = ()
    """The keys of the last room's members. They let a restart in although the code has changed."""
    addresses: Sequence[Address] = ()
    """Where this machine listens, as it sees itself. Other guests try these for a direct path."""
    input_delay: int | None = None
    """In ticks. None follows the link."""
    entropy: Callable[[int], bytes] = os.urandom
    worker: Executor | None = None
    """Runs the slow part of handshakes. Without one, they run on the tick."""


class Peer(Generic[S]):
    """Make one with `host` or `join`. Then `receive` datagrams, and `poll` by `wake_at`."""

    def __init__(self, rules: Rules[S], code: str, options: PeerOptions | None) -> None:
        options = options or PeerOptions()
        _require(1 <= rules.seats <= MAX_SEATS, f"rules have 1 to {MAX_SEATS} seats")
        _check_text(rules.version, "the rules' version")
        _require(len(rules.version) <= MAX_TEXT_LENGTH, "the rules' version is too long")
        profile = _checked_bytes(options.profile, "a profile")
        _require(len(profile) <= MAX_PROFILE_BYTES, "the profile is too long")
        _check_code(code)
        self._rules = rules
        secret = options.secret or options.entropy(32)
        identity = Identity(secret, options.entropy, options.worker)
        self._links = Links(identity, code, options.known_keys)
        addresses, run = tuple(options.addresses[:3]), int.from_bytes(options.entropy(4))
        self._request = Follow(rules.version, profile, addresses, run=run)
        self._delay = InputDelay()
        self.set_input_delay(options.input_delay)
        self._outbox = Outbox(run)
        self._events: list[Event] = []
        self._held: dict[int, int] = {}
        self._phase: Joining[S] | Session[S]
        self._frame: Frame[S] | None = None
        self._now = 0.0
        self._is_paused = False
        self._has_ended = False

    @classmethod
    def host(
        cls, rules: Rules[S], state: S, code: str, now: float, options: PeerOptions | None = None
    ) -> Self:
        """Open a room. The first tick holds this member's `Joined` and `Hosting` entries."""
        peer = cls(rules, code, options)
        room = int.from_bytes(peer._links.identity.entropy(5))
        peer._links.renew_token(room.to_bytes(5))
        peer._start_session(World(room, 0, (0,) * rules.seats, Roster(), state), None, now)
        return peer

    @classmethod
    def join(
        cls,
        rules: Rules[S],
        addresses: Sequence[Address],
        code: str,
        now: float,
        options: PeerOptions | None = None,
    ) -> Self:
        """Try all of `addresses` at once, and join the first room that has this code."""
        peer = cls(rules, code, options)
        peer._phase, peer._now = Joining(rules, peer._links, addresses, peer._request, now), now
        return peer

    @property
    def frame(self) -> Frame[S] | None:
        """The room as of the last tick. None until this peer is in it."""
        return self._frame

    @property
    def wake_at(self) -> float:
        """When the next tick is due."""
        return self._phase.wake_at

    @property
    def has_ended(self) -> bool:
        return self._has_ended

    def hold(self, seat: int, buttons: int) -> None:
        """Set the 16 bits of one of this peer's seats, until they are set again."""
        self._held[seat] = checked_buttons(buttons)

    def send(self, command: bytes) -> bool:
        """Have a command sealed, once and in order. False means that too many are waiting."""
        command = _checked_bytes(command, "a command")
        _require(len(command) <= MAX_COMMAND_BYTES, f"a command has {MAX_COMMAND_BYTES} bytes")
        return self._outbox.add(command)

    def set_input_delay(self, ticks: int | None) -> None:
        _require(0 <= (ticks or 0) <= MAX_DELAY_TICKS, f"input delay is 0 to {MAX_DELAY_TICKS}")
        self._delay.fix(ticks)

    def pause(self, is_paused: bool) -> None:
        """Stop time, whenever this peer is alone in its room."""
        self._is_paused = is_paused

    def invite(self, label: str, addresses: Sequence[Address], name: str) -> None:
        """Invite a friend's `Doorbell` as `name`. `Frame.invitations[label]` says how it goes."""
        self._links.invitations.send(label, addresses, name, self._now)

    def remove(self, member: int, new_code: str) -> None:
        """Put a member out, and change the code. Only the host and `Frame.leader` can."""
        _check_code(new_code)
        if isinstance(self._phase, Session):
            self._phase.remove(member, new_code, self._now)

    def send_note(self, member: int, data: bytes) -> None:
        """To one member's `take_notes`, outside the log. It is lost if the host changes."""
        data = _checked_bytes(data, "a note")
        _require(len(data) <= MAX_NOTE_BYTES, f"a note has at most {MAX_NOTE_BYTES} bytes")
        _require(0 <= member < 2**40, "a note goes to a member's id")
        if isinstance(self._phase, Session):
            self._phase.notes.send(member, data)

    def take_notes(self) -> list[tuple[int, bytes]]:
        """The last 64 that have come since the last call, each after its writer's id."""
        return self._phase.notes.take() if isinstance(self._phase, Session) else []

    def suggest(self, key: bytes, address: Address) -> None:
        """Also try this address for the member with this key, while no direct path leads there."""
        self._links.suggest(key, address)

    def leave(self) -> None:
        """Say goodbye. Keep polling until `has_ended`, which takes a second at most."""
        self._phase.leave(self._now)

    def disconnect(self) -> None:
        """End with no goodbye. The room keeps this member's seat, as it does after a crash."""
        if not self._has_ended:
            self._has_ended = True
            self._events.append(Ended(Reason.QUIT))

    def receive(self, data: bytes, address: Address, now: float) -> None:
        if not self._has_ended:
            for contact, delivery in self._links.receive(data, address, now):
                self._phase.receive(contact, delivery, now)

    def catch_up(self, now: float, pilot: "Pilot") -> None:
        """Call it before the pilot and `poll`. It plays each tick that a late wake-up has missed.

        Without it those ticks repeat the last buttons, and the pilot never sees them.
        """
        while (
            isinstance(session := self._phase, Session)
            and not self._has_ended
            and session.missed_ticks(now, pauses=self._is_paused)
        ):
            pilot(self)
            for tick in session.missed_ticks(now, pauses=self._is_paused)[:1]:  # It may pause.
                session.make_up(tick, self._held, now)
                self._frame = session.frame()

    def poll(self, now: float) -> list[Datagram]:
        """Run a tick if one is due, and return what must be sent."""
        if self._has_ended:
            return []
        self._now = now
        if isinstance(self._phase, Joining) and self._phase.found:
            self._start_session(*self._phase.found, now)
        phase = self._phase
        if now >= phase.wake_at and isinstance(phase, Joining):
            phase.tick(now)
        elif now >= phase.wake_at and isinstance(phase, Session):
            phase.tick(self._held, now, pauses=self._is_paused)
            self._frame = phase.frame()
        if phase.ended:
            self._has_ended = True
            self._events.append(phase.ended)
        return self._links.poll(now)

    def take_events(self) -> list[Event]:
        """What has happened since the last call. Call it after every poll."""
        events = self._events.copy()
        self._events.clear()
        return events

    def _start_session(self, world: World[S], source: Contact | None, now: float) -> None:
        replica = Replica(self._rules, self._links.identity.key, world, self._outbox, self._events)
        self._phase = Session(replica, self._links, self._request, self._delay, source, now)
        self._now = now


Pilot: TypeAlias = Callable[[Peer[Any]], None]
"""Plays for a peer: a driver calls it just before each tick, missed ones included."""


def checked_buttons(buttons: int) -> int:
    _require(0 <= buttons <= 0xFFFF, "buttons are 16 bits")
    return buttons


def _checked_bytes(data: object, what: str) -> bytes:
    """Anything else would go out, and only the host's decoder would object, by ending the link."""
    if not isinstance(data, bytes | bytearray | memoryview):
        raise TypeError(f"{what} must be bytes, not {type(data).__name__}")
    return bytes(data)


def _check_text(text: object, what: str) -> None:
    if not isinstance(text, str):
        raise TypeError(f"{what} must be str, not {type(text).__name__}")


def _check_code(code: str) -> None:
    _check_text(code, "a code")
    _require(len(code) <= MAX_CODE_LENGTH, f"a code has at most {MAX_CODE_LENGTH} characters")


def _require(condition: bool, rule: str) -> None:
    if not condition:
        raise ValueError(rule)
