"""A game's modes, side by side: as cards in Practice, and as a strip in the lobby."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence

from level5.party import GameMode
from level5.ui.input.actions import Action
from level5.ui.render import font, palette
from level5.ui.render.painter import Painter
from level5.ui.render.palette import Colour
from level5.ui.widgets import STEPS, Box, Kit, Look, Widget
from level5.ui.widgets.hints import Hint, hint

_GAP = 2
_FRAMES_PER_SECOND = 2
_DIMMED = 0.55


class ModePicker(Widget):
    """The modes share its box evenly. The chosen one is lit, and its picture moves."""

    # After a click on a mode, Enter must still mean "ready" or "play".
    click_focuses = False

    def __init__(
        self,
        box: Box,
        modes: Sequence[GameMode],
        read: Callable[[], GameMode | None],
        write: Callable[[GameMode], object],
    ) -> None:
        super().__init__(box)
        self.modes = modes
        self._read, self._write = read, write

    @property
    def note(self) -> str:
        mode = self._read()
        return f"{mode.label}: {mode.note}" if mode else ""

    def act(self, action: Action, kit: Kit) -> bool:
        step, chosen = (STEPS | {Action.CONFIRM: 1}).get(action), self._read()
        if step and chosen in self.modes:
            self._choose(self.modes[(self.modes.index(chosen) + step) % len(self.modes)], kit)
        return bool(step)

    def click(self, x: float, y: float, kit: Kit) -> None:
        self._choose(self.modes[int((x - self.box.left) * len(self.modes) / self.box.width)], kit)

    def hints(self) -> list[Hint]:
        return [hint("Mode", Action.LEFT, Action.RIGHT)]

    def draw(self, paint: Painter, look: Look) -> None:
        pitch = (self.box.width + _GAP) // len(self.modes)
        for index, mode in enumerate(self.modes):
            box = self.box._replace(left=self.box.left + index * pitch, width=pitch - _GAP)
            if is_chosen := mode == self._read():
                edge = palette.YELLOW if look is Look.FOCUSED else palette.WHITE
                paint.panel(*box, fill=palette.DUSK, edge=edge)
            else:
                paint.panel(*box, edge=palette.MIST if look is Look.HOVERED else palette.SLATE)
            self.draw_mode(paint, box, mode, is_chosen=is_chosen)

    @abstractmethod
    def draw_mode(self, paint: Painter, box: Box, mode: GameMode, *, is_chosen: bool) -> None: ...

    def _choose(self, mode: GameMode, kit: Kit) -> None:
        if mode != self._read():
            kit.audio.play("move")
            self._write(mode)


class ModeCards(ModePicker):
    """Each has its picture, its name and the player's best."""

    bests: Mapping[str, int] = {}

    def draw_mode(self, paint: Painter, box: Box, mode: GameMode, *, is_chosen: bool) -> None:
        _draw_picture(paint, mode, box.middle, box.top - 26, 1, is_chosen=is_chosen)
        label = font.truncate(mode.label, box.width - 6)
        paint.text(label, box.middle, box.bottom + 17, _ink(is_chosen), align="centre")
        if best := self.bests.get(mode.best):
            words = font.truncate(f"Best {best}", box.width - 4)
            paint.text(words, box.middle, box.bottom + 6, palette.MIST, align="centre")


class ModeStrip(ModePicker):
    """Each has its picture at half size, its name and, where all of them fit, its tagline."""

    def draw_mode(self, paint: Painter, box: Box, mode: GameMode, *, is_chosen: bool) -> None:
        middle = box.bottom + box.height // 2
        _draw_picture(paint, mode, box.left + 15, middle, 0.5, is_chosen=is_chosen)
        left, width = box.left + 29, box.width - 33
        has_room = all(font.measure(other.tagline) <= width for other in self.modes)
        y = middle + 2 if has_room else box.baseline()
        paint.text(font.truncate(mode.label, width), left, y, _ink(is_chosen))
        if has_room:
            paint.text(mode.tagline, left, y - 10, palette.SILVER if is_chosen else palette.MIST)


def _ink(is_chosen: bool) -> Colour:
    return palette.YELLOW if is_chosen else palette.MIST


def _draw_picture(
    paint: Painter, mode: GameMode, x: int, y: int, scale: float, *, is_chosen: bool
) -> None:
    frame = int(paint.seconds * _FRAMES_PER_SECOND) if is_chosen else 0
    paint.sprite(mode.picture, x, y, frame=frame, scale=scale, alpha=1 if is_chosen else _DIMMED)
