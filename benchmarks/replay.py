"""Saving a replay: how large the GIF is, and whether the window's frames suffer meanwhile.

    python -m benchmarks replay

Five CPUs fell a boss in each of the five worlds. Then a real window plays a five-player boss fight,
and saves the first of those clips. That is followed by as many frames without a save.
"""

import os
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from level5.app.launch import Launch, Practising
from level5.app.session.room_session import RoomConfig
from level5.app.window.window import Window
from level5.ui.replay import gif
from level5.ui.replay.clip import Clip
from level5.ui.replay.playback import Comfort
from tests.support.clips import Filming

WARM_UP_SECONDS = 25
"""Sounds and songs are made in the first moments."""
TARGET_RATIO = 1.5


class Frame(NamedTuple):
    wall_ms: float
    cpu_ms: float
    """Of the window's thread, which other programs on the machine disturb far less."""


class TimedWindow(Window):
    def time_save(self, clip: Clip) -> None:
        self.saving: list[Frame] = []
        self.plain: list[Frame] = []
        self.wait = 0.0
        self._script, self._into = self._run_script(clip), list[Frame]()

    def run_frame(self, delta_time: float) -> None:
        start, cpu_start = time.perf_counter(), time.thread_time()
        next(self._script, None)
        super().run_frame(delta_time)
        wall, cpu = time.perf_counter() - start, time.thread_time() - cpu_start
        self._into.append(Frame(1000 * wall, 1000 * cpu))

    def _run_script(self, clip: Clip) -> Iterator[None]:
        shell, start = self.app.shell, time.perf_counter()
        while time.perf_counter() < start + WARM_UP_SECONDS:
            yield
        self._into, start = self.saving, time.perf_counter()
        shell.gifs.save(clip, shell.comfort)
        while shell.gifs.is_busy:
            yield
        self._into, self.wait = self.plain, time.perf_counter() - start
        while len(self.plain) < len(self.saving):
            yield
        self.app.quit()


def main() -> int:
    clips = [Filming(5, level=5, cycle=n, seed=3).weaken_boss(150).clip() for n in range(1, 6)]
    sizes = []
    print("| World | GIF, MB | CPU to draw it, s |\n|---|---|---|")
    for clip in clips:
        start, world = time.process_time(), clip.steps[0].state.level.world.value
        sizes.append(len(gif.render(gif.packed(clip), Comfort())))
        print(
            f"| {world} | {sizes[-1] / 1e6:.1f} | {time.process_time() - start:.1f} |", flush=True
        )
    with tempfile.TemporaryDirectory() as home:
        os.environ["LEVEL5_HOME"] = home
        Path(home, "settings.toml").write_text("lessons = false\n")
        fight = Practising(RoomConfig(options=(("level", "5"), ("seed", "3")), cpus=4))
        window = TimedWindow(Launch(start=fight, is_cpu=True, bind="127.0.0.1"))
        window.time_save(clips[0])
        window.start()
        window.run()
        window.app.close()
    print(f"\nSaved after {window.wait:.1f} s.")
    print(f"\n| {len(window.saving)} frames, ms | Saving | Not saving | Ratio |\n|---|---|---|---|")
    ratios = {}
    for kind, clock in enumerate(("Wall", "CPU")):
        for name, of in (("median", median), ("99th percentile", _p99), ("longest", max)):
            saving, plain = (of([f[kind] for f in some]) for some in (window.saving, window.plain))
            ratios[clock, of] = saving / plain
            print(f"| {clock}, {name} | {saving:.1f} | {plain:.1f} | {saving / plain:.2f} |")
    return max(sizes) > gif.MAX_BYTES or ratios["Wall", _p99] > TARGET_RATIO


def _p99(times: list[float]) -> float:
    return quantiles(times, n=100)[-1]


if __name__ == "__main__":
    sys.exit(main())
