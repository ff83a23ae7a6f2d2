"""Where the host picks each tick's entries: who joins, who is away, whose command goes in."""

from collections import deque
from collections.abc import Iterator
from typing import Any

from netcode.log.replica import Replica
from netcode.model.codec import Addresses, encode
from netcode.model.entries import AnyEntry, Away, Back, Command, Joined, Left
from netcode.model.events import Reason
from netcode.model.world import MAX_MEMBERS, SEAT_KEPT_TICKS, Member
from netcode.protocol.messages import MAX_TEXT_LENGTH, Dismissal, Follow
from netcode.session.log_server import LogServer, next_commands, too_large
from netcode.transport.contact import Contact
from netcode.transport.links import Links
from netcode.transport.rate_limit import TokenBucket, spend

AWAY_SECONDS = 1.5
ENTRY_BYTES_PER_TICK = 512
JOINS = (5, 10.0)
COMMAND_BYTES_FROM_ONE = (4096, 2048.0)
COMMAND_BYTES_FROM_ALL = (8192, 8192.0)
COMMAND_OVERHEAD_BYTES = 32


class Registrar:
    def __init__(
        self, replica: Replica[Any], links: Links, server: LogServer, heard_at: float
    ) -> None:
        """Everyone counts as heard at `heard_at`, so that they have time to follow this host."""
        self._own_entries: deque[AnyEntry] = deque()
        """The host's own decisions, which go before anything else."""
        self._replica, self._links, self._server = replica, links, server
        self._heard_at = dict.fromkeys(replica.members, heard_at)
        self._own_commands: dict[int, bytes] = {}
        self._joins = TokenBucket(*JOINS)
        self._all_commands = TokenBucket(*COMMAND_BYTES_FROM_ALL)
        self._commands_of: dict[bytes, TokenBucket] = {}
        replica.outbox.start_over()

    def listen(self, now: float, *, is_in_grace: bool) -> None:
        """Note who still follows. After a freeze all do, since the silence was this host's."""
        heard_at = {}
        for key in self._replica.members:
            contact = self._links.contacts.get(key)
            heard_at[key] = now if is_in_grace else self._heard_at.get(key, now)
            if contact and self._server.request_of(contact):
                heard_at[key] = max(heard_at[key], contact.link.acknowledged_at)
        self._heard_at = heard_at
        self._commands_of = {k: b for k, b in self._commands_of.items() if k in heard_at}
        self._own_commands |= {s.number: s.payload for s in self._replica.outbox.take()}

    def round_trips(self, now: float) -> list[float]:
        contacts = (self._links.contacts.get(key) for key in self._replica.players)
        return [c.link.rtt for c in contacts if c and self._server.is_followed_by(c, now)]

    def add(self, *entries: AnyEntry) -> None:
        self._own_entries.extend(entries)

    def remove(self, member: Member, new_code: str) -> None:
        self._links.change_code(new_code, self._replica.members)
        self._links.renew_token(member.key)
        for contact in self._links.open_contacts():
            if contact.key == member.key:
                contact.send(Dismissal(Reason.REMOVED))
            elif contact.key in self._replica.members:
                contact.send(self._links.announcement())
        self.add(Left(member.id, "removed"))

    def entries(self, now: float) -> tuple[AnyEntry, ...]:
        """What the next tick carries. The rest is proposed again for the tick after."""
        if self._own_entries:
            return tuple(self._own_entries.popleft() for _ in range(min(2, len(self._own_entries))))
        # A newcomer gets a tick alone, so that the state that admits it is the one it meets.
        if joined := self._admit(now):
            return (joined,)
        entries: list[AnyEntry] = []
        room = ENTRY_BYTES_PER_TICK
        for member in self._in_turn():
            for entry in self._proposals(member, now):
                size = len(encode(entry))
                if size > room or (isinstance(entry, Command) and not self._pay(member, size, now)):
                    break
                room -= size
                entries.append(entry)
        return tuple(entries)

    def _in_turn(self) -> list[Member]:
        """Players first, and then each other member in rotation, so that none is starved."""
        players = self._replica.players
        others = [member for key, member in self._replica.members.items() if key not in players]
        start = self._replica.world.tick % len(others) if others else 0
        return [*players.values(), *others[start:], *others[:start]]

    def _admit(self, now: float) -> Joined | None:
        replica = self._replica
        for contact in self._links.contacts.values():
            if contact.was_member or contact.key in replica.members:
                continue
            if not (request := self._server.request_of(contact)):
                continue
            if refusal := self._refusal(request):
                contact.close(now, saying=refusal)
            elif not contact.is_leaving and spend(1, now, self._joins):
                if dismissal := too_large(replica.world):
                    contact.close(now, saying=dismissal)
                    continue
                member, addresses = replica.world.roster.next_id, _addresses(contact, request)
                return Joined(member, contact.key, addresses, request.profile, request.run)
        return None

    def _refusal(self, request: Follow) -> Dismissal | None:
        words = self._replica.rules.refusal(self._replica.world.state, request.profile)
        if words is None and len(self._replica.members) >= MAX_MEMBERS:
            words = f"The room has {MAX_MEMBERS} members."
        if words and len(words) > MAX_TEXT_LENGTH:
            words = words[: MAX_TEXT_LENGTH - 1] + "…"
        return None if words is None else Dismissal(Reason.REFUSED, words)

    def _proposals(self, member: Member, now: float) -> Iterator[AnyEntry]:
        if member.key == self._replica.key:
            run = self._replica.outbox.run
            if (member.away_since, member.run) != (None, run):
                yield Back(member.id, member.addresses, run)
            else:
                yield from next_commands(member, self._own_commands)
            return
        contact = self._links.contacts.get(member.key)
        follows = contact is not None and self._server.is_followed_by(contact, now)
        if contact and follows and (request := self._server.request_of(contact)):
            has_moved = contact.address is not None and member.addresses[:1] != (contact.address,)
            if member.away_since is not None or member.run != request.run or has_moved:
                yield Back(member.id, _addresses(contact, request, member), request.run)
            if member.run == request.run:
                yield from self._server.commands_of(contact, member)
        if contact and contact.is_leaving:
            yield Left(member.id, "quit")
        elif member.away_since is None:
            if now - self._heard_at.get(member.key, now) > AWAY_SECONDS:
                yield Away(member.id)
        elif not follows and self._has_timed_out(member.id, member.away_since):
            yield Left(member.id, "vanished")

    def _has_timed_out(self, member_id: int, away_since: int) -> bool:
        rules, world = self._replica.rules, self._replica.world
        return world.tick - away_since >= SEAT_KEPT_TICKS and not rules.keeps(
            world.state, member_id
        )

    def _pay(self, member: Member, size: int, now: float) -> bool:
        bucket = self._commands_of.setdefault(member.key, TokenBucket(*COMMAND_BYTES_FROM_ONE))
        is_player = member.key in self._replica.players or member.key == self._replica.key
        # Observers share one bucket, so that however many chat, no player's move waits for them.
        buckets = (bucket,) if is_player else (bucket, self._all_commands)
        return spend(size + COMMAND_OVERHEAD_BYTES, now, *buckets)


def _addresses(contact: Contact, request: Follow, member: Member | None = None) -> Addresses:
    """Where the host sees a guest, or where one last did, and then where the guest sees itself."""
    seen = (contact.address,) if contact.address else member.addresses[:1] if member else ()
    return tuple(dict.fromkeys((*seen, *request.addresses)))[:4]
