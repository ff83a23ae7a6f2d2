"""Arcade's window, with what it offers no public way to change."""

from typing import Any

import arcade

from level5.ui.pyglet_internals.keyboard import X_SYMBOLS


class PatchedWindow(arcade.Window):
    # Arcade does not pass `file_drops` on, and pyglet then sets this to its default.
    _file_drops = property(lambda self: True, lambda self, _: None)

    def run_frame(self, delta_time: float) -> None:
        """Update and draw. Called at the update rate."""

    def forget_keys(self) -> None:
        """On X, pyglet drops the press of a key that it never saw come up, as a repeat."""
        getattr(self, "pressed_keys", set()).clear()

    def _dispatch_frame(self, delta_time: float) -> None:
        """Arcade's own skips the drawing of a frame that comes a little early, which stutters."""
        self.run_frame(delta_time)

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        """On X, only here is a key's place known. Report it as on a US keyboard."""
        text, symbol = super()._event_text_symbol(event)
        return text, X_SYMBOLS.get(event.xkey.keycode, symbol)
