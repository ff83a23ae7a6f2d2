"""What plays on a peer's own thread: the CPU players, and the game's agent."""

from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from secrets import token_bytes
from typing import Any

from msgspec.structs import astuple

from level5.party.agent import AgentHandle, AgentSight, run_agent
from level5.party.commands import Play, SetReady
from level5.party.cpu import AT_ONCE, Cpu, Sight
from level5.party.game import Game
from level5.party.room import Match, Room
from netcode import MAX_COMMAND_BYTES, Frame, Peer, encode

READY_AGAIN_TICKS = 30
MAX_WARNINGS_WAITING = 64
TOO_LONG = f"A command was not sent: it is too long. The room takes {MAX_COMMAND_BYTES} bytes."
TOO_MANY = "A command was not sent: too many are still waiting for the room."


class Autopilot:
    """Plays the seats of CPUs and of those who are away. With `plays`, the member's own too.

    Other threads may use `agent` and `take_warnings`.
    """

    def __init__(
        self,
        games: Mapping[str, Game[Any]],
        *,
        plays: bool,
        thinker: Executor = AT_ONCE,
        entropy: Callable[[int], bytes] = token_bytes,
        disk: Executor | None = None,
    ) -> None:
        self._games, self._plays, self._thinker = games, plays, thinker
        self._entropy, self._disk = entropy, disk
        self._cpus: dict[tuple[int, int], Cpu[Any]] = {}
        self._agents: dict[tuple[int, int], AgentHandle[Any]] = {}
        self._warnings: deque[str] = deque(maxlen=MAX_WARNINGS_WAITING)
        self._ticks: tuple[int, int] | None = None
        self._ticks_in_lobby = 0

    def __call__(self, peer: Peer[Room]) -> None:
        if not (frame := peer.frame) or self._ticks == (frame.sealed.tick, frame.predicted_tick):
            return  # Time stands still, and what was resent would only fill the outbox.
        self._ticks = frame.sealed.tick, frame.predicted_tick
        if frame.predicted.pause:
            return
        match = frame.sealed.state.running
        cpus = self._cast(frame, match) if match else {}
        for _, seat in self._cpus.keys() - cpus.keys():
            peer.hold(seat, 0)
        self._cpus = cpus
        self._run_agent(peer, frame)
        if match:
            self._ticks_in_lobby = 0
            self._play(peer, frame, match)
        elif self._plays:
            self._get_ready(peer, frame)

    def send(self, peer: Peer[Room], command: bytes) -> None:
        """Every command of this machine goes this way, so that none is lost without a word."""
        if len(command) > MAX_COMMAND_BYTES:
            self._warnings.append(TOO_LONG)
        elif not peer.send(command):
            self._warnings.append(TOO_MANY)

    def agent(self, match: Match) -> AgentHandle[Any]:
        """The window may see a match first. Whichever thread does, both get the same agent."""
        return self._agents.get(match.identity) or self._agents.setdefault(
            match.identity, AgentHandle(self._games[match.game].agent())
        )

    def take_warnings(self) -> list[str]:
        """For the player, since the last call, and each only once."""
        return [*dict.fromkeys(self._warnings.popleft() for _ in range(len(self._warnings)))]

    def _cast(self, frame: Frame[Room], match: Match) -> dict[tuple[int, int], Cpu[Any]]:
        room, game = frame.sealed.state, self._games[match.game]
        own = room.seats_of(frame.member)
        return {
            (match.number, seat): self._cpus.get((match.number, seat))
            or game.cpu(seat, room.seed + seat)
            for seat in frame.seats
            if (self._plays if seat in own else game.cpu_holds_seats or seat in room.cpu_seats)
        }

    def _play(self, peer: Peer[Room], frame: Frame[Room], match: Match) -> None:
        sight, own = self._sight(frame, match), frame.sealed.state.seats_of(frame.member)
        for (_, seat), cpu in self._cpus.items():
            move = cpu.act(sight)
            peer.hold(seat, move.buttons)
            speaks_for = None if seat in own else seat
            for command in move.commands:
                self.send(peer, encode(Play(match.number, encode(command), speaks_for)))

    def _run_agent(self, peer: Peer[Room], frame: Frame[Room]) -> None:
        room = frame.sealed.state
        if (match := room.match) and (room.running or match.identity in self._agents):
            sight = AgentSight(
                *astuple(self._sight(frame, match)),
                member=-1 if frame.member is None else frame.member,
                seats=room.seats_of(frame.member),
                is_cpu=self._plays,
                warn=self._warnings.append,
                disk=self._disk,
            )
            for command in run_agent(self.agent(match), sight):
                self.send(peer, encode(Play(match.number, encode(command))))
        for identity in self._agents.copy():  # The window may be adding one.
            if not room.running or identity != room.running.identity:
                del self._agents[identity]

    def _sight(self, frame: Frame[Room], match: Match) -> Sight[Any]:
        ahead = frame.predicted.match
        predicted = ahead if ahead and ahead.number == match.number else match
        return Sight(predicted.state, match.state, frame.delay_ticks, self._thinker, self._entropy)

    def _get_ready(self, peer: Peer[Room], frame: Frame[Room]) -> None:
        room = frame.sealed.state
        if self._ticks_in_lobby % READY_AGAIN_TICKS == 0 and frame.is_connected:
            for seat in room.seats_of(frame.member):
                if not room.taken[seat].is_ready:
                    self.send(peer, encode(SetReady(seat, True)))
        self._ticks_in_lobby += 1
