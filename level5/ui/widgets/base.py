"""What every widget has in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, NamedTuple, Protocol

from level5.ui.input.actions import Action
from level5.ui.input.controls import Controls
from level5.ui.render import font, palette
from level5.ui.render.painter import WIDTH, Painter
from level5.ui.render.palette import Colour
from level5.ui.widgets.hints import Hint

ROW_HEIGHT = 22

STEPS = {Action.LEFT: -1, Action.RIGHT: 1}


class Box(NamedTuple):
    left: int
    bottom: int
    width: int
    height: int = ROW_HEIGHT

    @classmethod
    def centred(cls, bottom: int, width: int, height: int = ROW_HEIGHT) -> "Box":
        return cls((WIDTH - width) // 2, bottom, width, height)

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def top(self) -> int:
        return self.bottom + self.height

    @property
    def middle(self) -> int:
        return self.left + self.width // 2

    def baseline(self, scale: int = 1) -> int:
        """Of a line of text that is centred in the box's height."""
        return self.bottom + (self.height - font.CAP_HEIGHT * scale + 1) // 2

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.bottom <= y < self.top


class Sounds(Protocol):
    def play(
        self, name: str, volume: float = 1.0, pitch: float = 1.0, x: float | None = None
    ) -> None:
        """`x` is where on the canvas it happens."""

    def music(self, name: str | None) -> None: ...


class Clipboard(Protocol):
    def get_clipboard_text(self) -> str: ...

    def set_clipboard_text(self, text: str) -> None: ...


@dataclass(frozen=True)
class Kit:
    """What the window lends to its widgets."""

    audio: Sounds
    controls: Controls
    clipboard: Clipboard


class Look(Enum):
    """Each is a fill, an edge and a colour for text."""

    PLAIN = palette.DUSK, palette.SLATE, palette.WHITE
    HOVERED = palette.SLATE, palette.MIST, palette.WHITE
    FOCUSED = palette.SLATE, palette.YELLOW, palette.YELLOW
    DISABLED = palette.NIGHT, palette.DUSK, palette.SLATE

    def __init__(self, fill: Colour, edge: Colour, ink: Colour) -> None:
        self.fill, self.edge, self.ink = fill, edge, ink


class Widget(ABC):
    """A `caption` stands to the left of the box."""

    click_focuses: ClassVar[bool] = True

    def __init__(self, box: Box, caption: str = "") -> None:
        self.box, self.caption = box, caption
        self.is_shown = self.is_enabled = True
        self.takes_focus = True
        """Without it, only the mouse reaches this widget."""

    @property
    def is_usable(self) -> bool:
        return self.is_shown and self.is_enabled

    @abstractmethod
    def act(self, action: Action, kit: Kit) -> bool:
        """Return whether the action meant something to this widget, which has the focus."""

    @abstractmethod
    def click(self, x: float, y: float, kit: Kit) -> None: ...

    def drag(self, x: float, kit: Kit) -> None:  # noqa: B027
        """The mouse has moved, and is still down from a click on this widget."""

    @abstractmethod
    def hints(self) -> list[Hint]: ...

    @abstractmethod
    def draw(self, paint: Painter, look: Look) -> None: ...

    def draw_frame(self, paint: Painter, look: Look, fill: Colour | None = None) -> None:
        paint.panel(*self.box, fill=fill or look.fill, edge=look.edge)
        if self.caption:
            colour = look.ink if look in (Look.FOCUSED, Look.DISABLED) else palette.SILVER
            paint.text(self.caption, self.box.left - 8, self.box.baseline(), colour, align="right")
