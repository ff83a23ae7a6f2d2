"""Finds what has been rendered: one file of clips for each source of sounds, and for each song.

A file's name holds a digest of its source, so an edited source is never heard as it was.
"""

import hashlib
import os
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from level5.ui import assets
from level5.ui.audio import synth, tracker
from level5.ui.audio.clip import Clip, decode

_EDITION = 1
"""Raise it when the same source would render differently."""
_SOUNDS_KEPT = 24
"""Decoded, which takes a tenth of a frame. A fight repeats about this many."""

Kind = Literal["sounds", "music"]


class Source(NamedTuple):
    kind: Kind
    file: str
    text: str

    @property
    def name(self) -> str:
        return Path(self.file).stem

    @property
    def rendered_file(self) -> str:
        digest = hashlib.sha256(f"{_EDITION} {self.text}".encode()).hexdigest()
        return f"{self.kind}-{self.name}-{digest[:12]}.clips"


def sources(kind: Kind) -> list[Source]:
    return [Source(kind, file, text) for file, text in assets.sources(kind, ".toml")]


def shipped_folder() -> Path:
    """A build fills it. Git ignores it, so it is also a checkout's cache."""
    return assets.root() / "rendered"


def cache_folder() -> Path:
    if os.access(assets.root(), os.W_OK):
        return shipped_folder()
    import platformdirs  # Not at the top: a wheel is built without it.

    return platformdirs.user_cache_path("level5", False) / "rendered"


def find(source: Source) -> Path | None:
    path = shipped_folder() / source.rendered_file
    if path.exists() or (path := cache_folder() / path.name).exists():
        return path
    return None


class Library:
    """An unknown name raises `KeyError`, and a slip in a source `AssetError`."""

    def __init__(self) -> None:
        self._sounds: dict[str, Clip] = {}
        self._synthesised: dict[str, bytes] = {}
        self._songs = {source.name: source for source in sources("music")}

    def sound(self, name: str) -> bytes:
        """Mono samples. One that is not rendered yet is made on the spot."""
        if name not in self._sounds and name not in self._synthesised:
            for source in sources("sounds"):
                self._sounds |= _read(source)
        if clip := self._sounds.get(name):
            return _samples(clip)
        if name not in self._synthesised:
            self._synthesised[name] = synth.render(synth.recipes()[name]).tobytes()
        return self._synthesised[name]

    def check_song(self, name: str) -> None:
        """The renderer's process has nobody to tell of a slip."""
        source = self._songs[name]
        if not find(source):
            tracker.parse(source.file, source.text)

    def song(self, name: str) -> Clip | None:
        """None until it is rendered."""
        return _read(self._songs[name]).get(name)


@lru_cache(maxsize=_SOUNDS_KEPT)
def _samples(clip: Clip) -> bytes:
    return b"".join(decode(clip))


def _read(source: Source) -> dict[str, Clip]:
    with suppress(OSError):
        if path := find(source):
            try:
                return msgspec.msgpack.decode(path.read_bytes(), type=dict[str, Clip])
            except msgspec.DecodeError:
                path.unlink()  # The next start renders it again.
    return {}
