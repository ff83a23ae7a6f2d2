"""What all screens share: the window, sound, controls, stored files, dialogs and notices."""

import arcade

from level5.app.preferences import Preferences
from level5.storage.bests import open_bests
from level5.storage.rooms import open_recent
from level5.ui.audio.playback import Audio
from level5.ui.input.controls import Controls, TypingGuard
from level5.ui.input.keyboard_layout import KeyboardLayout
from level5.ui.render.canvas import Canvas
from level5.ui.widgets import Kit, Layer
from level5.ui.widgets.notices import Notices


class Shell:
    """It outlives the screens, and knows none of them."""

    def __init__(
        self, window: arcade.Window, canvas: Canvas, audio: Audio, given_name: str | None
    ) -> None:
        self.window, self.canvas, self.audio = window, canvas, audio
        self.layout = KeyboardLayout()
        self.controls = Controls()
        self.typing_guard = TypingGuard()
        self.kit = Kit(audio, self.controls, window)
        self.notices = Notices()
        self.preferences = Preferences(audio, self.controls, given_name)
        self.bests = open_bests()
        self.recent = open_recent()
        self.seconds = 0.0
        """Since the window opened, for idle animation."""
        self.is_active = True
        """False while another window has the keyboard. Gamepads report all the same."""
        self._dialogs: list[Layer] = []

    @property
    def dialogs(self) -> list[Layer]:
        """Those that lie over the current screen, the topmost last."""
        return [dialog for dialog in self._dialogs if dialog.is_open]

    def open(self, dialog: Layer) -> None:
        self._dialogs = [*self.dialogs, dialog]

    def close_dialogs(self) -> None:
        for dialog in self.dialogs:
            dialog.close()

    def copy(self, invite: str) -> None:
        self.window.set_clipboard_text(invite)
        self.notices.tell("Copied. Send it to your friends.")

    def update(self, seconds: float) -> None:
        self.seconds += seconds
        self.typing_guard.update(seconds)
        self.preferences.update(seconds)
        for store in (self.preferences.store, self.bests, self.recent):
            for warning in store.take_warnings():
                self.notices.warn(warning)
        self.notices.update(seconds)
