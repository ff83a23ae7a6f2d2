"""What all screens share: the window, sound, controls, stored files, dialogs and notices."""

import arcade

from level5.app.gifs import GifSaver
from level5.app.preferences import Preferences
from level5.storage.bests import open_bests
from level5.storage.daily import open_daily_bests
from level5.storage.gallery import open_gallery
from level5.storage.rooms import open_recent
from level5.ui.audio.playback import Audio
from level5.ui.input.controls import Controls, TypingGuard
from level5.ui.input.keyboard_layout import KeyboardLayout
from level5.ui.pyglet_internals.systems import this_system
from level5.ui.render import hats
from level5.ui.render.canvas import Canvas
from level5.ui.replay.playback import Comfort
from level5.ui.widgets import Kit, Layer
from level5.ui.widgets.notices import Notices


class Shell:
    """It outlives the screens, and knows none of them."""

    def __init__(
        self, window: arcade.Window, canvas: Canvas, audio: Audio, given_name: str | None
    ) -> None:
        self.window, self.canvas, self.audio = window, canvas, audio
        self.system = this_system()
        self.layout = KeyboardLayout(self.system)
        self.controls = Controls()
        self.typing_guard = TypingGuard()
        self.kit = Kit(audio, self.controls, window)
        self.notices = Notices()
        self.gifs = GifSaver(self.notices)
        self.preferences = Preferences(audio, self.controls, given_name)
        self.bests = open_bests()
        self.gallery, self.daily_bests = open_gallery(), open_daily_bests()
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

    @property
    def comfort(self) -> Comfort:
        return Comfort(self.preferences.value.calm, self.preferences.value.colour_blind)

    @property
    def hats(self) -> list[str]:
        """Those that this player may wear, beginning with "" for the colour's own."""
        return ["", *(hat for hat in hats.names() if hat in self.gallery.value.hats)]

    @property
    def hat(self) -> str:
        return self.preferences.value.hat if self.preferences.value.hat in self.hats else ""

    def hat_after(self, hat: str, step: int = 1) -> str:
        owned = self.hats
        return owned[(owned.index(hat) + step) % len(owned)] if hat in owned else ""

    def open(self, dialog: Layer) -> None:
        self._dialogs = [*self.dialogs, dialog]

    def close_dialogs(self) -> None:
        for dialog in self.dialogs:
            dialog.close()

    def copy(self, text: str, words: str = "Copied. Send it to your friends.") -> None:
        self.window.set_clipboard_text(text)
        self.notices.tell(words)

    def update(self, seconds: float) -> None:
        self.seconds += seconds
        self.audio.update(seconds)
        self.typing_guard.update(seconds)
        self.preferences.update(seconds)
        stores = self.preferences.store, self.bests, self.recent, self.gallery, self.daily_bests
        for store in stores:
            for warning in store.take_warnings():
                self.notices.warn(warning)
        self.gifs.update()
        self.notices.update(seconds)
