"""Renders the sounds and songs that have no file yet.

A build calls `render_missing`. A checkout runs this module beside the game, in a process of its
own: a thread would hold the interpreter's lock against the window.
"""

import atexit
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import msgspec

from level5.ui.audio import library, synth, tracker
from level5.ui.audio.clip import Clip, encode
from level5.ui.audio.library import Source

_FIRST_SONG = "menu"
_SUFFIXES = (".clips", ".part")


def render_missing(folder: Path) -> None:
    """Also removes what was rendered from sources that have since changed."""
    wanted = _sources()
    folder.mkdir(parents=True, exist_ok=True)
    for path in set(folder.iterdir()) - {folder / source.rendered_file for source in wanted}:
        if path.suffix in _SUFFIXES:
            path.unlink()
    for source in wanted:
        _render_if_missing(source, folder)


def render_first_song(folder: Path) -> None:
    """It takes longer than the title screen does to appear, so installing a checkout does it."""
    folder.mkdir(parents=True, exist_ok=True)
    _render_if_missing(_sources()[0], folder)


def start_if_needed() -> None:
    """Returns at once. What the process has not finished when the game ends waits for next time."""
    if getattr(sys, "frozen", False) or all(map(library.find, _sources())):
        return
    with suppress(OSError):
        process = subprocess.Popen(
            [sys.executable, "-m", __name__],
            cwd=Path(__file__).parents[3],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        atexit.register(process.communicate)


def _sources() -> list[Source]:
    """In the order in which they are likely to be heard."""
    every = library.sources("sounds") + library.sources("music")
    return sorted(every, key=lambda source: source.name != _FIRST_SONG)


def _render_if_missing(source: Source, folder: Path) -> None:
    if not (path := folder / source.rendered_file).exists():
        part = path.with_suffix(".part")
        part.write_bytes(msgspec.msgpack.encode(_render(source)))
        part.replace(path)


def _render(source: Source) -> dict[str, Clip]:
    if source.kind == "music":
        song = tracker.parse(source.file, source.text)
        return {source.name: encode(tracker.render(song), channels=2, loops=True)}
    recipes = synth.recipes()  # All of them, which finds a name that two files use.
    return {
        name: encode(synth.render(recipes[name]).tobytes(), channels=1, loops=False)
        for name in synth.parse([(source.file, source.text)])
    }


def _fill_cache() -> None:
    from filelock import FileLock  # Not at the top: a wheel is built without it.

    folder = library.cache_folder()
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock"):  # Several copies may start together.
        render_first_song(folder)
        if hasattr(os, "nice"):
            os.nice(5)  # Nobody is waiting for the rest.
        render_missing(folder)


def _end_with_the_game() -> None:
    """The game holds the other end of this pipe, which closes even if it is killed."""
    os.read(0, 1)
    os._exit(0)


if __name__ == "__main__":
    threading.Thread(target=_end_with_the_game, daemon=True).start()
    _fill_cache()
