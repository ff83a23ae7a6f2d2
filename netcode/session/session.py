"""A peer's life inside a room: what it does with each packet, and on each tick."""

from collections.abc import Mapping
from copy import copy
from typing import Generic

from netcode.log.frame import Frame
from netcode.log.replica import Replica
from netcode.log.time_sync import Clock, InputDelay
from netcode.log.timeline import WINDOW_TICKS
from netcode.model.codec import MalformedError
from netcode.model.events import Ended, Reason
from netcode.model.rules import TICKS_PER_SECOND, S
from netcode.protocol import messages, packet
from netcode.session.follower import Follower
from netcode.session.log_server import LogServer
from netcode.session.mesh import Mesh
from netcode.session.notes import Notes
from netcode.session.removals import Removals
from netcode.session.role import Host, Role
from netcode.session.tick_sealer import DEADLINE_TICKS
from netcode.transport.contact import HEARING_SECONDS, Contact
from netcode.transport.link import Delivery
from netcode.transport.links import Links

FREEZE_SECONDS = 0.4
FREEZE_GRACE_SECONDS = 1.5
LOST_SECONDS = 75.0
LEAVE_SECONDS = 1.0


class Session(Generic[S]):
    def __init__(
        self,
        replica: Replica[S],
        links: Links,
        request: messages.Follow,
        delay: InputDelay,
        source: Contact | None,
        now: float,
    ) -> None:
        self._replica = replica
        self.ended: Ended | None = None
        self.wake_at = now
        self._links, self._delay = links, delay
        self._clock = Clock(replica.world.tick, now)
        self._server = LogServer(replica)
        self._role = Role(replica, links, self._server, self._clock, request)
        self._role.start(source, now)
        self._mesh = Mesh(replica, links, self._server, self._role)
        self._removals = Removals(replica, self._role, self._server)
        self.notes = Notes(replica, links, self._role)
        self._deadline_ticks = DEADLINE_TICKS
        self._ticked_at = self._grace_until = now
        self._last_tick = replica.world.tick
        self._leaves_by: float | None = None
        self._said_bye = False

    def leave(self, now: float) -> None:
        self._leaves_by = self._leaves_by or now + LEAVE_SECONDS

    def remove(self, member: int, new_code: str, now: float) -> None:
        self._removals.add(member, new_code, now)

    def receive(self, contact: Contact, delivery: Delivery, now: float) -> None:
        for message in delivery.messages:
            if contact.is_open:
                self._read_message(contact, message, now)
        for section in delivery.sections if contact.is_open else ():
            self._read_section(contact, section, delivery, now)

    def tick(self, held: Mapping[int, int], now: float, *, pauses: bool) -> None:
        replica, role = self._replica, self._role
        self._adjust_clock(now, pauses=pauses)
        is_in_grace = now < self._grace_until
        if role.follower:
            is_relaxed = not replica.own_seats and not role.is_orphan
            role.follower.advance(smoothly=is_relaxed)
        role.review(now, may_take_over=not is_in_grace and self._leaves_by is None)
        self._removals.review(now)
        due_tick = self._last_tick = self._clock.tick(now)
        self._record(held, due_tick, now)
        if isinstance(state := role.state, Host):
            state.sealer.seal_until(due_tick, now, is_in_grace=is_in_grace)
            self._deadline_ticks = state.sealer.deadline_ticks
        elif role.follower:
            role.follower.submit()
        replica.predict(due_tick)
        self._consider_ending(now)
        self._clock.steer()
        self.wake_at = self._clock.time_of(max(due_tick, self._clock.tick(now)) + 1)
        self.wake_at = min(self.wake_at, now + 2 / TICKS_PER_SECOND)
        position = max(0, round(self._clock.position(now) * packet.CLOCK_STEPS_PER_TICK))
        clock = packet.HostClock(position, self._deadline_ticks)
        self._mesh.send(clock, now, is_in_grace=is_in_grace)

    def missed_ticks(self, now: float, *, pauses: bool) -> range:
        """Those before the due one that have not been run, unless time stood still for them."""
        if now - self._ticked_at > HEARING_SECONDS or self._stands_still(pauses=pauses):
            return range(0)
        due_tick = self._clock.tick(now)
        return range(max(self._last_tick + 1, due_tick - WINDOW_TICKS), due_tick)

    def make_up(self, tick: int, held: Mapping[int, int], now: float) -> None:
        """Play a missed tick. The due one, which follows at once, sends what comes of it."""
        self._last_tick, self.wake_at = tick, self._clock.time_of(tick + 1)
        self._replica.record_own_buttons(held, tick, self._delay.ticks)
        if isinstance(state := self._role.state, Host):
            is_in_grace = now < self._grace_until or now - self._ticked_at > FREEZE_SECONDS
            state.sealer.seal_until(tick, now, is_in_grace=is_in_grace)
        self._replica.predict(tick)

    def frame(self) -> Frame[S]:
        replica, timeline, me = self._replica, self._replica.timeline, self._replica.me
        return Frame(
            sealed=replica.world,
            previous=timeline.previous,
            predicted=timeline.predicted,
            predicted_tick=timeline.predicted_tick,
            time=self.wake_at - 1 / TICKS_PER_SECOND,
            member=me.id if me else None,
            seats=replica.own_seats,
            delay_ticks=self._delay.ticks,
            rollback_depth=replica.rollback_depth,
            is_hosting=self._role.is_host,
            is_connected=self._role.is_connected,
            code=self._links.code,
            paths=self._mesh.paths,
            invitations=self._links.invitations.states(),
            stats=copy(replica.stats),
            leader=replica.leader.id if replica.leader else None,
            token=self._links.token,
            buttons=timeline.predicted_buttons or replica.world.buttons,
        )

    def _adjust_clock(self, now: float, *, pauses: bool) -> None:
        gap, last_tick = now - self._ticked_at, self._clock.tick(self._ticked_at)
        self._ticked_at = now
        if gap > FREEZE_SECONDS:
            self._grace_until = now + FREEZE_GRACE_SECONDS
        if not self._role.is_host:
            return
        if self._stands_still(pauses=pauses):
            self._clock.set(self._replica.world.tick, now)
        elif gap > HEARING_SECONDS:
            # The room has not played through this gap, or else has done so under another host.
            self._clock.set(last_tick + 1, now)

    def _stands_still(self, *, pauses: bool) -> bool:
        return pauses and len(self._replica.members) == 1 and not self._links.contacts

    def _record(self, held: Mapping[int, int], due_tick: int, now: float) -> None:
        replica, source = self._replica, self._role.source
        if replica.own_seats and self._delay.is_due(now):
            host_rtt = source.link.rtt if source else 0.0
            round_trips = self._mesh.round_trips(now)
            self._delay.reconsider(round_trips, host_rtt, self._deadline_ticks, now)
        replica.record_own_buttons(held, due_tick, self._delay.ticks)

    def _consider_ending(self, now: float) -> None:
        replica, role = self._replica, self._role
        if self._leaves_by is not None:
            self._continue_leaving(self._leaves_by, now)
        elif role.is_orphan and not replica.host and not replica.candidates:
            self.ended = Ended(Reason.CLOSED)
        elif now - role.heard_host_at > LOST_SECONDS and now > self._grace_until:
            self.ended = Ended(Reason.LOST)

    def _continue_leaving(self, deadline: float, now: float) -> None:
        if not self._said_bye and (self._replica.outbox.is_empty or now > deadline - 0.4):
            self._said_bye = True
            if isinstance(state := self._role.state, Host):
                state.sealer.quit(now)
            elif source := self._role.source:
                source.send(messages.Bye())
        if now > deadline or (self._said_bye and self._mesh.has_delivered(now)):
            self.ended = Ended(Reason.QUIT)

    def _read_message(self, contact: Contact, message: messages.Message, now: float) -> None:
        follower = self._role.follower_of(contact)
        match message:
            case messages.Status():
                self._role.note_status(contact, message, now)
            case messages.Claim() | messages.StepDown():
                self._role.note_challenge(contact, message, now)
            case messages.Follow():
                self._server.receive_follow(contact, message, now)
            case messages.Submit():
                self._server.receive_submit(contact, message)
            case messages.Remove():
                self._removals.receive(contact, message, now)
            case messages.Note():
                self.notes.receive(contact, message, now)
            case messages.Bye():
                contact.note_bye()
            case messages.Welcome() if follower:
                follower.welcome(message)
            case messages.NewCode() if follower and contact.is_hosting:
                self._links.change_code(message.code, self._replica.members)
                self._links.adopt_token(message.token)
            case messages.Dismissal() if follower and contact.is_hosting:
                self.ended = Ended(message.reason, message.detail)
            case messages.Snapshot() if follower:
                self._restore(follower, message)

    def _restore(self, follower: Follower, snapshot: messages.Snapshot) -> None:
        try:
            follower.restore(snapshot)
        except MalformedError as error:
            self.ended = Ended(Reason.BAD_SNAPSHOT, str(error))
        for contact in self._links.contacts.values():
            contact.note_new_roster()

    def _read_section(
        self, contact: Contact, section: packet.Section, delivery: Delivery, now: float
    ) -> None:
        follower, rtt = self._role.follower_of(contact), delivery.rtt
        match section:
            case packet.Buttons() if delivery.has_newest_buttons:
                self._replica.receive_buttons(contact.key, section)
            case packet.Relay(tracks) if follower and delivery.has_newest_buttons:
                for member_id, buttons in tracks:
                    if member := self._replica.members_by_id.get(member_id):
                        self._replica.receive_buttons(member.key, buttons, is_relayed=True)
            case packet.LogAck(tick):
                self._server.receive_ack(contact, tick, now, is_newest=delivery.is_newest)
            case packet.Slice() if follower:
                follower.receive(section)
            case packet.HostClock(clock, deadline_ticks) if follower and rtt is not None:
                self._deadline_ticks = deadline_ticks
                self._clock.observe(clock / packet.CLOCK_STEPS_PER_TICK, rtt, now)
