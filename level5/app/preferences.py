"""The settings as the window uses them: in effect at once, and saved a moment later."""

import getpass

from msgspec.structs import replace

from level5.party.text import DEFAULT_NAME, MAX_NAME_LENGTH, plain
from level5.storage.settings import open_settings
from level5.ui.audio.playback import Audio
from level5.ui.input.bindings import Bindings
from level5.ui.input.controls import Controls

SAVE_AFTER_SECONDS = 0.5
"""Typing a name or dragging a slider writes the file once, not at every step."""

_NOBODYS_NAMES = frozenset(("root", "admin", "administrator", "user", "owner", "guest"))


class Preferences:
    def __init__(self, audio: Audio, controls: Controls, given_name: str | None) -> None:
        self.store = open_settings()
        self.value = self.store.value
        self._audio, self._controls, self._given_name = audio, controls, given_name
        self._unsaved: dict[str, object] = {}
        self._saves_in = 0.0
        self._apply()

    @property
    def name(self) -> str:
        names = (self._given_name or "", self.value.name, login_name())
        return next(filter(None, (plain(name, MAX_NAME_LENGTH) for name in names)))

    @property
    def has_name(self) -> bool:
        """Whether the player has given one, in the settings or on the command line."""
        return bool(plain(self._given_name or self.value.name, MAX_NAME_LENGTH))

    def rename(self, name: str) -> None:
        self._given_name = None
        self.change(name=plain(name, MAX_NAME_LENGTH))

    def remember_mode(self, game: str, mode: str) -> None:
        self.change(modes=self.value.modes | {game: mode})

    def change(self, **changes: object) -> None:
        self.value = replace(self.value, **changes)
        self._unsaved |= changes
        self._saves_in = SAVE_AFTER_SECONDS
        self._apply()

    def update(self, seconds: float) -> None:
        self._saves_in -= seconds
        if self._saves_in <= 0:
            self.save()

    def save(self) -> None:
        """Only what was changed here, so that what another copy has saved stays."""
        changes, self._unsaved = self._unsaved, {}
        if changes:
            self.store.update(lambda stored: replace(stored, **changes))

    def _apply(self) -> None:
        self._audio.volume = self.value.volume / 100
        self._audio.music_share = self.value.music / 100
        self._audio.muted = self.value.muted
        self._controls.bindings = Bindings(self.value.controls)


def login_name() -> str:
    try:
        name = plain(getpass.getuser(), MAX_NAME_LENGTH)
    except (KeyError, OSError, ImportError):  # A user that the system has no name for.
        return DEFAULT_NAME
    return name if name and name.lower() not in _NOBODYS_NAMES else DEFAULT_NAME
