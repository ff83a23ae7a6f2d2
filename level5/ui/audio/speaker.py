"""Plays through pyglet. Importing this module opens the audio device.

When an output goes, each driver fails in its own way, and not only with pyglet's own errors. So
every call here survives any exception, and the voice just ends.
"""

from collections.abc import Callable
from contextlib import suppress

from pyglet import media
from pyglet.media.codecs import AudioData, AudioFormat

from level5.ui.audio.pcm import SAMPLE_BYTES, SAMPLE_RATE, STEREO_FRAME_BYTES
from level5.ui.pyglet_internals import xaudio2


class _Source(media.Source):
    """Always stereo: on Windows, pyglet resets the pitch of a mono voice 15 times a second."""

    def __init__(self, read: Callable[[int], bytes]) -> None:
        self._read = read
        self.audio_format = AudioFormat(2, 8 * SAMPLE_BYTES, SAMPLE_RATE)  # type: ignore[assignment]

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0) -> AudioData | None:
        data = self._read(int(num_bytes) // STEREO_FRAME_BYTES * STEREO_FRAME_BYTES)
        return AudioData(data, len(data)) if data else None


class Voice(media.Player):
    is_over = False

    def set_volume(self, volume: float) -> None:
        with suppress(Exception):
            self.volume = volume

    def on_eos(self) -> None:
        self.delete()

    def delete(self) -> None:
        self.is_over = True
        with suppress(Exception):
            super().delete()


def start(read: Callable[[int], bytes], volume: float, pitch: float) -> Voice | None:
    """None if the output has gone. Where there never was one, pyglet plays into a silent one."""
    xaudio2.end_voices_with_the_device(media.get_audio_driver())  # type: ignore[no-untyped-call]
    voice = Voice()
    try:
        voice.volume, voice.pitch = volume, pitch
        voice.queue(_Source(read))
        voice.play()
    except Exception:
        voice.delete()
        return None
    return voice
