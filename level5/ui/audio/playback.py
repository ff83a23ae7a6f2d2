"""Plays the sounds of assets/sounds by name. Importing this module opens no device."""

import importlib
import io
import os
import threading
import time
import wave
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Protocol

from level5.ui.audio import music, synth, tracker
from level5.ui.pyglet_internals import codecs

MAX_VOICES = 12

_FIRST_FRAME_SECONDS = 0.2


class Voice(Protocol):
    """One sound on its way out."""

    volume: float

    @property
    def playing(self) -> bool: ...

    def delete(self) -> None: ...


Speaker = Callable[[bytes | music.Loop, float, float], Voice | None]
"""Starts a WAV file or a song at a volume and a pitch. It gives None if the device has failed."""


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


def device(sound: bytes | music.Loop, volume: float, pitch: float) -> Voice | None:
    """The real speaker. Where there is no device, pyglet plays into a silent one."""
    from pyglet import media
    from pyglet.media.codecs.wave import WaveSource
    from pyglet.media.exceptions import MediaException

    player = media.Player()
    player.volume, player.pitch = volume, pitch
    if isinstance(sound, music.Loop):
        player.queue(sound.source())
    else:
        source = WaveSource("", io.BytesIO(sound))  # type: ignore[no-untyped-call]
        player.queue(media.StaticSource(source))
    try:
        player.play()
    except (MediaException, OSError):  # the device was unplugged
        return None
    return player


@cache
def _wav(name: str) -> bytes:
    samples = synth.render(synth.recipes()[name])
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setnchannels(1)
        writer.setsampwidth(samples.itemsize)
        writer.setframerate(synth.SAMPLE_RATE)
        writer.writeframes(samples)
    return file.getvalue()


@cache
def _start_preparing() -> None:
    threading.Thread(target=_prepare, name="sounds", daemon=True).start()


def _prepare() -> None:
    """Make every sound ahead of time. One that is wanted before its turn is made on the spot."""
    time.sleep(_FIRST_FRAME_SECONDS)
    for name in synth.recipes():
        _wav(name)
    for name, song in tracker.songs().items():
        if not song.on_demand:
            music.recording(name).wait()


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

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = volume
        self._level_music()
        if volume > 0:
            _start_preparing()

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

    def play(self, name: str, volume: float = 1.0, pitch: float = 1.0) -> None:
        """Start a sound; `pitch` 2 is an octave up. An unknown name raises `KeyError`.

        Past `MAX_VOICES` at once, the oldest gives way.
        """
        wav = _wav(name)
        if self._muted or self.volume * volume <= 0:
            return
        busy = [voice for voice in self._voices if voice.playing][1 - MAX_VOICES :]
        for old in self._voices:
            if old not in busy:
                old.delete()
        voice = self._speaker(wav, self.volume * volume, pitch)
        self._voices = busy if voice is None else [*busy, voice]

    def music(self, name: str | None) -> None:
        """Loop a song of assets/music, or none. Naming the one that plays changes nothing."""
        if name == self._song:
            return
        loop = None if name is None else music.Loop(music.recording(name))
        if self._music is not None:
            self._music.delete()
        self._song = name
        self._music = None if loop is None else self._speaker(loop, self._music_volume, 1.0)

    def stop(self) -> None:
        """Cut off every sound. The music plays on."""
        for voice in self._voices:
            voice.delete()
        self._voices.clear()

    @property
    def _music_volume(self) -> float:
        return 0.0 if self._muted else self._volume * self._music_share * music.VOLUME

    def _level_music(self) -> None:
        if self._music is not None:
            self._music.volume = self._music_volume
