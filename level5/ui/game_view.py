"""The contract of a game's view: it is shown a match, and draws it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import Any, ClassVar, Generic, TypeVar

from level5.party import AgentHandle
from level5.party.room import Line
from level5.ui.input.actions import Action
from level5.ui.input.controls import Device
from level5.ui.render.painter import Painter
from level5.ui.widgets import Kit, Layer
from level5.ui.widgets.notices import Notices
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
    member: int = 0
    """Who this machine is in the room."""
    drivers: Mapping[Device, int] = field(default_factory=dict)
    """The seat of each device here. A local seat may have none: then players pass one around."""
    chat: Sequence[Line] = ()
    """The room's, without those who are muted."""
    muted: Collection[int] = ()
    """The members whose words this player does not want to see."""
    is_calm: bool = False
    """The player wants no shake, and as little flashing as the game can do with."""
    is_colour_blind: bool = False
    """The painter swaps the palette by itself. A view may add contrast."""
    leads: bool = False
    """Whether this machine leads the room, and so may call `Stage.end_match`."""


@dataclass(frozen=True, kw_only=True)
class Stage:
    """What the window lends to a view."""

    kit: Kit
    notices: Notices
    send: Callable[[object], None]
    """Sends one of the game's commands."""
    say: Callable[[str], None]
    """Says a line in the room's chat."""
    open: Callable[[Layer], None]
    """Opens a dialog over the match. Like the menu, it pauses a match with nobody else in it."""
    thinker: Executor
    """Runs long work in another process."""
    bests: Mapping[str, int]
    """The player's personal bests in this game, from before this match."""
    is_online: bool
    agent: AgentHandle[Any]
    """The way to this machine's `Game.agent`, which runs on another thread."""
    is_cpu: bool = False
    """Whether a CPU plays this machine's seats. The view then only shows."""
    end_match: Callable[[], None] = lambda: None
    """Takes everyone back to the lobby, if this machine leads the room."""

    def played_seats(self, scene: Scene[S]) -> tuple[int, ...]:
        """The seats that people play at this machine."""
        return () if self.is_cpu else tuple(n for n, who in scene.characters.items() if who.local)


@dataclass(frozen=True)
class Trophy:
    """A beaten opponent, for the gallery. `options` start a match against that very opponent.

    They are stored, so every later version of the game must take them. `hat` names the one that it
    wins, if any: a sprite `hat_<name>`.
    """

    name: str
    options: Mapping[str, str]
    hat: str = ""
    note: str = ""


@dataclass(frozen=True)
class Highlight:
    """A moment to play again: where on the canvas it happened, and a few words on it.

    The replay begins `wait_ticks` later and takes 3.6 s, while the match runs on unseen. `ending`
    adds a last shot at full speed: its first and last tick, counted from the moment.
    """

    x: float
    y: float
    caption: str = ""
    wait_ticks: int = 30
    ending: tuple[int, int] | None = None


class GameView(ABC, Generic[S]):
    """One is made for each match."""

    buttons: ClassVar[Mapping[Action, int]] = {}
    """The bits that a seat holds while its player holds each action."""
    runs_ahead: ClassVar[bool] = False
    """Whether `Scene.predicted` may be a tick further on, with the buttons held right now. A key
    then shows a tick sooner, and `Game.step` also runs on the window's thread."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.page: Layer | None = None
        """Gets presses, text, the mouse and dropped files before the room does, and its `hints`
        fill the bar along the bottom. The view updates and draws it, and may swap it."""
        self.shows_chat = False
        """Whether the view has a chat of its own now. If not, the room lays its own over it."""
        self.shows_footer = False
        """Whether the view writes along the bottom now. If so, the room's own hints wait."""
        self.acting: Collection[int] = ()
        """The local seats whose turn it is. Prompts name the keys of one of them."""

    @property
    def lingers(self) -> bool:
        """Whether it needs a moment more to show how a match ended, before the results come."""
        return False

    def hold(self, seat: int, actions: Collection[Action]) -> int:
        """The 16 bits of a local seat whose devices hold these actions. Asked on every frame."""
        return reduce(or_, (self.buttons.get(action, 0) for action in actions), 0)

    @staticmethod
    def highlight(state: S, cues: Sequence[Cue], names: Sequence[str]) -> Highlight | None:
        """Whether these cues call for a replay. Go by one that waits for the seal."""
        return None

    def draw_replay(self, paint: Painter) -> None:
        """A replay has a view of its own, which is drawn zoomed: leave out any HUD."""
        self.draw(paint)

    @staticmethod
    def trophy(state: S) -> Trophy | None:
        """Asked of every sealed state. Each unbroken run of states that give one is one win."""
        return None

    @staticmethod
    def draw_trophy(
        paint: Painter, options: Mapping[str, str], x: float, y: float, is_chosen: bool
    ) -> None:
        """The portrait for a trophy's options: up to 130 by 100, standing on (x, y)."""

    @abstractmethod
    def update(self, scene: Scene[S], seconds: float) -> None:
        """Called before each `draw`, with the time since the last call: 0 while paused."""

    @abstractmethod
    def draw(self, paint: Painter) -> None: ...
