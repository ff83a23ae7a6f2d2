"""The leader's wish to put members out, which only the host can seal."""

from typing import Any

from netcode.log.replica import Replica
from netcode.protocol.messages import Remove
from netcode.session.follower import Follower
from netcode.session.log_server import LogServer
from netcode.session.role import Host, Role
from netcode.transport.contact import Contact


class Removals:
    """A wish stands until its member is gone, and is put to each new host."""

    def __init__(self, replica: Replica[Any], role: Role, server: LogServer) -> None:
        self._replica, self._role, self._server = replica, role, server
        self._codes: dict[bytes, str] = {}
        """The room's next code, by the key of whoever is to go."""
        self._asked: tuple[Follower, bytes] | None = None

    def add(self, member_id: int, new_code: str, now: float) -> None:
        replica, member = self._replica, self._replica.members_by_id.get(member_id)
        if isinstance(state := self._role.state, Host):
            state.sealer.remove(member_id, new_code, now)
        elif member and member is not replica.me and replica.leader is replica.me:
            self._codes[member.key] = new_code

    def receive(self, contact: Contact, request: Remove, now: float) -> None:
        replica, leader = self._replica, self._replica.leader
        if not (self._role.is_host and leader and leader.key == contact.key):
            return
        if replica.members_by_id.get(request.member) is replica.me:
            self._role.hand_over(leader, now)  # Who goes must not learn the new code.
        else:
            self.add(request.member, request.code, now)

    def review(self, now: float) -> None:
        replica, follower = self._replica, self._role.follower
        if not self._codes:
            return
        key, code = next(iter(self._codes.items()))
        if not (member := replica.members.get(key)) or replica.leader is not replica.me:
            del self._codes[key]
        elif self._role.is_host:
            # Only a follower heeds its dismissal, and the last host is not one yet.
            if member.away_since is not None or key in self._server.followers(now):
                self.add(member.id, code, now)
        elif follower and follower.is_welcome and self._asked != (follower, key):
            self._asked = follower, key
            follower.source.send(Remove(member.id, "" if key == follower.source.key else code))
