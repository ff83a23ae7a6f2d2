"""A member with no window, which prints what happens as one JSON object a line."""

import math
import time
from collections.abc import Iterator

from level5.app.cli.internet import GatewayPrinter
from level5.app.cli.lines import POLL_SECONDS, Line, print_line, warn
from level5.app.problems import Problem, is_room_full
from level5.app.reports import write_desync_report
from level5.app.session.room_session import RoomSession
from level5.party.room import Room
from netcode import Admitted, Desync, Ended, Reason, Sealed, Stranded, World, checksum, clock

CHECKSUM_TICKS = 60


def run_headless(session: RoomSession, seconds: float | None) -> None:
    """Until the time is up, the room ends, or the program is interrupted."""
    printer = _EventPrinter(session)
    leaves_at = clock() + (math.inf if seconds is None else seconds)
    try:
        # Someone who is not in yet stays for the answer, which says why not.
        while not printer.ended and (clock() < leaves_at or not session.frame):
            time.sleep(POLL_SECONDS)
            printer.print_events()
    except KeyboardInterrupt:
        pass
    finally:
        session.close(keeps_seat=not printer.ended and clock() < leaves_at)
    printer.print_events()
    if frame := session.frame:
        counts = ("ticks", "stalled_ticks", "rollbacks", "desyncs")
        print_line({"event": "summary"} | {name: getattr(frame.stats, name) for name in counts})
    if (ended := printer.ended) and ended.reason not in (Reason.QUIT, Reason.CLOSED):
        advice = " Add --observe to watch." if is_room_full(ended) else ""
        raise Problem(session.explain(ended) + advice)


class _EventPrinter:
    def __init__(self, session: RoomSession) -> None:
        self.ended: Ended | None = None
        self._session = session
        self._host: tuple[int, int] | None = None
        self._match: tuple[int, int] | None = None
        self._last_outcome: int | None = None
        self._last_warning = ""
        self._gateway = GatewayPrinter(session.gateway) if session.gateway else None

    def print_events(self) -> None:
        for event in self._session.take_events():
            match event:
                case Admitted(member, world):
                    seat = next(iter(world.state.seats_of(member)), None)
                    print_line({"event": "joined", "seat": seat})
                case Sealed(world):
                    for line in self._changes(world):
                        print_line(line)
                case Desync(difference):
                    path = write_desync_report(event)
                    report = f" Report: {path}" if path else ""
                    warn(f"repaired a desync at {difference}.{report}")
                case Stranded():
                    warn("no path leads to the other players. Still trying.")
                case Ended():
                    self.ended = event
        if self._gateway:
            self._gateway.print_events()
        for warning in self._session.take_warnings():
            if warning != self._last_warning:  # Its cause may recur on every tick.
                warn(warning)
            self._last_warning = warning

    def _changes(self, world: World[Room]) -> Iterator[Line]:
        room, roster = world.state, world.roster
        before, self._host = self._host, (roster.host, roster.epoch)
        if before not in (None, self._host) and (host := room.person(roster.host)):
            yield {"event": "host", "name": host.name, "epoch": roster.epoch}
        if (match := room.running) and self._match != match.identity:
            self._match = match.identity
            yield {"event": "match", "game": match.game, "tick": match.started_at}
        known, self._last_outcome = (
            self._last_outcome,
            room.outcomes[-1].number if room.outcomes else 0,
        )
        for outcome in room.outcomes:
            if known is not None and outcome.number > known:
                result = {"game": outcome.game, "tick": outcome.tick, "ranking": outcome.ranking}
                yield {"event": "result", **result}
        if world.tick % CHECKSUM_TICKS == 0:
            yield {"event": "checksum", "tick": world.tick, "value": f"{checksum(world):08x}"}
