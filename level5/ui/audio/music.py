"""Songs as endless streams, synthesised in the background. `Audio.music` plays them."""

import io
import tempfile
import threading
import time
from functools import cache
from typing import IO, TYPE_CHECKING

from level5.ui import assets
from level5.ui.audio import synth, tracker

if TYPE_CHECKING:
    from pyglet.media import Source

VOLUME = 0.4
"""Of the master volume: music stays under the effects, which carry warnings."""

_FIRST_FRAME_SECONDS = 0.1
"""The screen that asks for a song is drawn before the song is read."""


class Recording:
    """A song's samples, once its thread has made them. They wait in a file: a song takes 4 MB."""

    def __init__(self, name: str) -> None:
        self.size = 0
        self._file: IO[bytes] = io.BytesIO()
        self._lock = threading.Lock()
        self._thread = threading.Thread(target=self._make, args=(name,), name="music", daemon=True)
        self._thread.start()

    def wait(self) -> None:
        self._thread.join()

    def read(self, start: int, size: int) -> bytes:
        with self._lock:
            self._file.seek(start)
            return self._file.read(size)

    def _make(self, name: str) -> None:
        time.sleep(_FIRST_FRAME_SECONDS)
        samples = tracker.render(tracker.songs()[name])
        try:
            self._file = tempfile.TemporaryFile()  # noqa: SIM115
            self._file.write(samples)
            self._file.flush()
        except OSError:
            self._file = io.BytesIO(samples)
        self.size = len(samples)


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
        recording = self._recording
        data = b"" if recording.size else bytes(size)
        while len(data) < size:
            more = recording.read(self._position, size - len(data))
            data, self._position = data + more, (self._position + len(more)) % recording.size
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
