"""Plays sounds and songs by name. Importing this module opens no device."""

import importlib
import io
import os
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from level5.ui.audio import pcm
from level5.ui.audio.clip import Loop
from level5.ui.audio.library import Library
from level5.ui.pyglet_internals import codecs
from level5.ui.render.painter import WIDTH

MAX_VOICES = 12
MUSIC_VOLUME = 0.7
"""Of the master volume. scripts/loudness.py measures the balance."""
RETRY_SECONDS = 0.1

_WIDEST_PAN = 0.7
"""A sound that reaches only one ear is unpleasant in headphones."""


class Voice(Protocol):
    """One sound on its way out."""

    is_over: bool

    def set_volume(self, volume: float) -> None: ...

    def delete(self) -> None: ...


Read = Callable[[int], bytes]
"""Gives so many more bytes of stereo samples, or fewer at the end."""

Speaker = Callable[[Read, float, float], Voice | None]
"""Starts a voice at a volume and a pitch. It gives None if the output has gone."""


def open_device() -> None:
    """Call before anything imports Arcade.

    That import opens the audio device, and where there is none ALSA writes nine lines to the
    terminal, from C. Exceptions, such as for a missing libGL, pass through.
    """
    codecs.skip_unused()
    try:
        stderr = os.dup(2)
    except OSError:  # a windowed executable has no stderr to spare from the noise
        return
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        importlib.import_module("arcade")
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)


def device(read: Read, volume: float, pitch: float) -> Voice | None:
    """The real speaker."""
    from level5.ui.audio import speaker

    return speaker.start(read, volume, pitch)


class Audio:
    """The sound of one window. Use it from the window's thread.

    `volume` (0 to 1) and `muted` may be set at any time. Without a device it is silent.
    """

    def __init__(self, volume: float = 1.0, muted: bool = False, speaker: Speaker = device):
        self._volume = volume
        self._muted = muted
        self._music_share = 1.0
        self._speaker = speaker
        self._voices: list[Voice] = []
        self._song: str | None = None
        self._music: Voice | None = None
        self._library = Library()
        self._retries_in = RETRY_SECONDS  # Not 0, so that the first picture goes before the music.

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = volume
        self._level_music()

    @property
    def music_share(self) -> float:
        """How much of the volume the music gets, from 0 to 1."""
        return self._music_share

    @music_share.setter
    def music_share(self, share: float) -> None:
        self._music_share = share
        self._level_music()

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        self._level_music()
        if muted:
            self.stop()

    def play(
        self, name: str, volume: float = 1.0, pitch: float = 1.0, x: float | None = None
    ) -> None:
        """Start a sound; `pitch` 2 is an octave up. An unknown name raises `KeyError`.

        It comes from `x` on the canvas, or else from the middle. Past `MAX_VOICES` at once, the
        oldest gives way.
        """
        mono = self._library.sound(name)
        if self._muted or self.volume * volume <= 0:
            return
        busy = [voice for voice in self._voices if not voice.is_over][1 - MAX_VOICES :]
        for old in self._voices:
            if old not in busy:
                old.delete()
        pan = 0.0 if x is None else _WIDEST_PAN * min(1.0, max(-1.0, 2 * x / WIDTH - 1))
        voice = self._speaker(io.BytesIO(pcm.panned(mono, pan)).read, self.volume * volume, pitch)
        self._voices = busy if voice is None else [*busy, voice]

    def music(self, name: str | None) -> None:
        """Loop a song of assets/music, or none. Naming the one that plays changes nothing."""
        if name == self._song:
            return
        if name is not None:
            self._library.check_song(name)
        if self._music is not None:
            self._music.delete()
        self._song, self._music = name, None

    def update(self, seconds: float) -> None:
        """Start the song that is wanted, as soon as it is rendered and there is an output."""
        if self._retries_in > 0:
            self._retries_in -= seconds
        elif self._song and (self._music is None or self._music.is_over):
            self._retries_in = RETRY_SECONDS
            if clip := self._library.song(self._song):
                self._music = self._speaker(Loop(clip).read, self._music_volume, 1.0)

    def stop(self) -> None:
        """Cut off every sound. The music plays on."""
        for voice in self._voices:
            voice.delete()
        self._voices.clear()

    @property
    def _music_volume(self) -> float:
        return 0.0 if self._muted else self._volume * self._music_share * MUSIC_VOLUME

    def _level_music(self) -> None:
        if self._music is not None:
            self._music.set_volume(self._music_volume)
