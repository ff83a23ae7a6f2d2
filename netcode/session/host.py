"""The role of the peer that seals the ticks."""

from typing import Generic

from netcode.log.replica import Replica
from netcode.model.events import Reason
from netcode.model.rules import AnyEntry, Left, S, Tick
from netcode.protocol.messages import Dismissal, NewCode
from netcode.session.registrar import Registrar
from netcode.session.tick_sealer import TickSealer
from netcode.transport.links import Links


class Host(Generic[S]):
    def __init__(
        self, replica: Replica[S], links: Links, opening: list[AnyEntry], now: float
    ) -> None:
        self._replica, self._links = replica, links
        self._sealer = TickSealer(replica)
        self._registrar = Registrar(replica, links, now)
        self._registrar.own_entries.extend(opening)
        self._seal(now)

    @property
    def deadline_ticks(self) -> int:
        return self._sealer.deadline_ticks

    def seal_until(self, due_tick: int, now: float, *, is_in_grace: bool) -> None:
        contacts = (self._links.contacts.get(key) for key in self._replica.players)
        self._sealer.adapt([c.link.rtt for c in contacts if c and c.follows(now)])
        self._registrar.listen(now, is_in_grace=is_in_grace)
        while self._replica.me and self._sealer.is_ready(due_tick):
            self._seal(now)

    def quit(self, now: float) -> None:
        if me := self._replica.me:
            self._registrar.own_entries.append(Left(me.id, "quit"))
            while self._replica.me:
                self._seal(now)

    def remove(self, member_id: int, new_code: str, now: float) -> None:
        member = self._replica.members_by_id.get(member_id)
        if not member or member.key == self._replica.key:
            return
        self._links.change_code(new_code)
        for contact in self._links.open_contacts():
            if contact.key == member.key:
                contact.send(Dismissal(Reason.REMOVED))
            elif contact.key in self._replica.members:
                contact.send(NewCode(new_code))
            else:
                self._links.drop(contact)  # It got this far with the old code.
        self._registrar.own_entries.append(Left(member.id, "removed"))
        while member.key in self._replica.members:
            self._seal(now)

    def _seal(self, now: float) -> None:
        number = self._replica.world.tick + 1
        self._replica.seal(Tick(number, self._sealer.buttons(number), self._registrar.entries(now)))
