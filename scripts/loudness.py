"""How loud each song is beside the effects that it plays under, in LUFS (ITU-R BS.1770).

    python -m scripts.loudness

It meters what `Audio` hands to the speaker at the default volume. A set of effects is played in
turn, at most three a second. The meter is pyloudnorm, which needs SciPy and so is not installed
with the tests.
"""

import sys
from importlib.util import find_spec

from level5.storage.settings import Settings
from level5.ui.audio import library, renderer, synth
from level5.ui.audio.pcm import SAMPLE_RATE, STEREO_FRAME_BYTES
from level5.ui.audio.playback import RETRY_SECONDS, Audio, Read

SONG_BYTES = 60 * SAMPLE_RATE * STEREO_FRAME_BYTES
GAP_BYTES = SAMPLE_RATE // 3 * STEREO_FRAME_BYTES
MENU_SOUNDS = ("move", "confirm", "back")
MOST_APART_LU = 2.0
"""For the menu's song. In a game the effects may stand out more, since they carry warnings."""


class Meter:
    """A speaker."""

    def __init__(self) -> None:
        self._heard: list[tuple[bytes, float]] = []

    def __call__(self, read: Read, volume: float, pitch: float) -> None:
        self._heard.append((read(SONG_BYTES).ljust(GAP_BYTES, b"\0"), volume))

    def take_lufs(self) -> float:
        import numpy
        import pyloudnorm

        heard, self._heard = self._heard, []
        parts = [numpy.frombuffer(samples, "h") * volume / 32768 for samples, volume in heard]
        stereo = numpy.concatenate(parts).reshape(-1, 2)
        return pyloudnorm.Meter(SAMPLE_RATE).integrated_loudness(stereo)


def main() -> int:
    if not find_spec("pyloudnorm"):
        print("Not measured: this needs `pip install pyloudnorm`.")
        return 1
    renderer.render_missing(library.cache_folder())
    audio, lufs = Audio(Settings().volume / 100, speaker=(meter := Meter())), {}
    for song in library.sources("music"):
        audio.music(song.name)
        audio.update(RETRY_SECONDS)
        audio.update(0)
        lufs[f"music/{song.file}"] = meter.take_lufs()
    for sounds in library.sources("sounds"):
        for name in synth.parse([(sounds.file, sounds.text)]):
            audio.play(name)
        lufs[f"sounds/{sounds.file}"] = meter.take_lufs()
    for name in MENU_SOUNDS * 5:
        audio.play(name)
    lufs[menus := ", ".join(MENU_SOUNDS)] = meter.take_lufs()
    print("| Source | LUFS |\n|---|---|")
    for source, level in lufs.items():
        print(f"| {source} | {level:.1f} |")
    apart = lufs[menus] - lufs["music/menu.toml"]
    print(f"\nThe menus' effects lie {apart:+.1f} LU from their song. Target: {MOST_APART_LU}.")
    return abs(apart) > MOST_APART_LU


if __name__ == "__main__":
    sys.exit(main())
