"""What a machine does for its member: it moves a CPU that has no seat, and saves finished games."""

from collections.abc import Callable, Sequence
from datetime import datetime

from level5.party import Agent, AgentSight, Resender
from minigames.othello.cpu.player import Mover
from minigames.othello.records import archive
from minigames.othello.rules.commands import Place
from minigames.othello.rules.state import Outcome, State


class OthelloAgent(Agent[State]):
    def __init__(self) -> None:
        self._mover: Mover | None = None
        self._outcomes: tuple[Outcome, ...] = ()
        self._resender = Resender()

    def act(self, sight: AgentSight[State]) -> Sequence[Place]:
        state = sight.sealed
        if sight.disk and state.outcomes != self._outcomes:
            for outcome in state.outcomes:
                if outcome not in self._outcomes and _took_part(state, sight.member, outcome):
                    sight.disk.submit(_save, outcome, sight.warn)
            self._outcomes = state.outcomes
        # A member that is a CPU moves for such an opponent itself.
        return self._resender.due(None if sight.is_cpu else self._move_for_cpu(sight))

    def _move_for_cpu(self, sight: AgentSight[State]) -> Place | None:
        """A CPU without a seat runs on its opponent's machine. No member has two such opponents."""
        state = sight.sealed
        self._mover = self._mover or Mover(state.seed)
        for table in state.tables:
            if table.has_player(sight.member) and table.to_move is not None:
                player = table.players[table.to_move]
                if player.level and player.owner is None:
                    return self._mover.poll(state, table, player.level, sight.thinker)
        return None


def _took_part(state: State, member: int, outcome: Outcome) -> bool:
    """As a player or as an observer, in a game that had a move."""
    guest = state.guest(member)
    table = state.table(guest.table) if guest else None
    has_played = any(player.owner == member for player in outcome.players)
    return bool(outcome.moves and (has_played or (table and table.outcome == outcome)))


def _save(outcome: Outcome, warn: Callable[[str], None]) -> None:
    try:
        archive.save(outcome, datetime.now())
    except OSError as error:
        reason = f"{archive.folder()}: {error.strerror}"
        warn(f"The game cannot be saved in {reason}. Copy it to keep it.")
