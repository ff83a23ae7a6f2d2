"""Songs as endless streams, synthesised in the background. `Audio.music` plays them."""

import threading
import time
from functools import cache
from typing import TYPE_CHECKING

from level5.ui import assets, synth, tracker

if TYPE_CHECKING:
    from pyglet.media import Source

VOLUME = 0.4
"""Of the master volume: music stays under the effects, which carry warnings."""

_BREATH_SECONDS = 0.004
_FIRST_FRAME_SECONDS = 0.1
"""The screen that asks for a song is drawn before the song is read."""


class Recording:
    """A song's samples. They are None until its thread has made them."""

    def __init__(self, name: str) -> None:
        self.samples: bytes | None = None
        self._thread = threading.Thread(target=self._make, args=(name,), name="music", daemon=True)
        self._thread.start()

    def wait(self) -> None:
        self._thread.join()

    def _make(self, name: str) -> None:
        time.sleep(_FIRST_FRAME_SECONDS)
        song = tracker.songs()[name]
        # Python runs one thread at a time: the window and the netcode run in these pauses.
        self.samples = tracker.render(song, lambda: time.sleep(_BREATH_SECONDS))


@cache
def recording(name: str) -> Recording:
    """An unknown name raises `KeyError`."""
    if not (assets.root() / "music" / f"{name}.toml").is_file():
        raise KeyError(name)
    return Recording(name)


class Loop:
    """A recording, over and over. It is silent until the recording is made, so nobody waits."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._position = 0

    def read(self, size: int) -> bytes:
        samples = self._recording.samples
        if samples is None:
            return bytes(size)
        data = samples[self._position : self._position + size]
        while len(data) < size:
            data += samples[: size - len(data)]
        self._position = (self._position + size) % len(samples)
        return data

    def source(self) -> "Source":
        """Wrap it for pyglet, whose own looping leaves a gap while it seeks and refills."""
        from pyglet.media.codecs import AudioData, AudioFormat, StreamingSource

        read = self.read

        class Endless(StreamingSource):
            def get_audio_data(self, num_bytes: int, compensation_time: float = 0) -> AudioData:
                size = int(num_bytes) // tracker.SAMPLE_BYTES * tracker.SAMPLE_BYTES
                return AudioData(read(size), size, 0, 0, [])

        source = Endless()
        mono = AudioFormat(1, 8 * tracker.SAMPLE_BYTES, synth.SAMPLE_RATE)
        source.audio_format = mono  # type: ignore[assignment]
        return source
