"""The contract of a game's view: it is shown a match, and draws it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from level5.ui.actions import Action
from level5.ui.audio import Audio
from level5.ui.painter import Painter
from netcode import Cue

S = TypeVar("S")


@dataclass(frozen=True)
class Character:
    """Who sits in a seat. `colour` is 0 to 4: white, yellow, red, green, blue."""

    name: str
    colour: int
    local: bool
    away: bool


@dataclass(frozen=True)
class Scene(Generic[S]):
    """A match, as one frame should show it.

    `previous` is the tick before `predicted`, and `blend` (0 to 1) says how far the frame is from
    that one to this. Frames without a new tick repeat the same objects.
    """

    sealed: S
    previous: S
    predicted: S
    blend: float
    characters: Mapping[int, Character]
    cues: Sequence[Cue]
    """Those that are new since the last frame."""


@dataclass(frozen=True)
class Stage:
    """What the window lends to a view."""

    audio: Audio
    prompt: Callable[[Action], str]
    """The name of the key or button for an action, on the device last used."""
    send: Callable[[object], None]
    """Sends one of the game's commands."""


class GameView(ABC, Generic[S]):
    """One is made for each match."""

    buttons: ClassVar[Mapping[Action, int]] = {}
    """The bits that a seat holds while its player holds each action."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    @property
    def lingers(self) -> bool:
        """Whether it needs a moment more to show how a match ended, before the results come."""
        return False

    @abstractmethod
    def update(self, scene: Scene[S], seconds: float) -> None:
        """Called before each `draw`, with the time since the last call: 0 while paused."""

    @abstractmethod
    def draw(self, paint: Painter) -> None: ...
