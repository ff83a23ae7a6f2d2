"""The `arcade.View` that the title, the lobby, a match and every other screen derive from."""

from typing import ClassVar

from level5.app.screens.input_view import InputView
from level5.ui.render.hats import Hats
from level5.ui.render.painter import WIDTH, Painter
from level5.ui.render.palette import FOR_COLOUR_BLIND
from level5.ui.widgets.hints import draw_hint_bar


class Screen(InputView):
    """A subclass fills `rows` with widgets, and overrides `update`, `draw` and `press`.

    Make one each time it is shown, and give it to `window.show_view`.
    """

    song: ClassVar[str | None] = "menu"
    """None leaves the music to the screen itself."""
    is_in_room: ClassVar[bool] = False

    @property
    def hats(self) -> Hats:
        """Outside a room, the first character models the player's."""
        return (self.shell.hat,)

    def on_show_view(self) -> None:
        for dialog in self.shell.dialogs:
            if not (self.is_in_room and dialog.outlasts_screen):
                dialog.close()
        if self.song:
            self.shell.audio.music(self.song)
        self._pass_on_held()

    def on_hide_view(self) -> None:
        if self.is_typing:  # A keyboard on the screen would fill a field that is gone.
            self.shell.close_dialogs()
        self.close()

    def on_update(self, delta_time: float) -> None:
        self._pass_on_held()
        if self.top.takes_repeats:
            self._offer(self.kit.controls.repeat(delta_time))
        for layer in (self, *self.shell.dialogs):
            if layer.is_open:
                layer.update(delta_time)
        self._pass_on_held()
        self.shell.update(delta_time)

    def on_draw(self) -> None:
        with self.shell.canvas.frame(self.shell.seconds) as paint:
            self._draw_layers(paint)

    def _draw_layers(self, paint: Painter) -> None:
        shell, top = self.shell, self.top
        shell.controls.is_typing = top.is_typing
        paint.swap_colours(FOR_COLOUR_BLIND if shell.preferences.value.colour_blind else {})
        paint.wear(self.hats)
        self.draw(paint)
        if top is not self:
            top.draw(paint)
        if hints := top.hints():
            draw_hint_bar(paint, hints, shell.controls)
        if shell.audio.muted:
            paint.sprite("muted", WIDTH - 13, 9)
        shell.notices.draw(paint, top.notices_top)
