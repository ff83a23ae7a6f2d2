"""The role of the peer that seals the ticks."""

from typing import Generic

from netcode.log.replica import Replica
from netcode.model.events import Reason
from netcode.model.rules import AnyEntry, Left, S, Tick
from netcode.protocol.messages import Dismissal, NewCode
from netcode.session.registrar import Registrar
from netcode.session.tick_sealer import Sealer
from netcode.transport.links import Switchboard


class Host(Generic[S]):
    def __init__(
        self, replica: Replica[S], board: Switchboard, opening: list[AnyEntry], now: float
    ) -> None:
        self._replica, self._board = replica, board
        self._sealer = Sealer(replica)
        self._registrar = Registrar(replica, board, now)
        self._registrar.decrees.extend(opening)
        self._seal(now)

    @property
    def deadline_ticks(self) -> int:
        return self._sealer.deadline_ticks

    def seal_until(self, due_tick: int, now: float, *, is_patient: bool) -> None:
        contacts = (self._board.contacts.get(key) for key in self._replica.players)
        self._sealer.adapt([c.link.rtt for c in contacts if c and c.follows(now)])
        self._registrar.listen(now, is_patient=is_patient)
        while self._replica.me and self._sealer.is_ready(due_tick):
            self._seal(now)

    def quit(self, now: float) -> None:
        if me := self._replica.me:
            self._registrar.decrees.append(Left(me.id, "quit"))
            while self._replica.me:
                self._seal(now)

    def remove(self, member_id: int, new_code: str, now: float) -> None:
        member = self._replica.members_by_id.get(member_id)
        if not member or member.key == self._replica.key:
            return
        self._board.change_code(new_code)
        for contact in self._board.open_contacts():
            if contact.key == member.key:
                contact.tell(Dismissal(Reason.REMOVED))
            elif contact.key in self._replica.members:
                contact.tell(NewCode(new_code))
            else:
                self._board.drop(contact)  # It got this far with the old code.
        self._registrar.decrees.append(Left(member.id, "removed"))
        while member.key in self._replica.members:
            self._seal(now)

    def _seal(self, now: float) -> None:
        number = self._replica.world.tick + 1
        self._replica.seal(Tick(number, self._sealer.buttons(number), self._registrar.entries(now)))
