"""What one peer remembers of the roster's past, which no snapshot holds. Merges go by it."""

from collections.abc import Container, Mapping, Sequence

from netcode.model.entries import AnyEntry, Left
from netcode.model.world import MAX_MEMBERS, Member

MAX_REMOVED = 64


class RosterMemory:
    def __init__(self) -> None:
        self.member_since: dict[bytes, int] = {}
        self.returned_at: dict[bytes, int] = {}
        """The tick at which each member last came back, if it was ever missing."""
        self.lost: dict[bytes, Member] = {}
        """Those who timed out, oldest first. They may be another part of the room."""
        self.lost_candidates: set[bytes] = set()
        self.removed: list[bytes] = []
        self._away: set[bytes] = set()

    def note_entries(
        self,
        entries: Sequence[AnyEntry],
        before: Mapping[int, Member],
        candidates: Container[bytes],
    ) -> None:
        for entry in entries:
            if not isinstance(entry, Left) or not (member := before.get(entry.member)):
                continue
            if entry.reason == "removed":
                self.removed = [*self.removed, member.key][-MAX_REMOVED:]
            elif entry.reason == "vanished":
                self.lost[member.key] = member
                if member.key in candidates:
                    self.lost_candidates.add(member.key)

    def note_roster(self, members: Mapping[bytes, Member], tick: int) -> None:
        self.member_since = {key: self.member_since.get(key, tick) for key in members}
        away = {key for key, member in members.items() if member.away_since is not None}
        returned = (self._away | self.lost.keys()) & (members.keys() - away)
        kept = {key: at for key, at in self.returned_at.items() if key in members and at <= tick}
        self.returned_at, self._away = kept | dict.fromkeys(returned, tick), away
        self.lost = dict(
            [item for item in self.lost.items() if item[0] not in members][-MAX_MEMBERS:]
        )
        self.lost_candidates &= self.lost.keys()

    def forget(self, key: bytes) -> None:
        self.lost.pop(key, None)
        self.lost_candidates.discard(key)
