"""Plays the sounds of assets/sounds by name. Importing this module opens no device."""

import importlib
import os
import threading
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Protocol

from level5.ui import synth

MAX_VOICES = 12

_PREPARING_PAUSE_SECONDS = 0.05


class Voice(Protocol):
    """One sound on its way out."""

    @property
    def playing(self) -> bool: ...

    def delete(self) -> None: ...


Speaker = Callable[[bytes, float, float], Voice | None]
"""Starts samples at a volume and a pitch. It gives None when there is nothing to play them on."""


def open_device() -> None:
    """Call before anything imports Arcade.

    That import opens the audio device, and where there is none ALSA writes nine lines to the
    terminal, from C. Exceptions, such as for a missing libGL, pass through.
    """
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


def _device(samples: bytes, volume: float, pitch: float) -> Voice | None:
    from pyglet import media
    from pyglet.media.codecs.base import AudioFormat, StaticMemorySource
    from pyglet.media.drivers.silent.adaptation import SilentDriver

    if isinstance(media.get_audio_driver(), SilentDriver):  # type: ignore[no-untyped-call]
        return None
    player = media.Player()
    player.volume, player.pitch = volume, pitch
    try:
        player.queue(StaticMemorySource(samples, AudioFormat(1, 16, synth.SAMPLE_RATE)))
        player.play()
    except Exception:  # each driver has its own errors for a device that was unplugged
        return None
    return player


@cache
def _samples(name: str) -> bytes:
    return synth.render(synth.recipes()[name]).tobytes()


def _prepare() -> None:
    """Make every sound ahead of time. One that is wanted before its turn is made on the spot."""
    for name in synth.recipes():
        # Python runs one thread at a time: without the pauses the first frames would wait for this.
        time.sleep(_PREPARING_PAUSE_SECONDS)
        _samples(name)


class Audio:
    """The sound of one window. Use it from the window's thread.

    `volume` (0 to 1) and `muted` may be set at any time. Without a device it is silent.
    """

    def __init__(self, volume: float = 1.0, muted: bool = False, speaker: Speaker = _device):
        self.volume = volume
        self._muted = muted
        self._speaker = speaker
        self._voices: list[Voice] = []
        threading.Thread(target=_prepare, name="sounds", daemon=True).start()

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        if muted:
            self.stop()

    def play(self, name: str, volume: float = 1.0, pitch: float = 1.0) -> None:
        """Start a sound; `pitch` 2 is an octave up. An unknown name raises `KeyError`.

        Past `MAX_VOICES` at once, the oldest gives way.
        """
        samples = _samples(name)
        if self._muted or self.volume * volume <= 0:
            return
        busy = [voice for voice in self._voices if voice.playing][1 - MAX_VOICES :]
        for old in self._voices:
            if old not in busy:
                old.delete()
        voice = self._speaker(samples, self.volume * volume, pitch)
        self._voices = busy if voice is None else [*busy, voice]

    def stop(self) -> None:
        """Cut off all that is sounding."""
        for voice in self._voices:
            voice.delete()
        self._voices.clear()
