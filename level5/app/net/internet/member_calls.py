"""When a member calls: to those whom it reaches only through others, and to those it has lost."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace

from level5.app.net.internet.calls import IncomingCalls, OutgoingCall, Post
from level5.app.net.internet.letters import MAX_SOUGHT, Answer, Letter
from level5.app.net.internet.punch import can_meet
from level5.app.net.internet.puncher import Puncher
from netcode import Address, Frame, Peer, encode

MEMBER_WAITS = (1.0, 3.0, 10.0)
"""Before each call to a member with no direct path. After the last it stays carried."""
SEARCH_WAITS = (4.0, 3.0, 10.0, 30.0, 60.0, 120.0)
"""Before each call at the letterbox, once the room or a part of it is lost."""


@dataclass
class _Series:
    """Calls for one purpose, one after another."""

    waits: Sequence[float]
    idle_since: float
    rounds: int = 0
    call: OutgoingCall | None = None

    def is_due(self, now: float) -> bool:
        has_more = not self.call and self.rounds < len(self.waits)
        return has_more and now - self.idle_since >= self.waits[self.rounds]


class MemberCalls:
    def __init__(
        self, puncher: Puncher, incoming: IncomingCalls, addresses: Callable[[], list[Address]]
    ) -> None:
        self._puncher, self._incoming, self._addresses = puncher, incoming, addresses
        self._series: dict[int | None, _Series] = {}
        """By member. The search is under None."""
        self._missing: set[bytes] = set()

    def receive(self, letter: Letter, now: float) -> None:
        for series in self._series.values():
            if series.call and isinstance(letter, Answer):
                series.call.receive(letter, now)

    def poll(self, peer: Peer[Any], frame: Frame[Any], post: Post, now: float) -> None:
        """`post` leads to the letterbox."""
        wanted: list[int | None] = [*_carried_members(frame)]
        wanted += [None] if self._searches(frame) else []
        for whom in self._series.keys() - wanted:
            self._end(whom)
        for whom in wanted:
            waits = SEARCH_WAITS if whom is None else MEMBER_WAITS
            series = self._series.setdefault(whom, _Series(waits, now))
            if series.is_due(now) and whom is None:
                sought = sorted(self._missing)[:MAX_SOUGHT] if frame.is_connected else []
                self._call(series, post, sought, now)
            elif series.is_due(now) and whom is not None:
                self._call(series, partial(send_note, peer, whom), [], now)
            if series.call:
                self._follow(series, series.call, peer, now, is_search=whom is None)

    def _searches(self, frame: Frame[Any]) -> bool:
        """A host looks for those who are away: they may be playing on as another part."""
        members = frame.sealed.roster.members
        away = {member.key for member in members if member.away_since is not None}
        missing = (self._missing - {m.key for m in members}) | away if frame.is_hosting else set()
        if missing - self._missing:
            self._end(None)
        self._missing = missing
        return bool(missing) or not frame.is_connected

    def _call(self, series: _Series, post: Post, sought: Sequence[bytes], now: float) -> None:
        if punch := self._puncher.start(self._addresses(), now):
            self._incoming.ignore(punch.secret)
            series.call = OutgoingCall(
                self._puncher, punch, post, now, round_=series.rounds, sought=sought
            )
            series.rounds += 1

    def _follow(
        self, series: _Series, call: OutgoingCall, peer: Peer[Any], now: float, *, is_search: bool
    ) -> None:
        call.poll(now)
        ours, answer = call.punch.ours, call.answer
        if call.path and answer:
            peer.suggest(answer.key, call.path)
        elif not call.has_failed:
            return
        elif ours and answer and not can_meet(ours, answer.site) and not is_search:
            series.rounds = len(series.waits)
        series.call, series.idle_since = None, now

    def _end(self, whom: int | None) -> None:
        if (series := self._series.pop(whom, None)) and series.call:
            self._puncher.stop(series.call.punch)


def send_note(peer: Peer[Any], member: int, letter: Letter) -> None:
    """A member has the code already, and one who is being removed must not get the next."""
    without_code = replace(letter, code="") if isinstance(letter, Answer) else letter
    peer.send_note(member, encode(without_code))


def _carried_members(frame: Frame[Any]) -> list[int]:
    """Of two guests the newer one calls, and every guest calls the host."""
    if frame.member is None or frame.is_hosting or not frame.is_connected:
        return []
    host = frame.sealed.roster.host
    return [
        path.member
        for path in frame.paths
        if path.route == "relayed"
        if path.member == host or (frame.seats and path.member < frame.member)
    ]
