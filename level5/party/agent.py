"""The contract of a game's agent: this machine's private part in a match."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import Any, Generic

from msgspec.structs import replace

from level5.party.cpu import S, Sight

MAX_REQUESTS_WAITING = 64


class AgentSight(Sight[S], frozen=True, kw_only=True):
    """What an agent sees, beyond what a CPU player does."""

    member: int
    """Who this machine is in the room. Just after a merge that is -1, which no member is."""
    seats: tuple[int, ...]
    is_cpu: bool = False
    """Whether a CPU plays this member's seats."""
    warn: Callable[[str], None]
    """Tells the player, on whichever screen they are. Any thread may call it."""
    disk: Executor | None = None
    """Writes files, which a tick must not wait for. Without a window there is none: write none."""
    requests: Sequence[Any] = ()
    """What the view has told the agent since the last tick, in order."""


class Agent(ABC, Generic[S]):
    """Keeps a machine's secrets and does its chores, beside the rules, whether or not it draws."""

    report: Any = None
    """For the view, which reads it from another thread: replace it, and never change it."""

    @abstractmethod
    def act(self, sight: AgentSight[S]) -> Sequence[Any]:
        """Return this member's commands. Called once a tick, and with the match's last state."""


class AgentHandle(Generic[S]):
    """All that a view gets of an agent. Only immutable values pass, so neither thread waits."""

    def __init__(self, agent: Agent[S] | None) -> None:
        self._agent = agent
        self._requests: deque[object] = deque(maxlen=MAX_REQUESTS_WAITING)

    @property
    def report(self) -> Any:
        """The agent's latest. It may be a tick older or newer than the scene."""
        return self._agent.report if self._agent else None

    def tell(self, request: object) -> None:
        """The agent finds it in `requests` on its next tick."""
        self._requests.append(request)


def run_agent(handle: AgentHandle[S], sight: AgentSight[S]) -> Sequence[Any]:
    """One tick, on the rules' thread. It is no method, because a view must not call it."""
    requests = [handle._requests.popleft() for _ in range(len(handle._requests))]
    return handle._agent.act(replace(sight, requests=requests)) if handle._agent else ()
