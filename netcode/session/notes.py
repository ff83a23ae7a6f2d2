"""Notes from one member's program to another's. They pass through the host, and not the log.

They are for what concerns two machines alone, such as opening a path between them.
"""

from collections import deque
from typing import Any
from weakref import WeakKeyDictionary

from netcode.log.replica import Replica
from netcode.protocol.messages import Note
from netcode.session.role import Role
from netcode.transport.contact import Contact
from netcode.transport.links import Links
from netcode.transport.rate_limit import TokenBucket, spend

MAX_WAITING = 64
NOTES_FROM_ONE = (32, 2.0)


class Notes:
    def __init__(self, replica: Replica[Any], links: Links, role: Role) -> None:
        self._replica, self._links, self._role = replica, links, role
        self._waiting: deque[tuple[int, bytes]] = deque(maxlen=MAX_WAITING)
        self._budgets: WeakKeyDictionary[Contact, TokenBucket] = WeakKeyDictionary()

    def send(self, member: int, data: bytes) -> None:
        if self._role.is_host and (me := self._replica.me):
            self._deliver(me.id, member, data)
        elif source := self._role.source:
            source.send(Note(member, data))

    def receive(self, contact: Contact, note: Note, now: float) -> None:
        if contact is self._role.source and contact.is_hosting:
            self._waiting.append((note.member, note.data))
        elif self._role.is_host and (writer := self._replica.members.get(contact.key)):
            budget = self._budgets.setdefault(contact, TokenBucket(*NOTES_FROM_ONE))
            if spend(1, now, budget):
                self._deliver(writer.id, note.member, note.data)

    def take(self) -> list[tuple[int, bytes]]:
        notes = list(self._waiting)
        self._waiting.clear()
        return notes

    def _deliver(self, writer: int, reader: int, data: bytes) -> None:
        if not (member := self._replica.members_by_id.get(reader)):
            return
        if member is self._replica.me:
            self._waiting.append((writer, data))
        elif (contact := self._links.contacts.get(member.key)) and contact.is_open:
            contact.send(Note(writer, data))
