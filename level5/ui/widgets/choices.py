"""Widgets that hold a value: one of a list, a level, or on and off.

Each reads its value afresh, so that it follows a change made elsewhere, such as by the M key.
"""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from level5.ui.input.actions import Action
from level5.ui.render import font, palette
from level5.ui.render.painter import Painter
from level5.ui.widgets.base import STEPS, Box, Kit, Look, Widget
from level5.ui.widgets.hints import Hint, hint

T = TypeVar("T")


class Chooser(Widget, Generic[T]):
    """`choices` gives each value's label. The list wraps around."""

    def __init__(
        self,
        box: Box,
        caption: str,
        choices: Mapping[T, str],
        read: Callable[[], T],
        write: Callable[[T], object],
    ) -> None:
        super().__init__(box, caption)
        self.choices = choices
        self._read, self._write = read, write

    def act(self, action: Action, kit: Kit) -> bool:
        if not (step := (STEPS | {Action.CONFIRM: 1}).get(action)):
            return False
        values = list(self.choices)
        kit.audio.play("move")
        self._write(values[(values.index(self._read()) + step) % len(values)])
        return True

    def click(self, x: float, y: float, kit: Kit) -> None:
        self.act(Action.LEFT if x < self.box.left + self.box.width / 3 else Action.RIGHT, kit)

    def hints(self) -> list[Hint]:
        return [hint("Change", Action.LEFT, Action.RIGHT)]

    def draw(self, paint: Painter, look: Look) -> None:
        box, y = self.box, self.box.baseline()
        self.draw_frame(paint, look)
        label = font.truncate(self.choices[self._read()], box.width - 40)
        ink = palette.WHITE if self.is_enabled else look.ink
        paint.text(label, box.middle, y, ink, align="centre", shadow=palette.INK)
        if self.is_enabled:
            paint.sprite("arrow_left", box.left + 11, y + 3, scale=0.5, tint=look.ink)
            paint.sprite("arrow_right", box.right - 11, y + 3, scale=0.5, tint=look.ink)


class Slider(Widget):
    """From 0 to 100."""

    STEP = 5

    def __init__(
        self, box: Box, caption: str, read: Callable[[], int], write: Callable[[int], object]
    ) -> None:
        super().__init__(box, caption)
        self._read, self._write = read, write
        self._track = Box(box.left + 12, box.baseline() + 1, box.width - 56, 4)

    def act(self, action: Action, kit: Kit) -> bool:
        if action in STEPS:
            self._set(self._read() + STEPS[action] * self.STEP, kit)
        return action in STEPS

    def click(self, x: float, y: float, kit: Kit) -> None:
        self.drag(x, kit)

    def drag(self, x: float, kit: Kit) -> None:
        level = (x - self._track.left) / self._track.width * 100
        self._set(round(level / self.STEP) * self.STEP, kit)

    def hints(self) -> list[Hint]:
        return [hint("Change", Action.LEFT, Action.RIGHT)]

    def draw(self, paint: Painter, look: Look) -> None:
        track, level = self._track, self._read()
        self.draw_frame(paint, look)
        filled = track.width * level // 100
        paint.rect(*track, palette.INK)
        paint.rect(*track._replace(width=filled), palette.GREEN)
        paint.rect(track.left + filled - 3, track.bottom - 4, 6, 12, palette.INK)
        paint.rect(track.left + filled - 2, track.bottom - 3, 4, 10, look.ink)
        at = self.box.right - 9, self.box.baseline()
        paint.text(f"{level}%", *at, align="right", shadow=palette.INK)

    def _set(self, level: int, kit: Kit) -> None:
        if (level := min(100, max(0, level))) != self._read():
            self._write(level)
            kit.audio.play("move")


class Toggle(Widget):
    def __init__(
        self, box: Box, caption: str, read: Callable[[], bool], write: Callable[[bool], object]
    ) -> None:
        super().__init__(box, caption)
        self._read, self._write = read, write

    def act(self, action: Action, kit: Kit) -> bool:
        if action not in (Action.CONFIRM, *STEPS):
            return False
        self._write(not self._read())
        kit.audio.play("confirm")
        return True

    def click(self, x: float, y: float, kit: Kit) -> None:
        self.act(Action.CONFIRM, kit)

    def hints(self) -> list[Hint]:
        return [hint("Turn off" if self._read() else "Turn on", Action.CONFIRM)]

    def draw(self, paint: Painter, look: Look) -> None:
        is_on, left, y = self._read(), self.box.left + 12, self.box.baseline()
        self.draw_frame(paint, look)
        paint.rect(left, y - 2, 22, 10, palette.INK)
        paint.rect(left + 1, y - 1, 20, 8, palette.MOSS if is_on else palette.NIGHT)
        paint.rect(left + 1 + 12 * is_on, y - 1, 8, 8, look.ink)
        paint.text("On" if is_on else "Off", left + 30, y, shadow=palette.INK)
