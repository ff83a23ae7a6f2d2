"""A button."""

from collections.abc import Callable

from level5.ui.input.actions import Action
from level5.ui.render import font, palette
from level5.ui.render.painter import Painter
from level5.ui.widgets.base import Box, Kit, Look, Widget
from level5.ui.widgets.hints import Hint, hint


class Button(Widget):
    # After a click on Copy in the lobby, Enter must still mean "ready".
    click_focuses = False

    def __init__(
        self,
        box: Box,
        label: str,
        on_press: Callable[[], object],
        *,
        scale: int = 1,
        sound: str = "confirm",
    ) -> None:
        super().__init__(box)
        self.label = label
        self._on_press, self._scale, self._sound = on_press, scale, sound

    def act(self, action: Action, kit: Kit) -> bool:
        if action is not Action.CONFIRM:
            return False
        kit.audio.play(self._sound)
        self._on_press()
        return True

    def click(self, x: float, y: float, kit: Kit) -> None:
        self.act(Action.CONFIRM, kit)

    def hints(self) -> list[Hint]:
        return [hint(self.label, Action.CONFIRM)]

    def draw(self, paint: Painter, look: Look) -> None:
        box, scale = self.box, self._scale
        self.draw_frame(paint, look)
        label = font.truncate(self.label, box.width - 10, scale)
        shadow = None if look is Look.DISABLED else palette.INK
        at = box.middle, box.baseline(scale)
        paint.text(label, *at, look.ink, scale=scale, align="centre", shadow=shadow)
        if look is Look.FOCUSED and scale > 1:
            nudge = int(paint.seconds * 2) % 2 * 2
            paint.sprite("pointer", box.left - 12 + nudge, box.bottom + box.height // 2)
