"""What the window costs, beside a bare Arcade window: start, memory, idling, and a key's way.

    python -m benchmarks.window [music]

Real 1280x720 windows under Xvfb, seen from outside through screenshots and /proc. The
executable's start is timed too, if scripts/build has made one. `music` measures only how soon
the music starts, which OpenAL writes to a file in place of a device.
"""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from ctypes import CDLL, c_char_p, c_ulong, c_void_p
from pathlib import Path
from statistics import mean, median

from level5.ui.audio import library, renderer
from level5.ui.render import palette
from tests.support.display import REPOSITORY, Display, virtual_display
from tests.support.processes import Headless

ROUNDS = 7
KEY_ROUNDS = 3
PRESSES = 21
"""They are over before the first hazard arrives."""
IDLE_SECONDS = 5
TARGET_RATIO = 1.5
KEY_TARGET_RATIO = 3
HAT_Y, EYES_Y = 614, 650
SETTLING_SECONDS = 25
MUSIC_TARGET_SECONDS = 1.0
WAV_HEADER_BYTES = 68
ENTER, SPACE, LEFT, RIGHT = 36, 65, 113, 114
BARE = """
import arcade
class Bare(arcade.Window):
    shade = 90
    def on_key_press(self, *key): self.shade = 290 - self.shade
    def on_draw(self): self.clear((self.shade, 0, 90))
Bare(1280, 720, antialiasing=False).run()
"""
WINDOW = (sys.executable, "-c", BARE)
GAME = (sys.executable, "-m", "level5", "--bind", "127.0.0.1")
EXECUTABLE = REPOSITORY / "dist" / "level5"


class Screen:
    """Reads single pixels and presses keys, far faster than a screenshot or xdotool could."""

    def __init__(self, display: Display) -> None:
        self._x, self._test = CDLL("libX11.so.6"), CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = self._x.XGetImage.restype = c_void_p
        self._x.XGetPixel.restype = self._x.XDefaultRootWindow.restype = c_ulong
        self._display = c_void_p(self._x.XOpenDisplay(c_char_p(display.name.encode())))
        self._root = c_ulong(self._x.XDefaultRootWindow(self._display))

    def strip(self, x: int, y: int, width: int) -> list[int]:
        found = self._x.XGetImage(self._display, self._root, x, y, width, 1, c_ulong(-1), 2)
        pixels = [self._x.XGetPixel(c_void_p(found), at, 0) for at in range(0, width, 2)]
        self._x.XDestroyImage(c_void_p(found))
        return pixels

    def key(self, code: int, is_down: bool) -> None:
        self._test.XTestFakeKeyEvent(self._display, code, is_down, c_ulong(0))
        self._x.XFlush(self._display)

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)


def seconds_until(condition: Callable[[], object], start: float) -> float:
    while not condition():
        if time.perf_counter() - start > 30:
            raise TimeoutError
        time.sleep(0.001)
    return time.perf_counter() - start


@contextmanager
def running(
    *command: str, folder: Path = REPOSITORY, **environment: str
) -> Iterator[tuple[subprocess.Popen[bytes], Screen, Display, float]]:
    """Gives the process once it shows a picture, and how long that took."""
    with ExitStack() as stack:
        display = stack.enter_context(virtual_display(1600, 900))
        screen = stack.enter_context(closing(Screen(display)))
        start = time.perf_counter()
        process = stack.enter_context(
            subprocess.Popen(command, env=display.environment(**environment), cwd=folder)
        )
        stack.callback(process.terminate)
        yield (
            process,
            screen,
            display,
            seconds_until(lambda: screen.strip(640, 360, 1)[0] % 0xFFFFFF, start),
        )


def megabytes(process: subprocess.Popen[bytes]) -> float:
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_share(process: subprocess.Popen[bytes]) -> float:
    def used() -> float:
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(IDLE_SECONDS)
    return 100 * (used() - before) / IDLE_SECONDS


def press(
    screen: Screen, number: int, keys: Sequence[int], looks: Sequence[Callable[[], object]]
) -> list[float]:
    """The ms until each look changes. Keys go in turn, after a rest that no frame rate divides."""
    time.sleep(0.2 + 0.0037 * number)
    befores, key, start = [look() for look in looks], keys[number % len(keys)], time.perf_counter()
    screen.key(key, True)
    times = [
        1000 * seconds_until(lambda look=look, before=before: look() != before, start)
        for look, before in zip(looks, befores, strict=True)
    ]
    screen.key(key, False)
    return times


def keys_to_pictures(screen: Screen) -> tuple[float, float]:
    """Until the first player, who stands on the floor, has turned; and until he has moved."""

    def places(y: int, colour: palette.Colour) -> list[int]:
        wanted = int.from_bytes(bytes(colour))
        return [at for at, pixel in enumerate(screen.strip(200, y, 880)) if pixel == wanted]

    def hat() -> int | None:
        return (found[0] + found[-1]) // 2 if (found := places(HAT_Y, palette.PURPLE)) else None

    def faces_right() -> bool:
        """His eyes are nearer the front, so more of his white is at the back."""
        white = places(EYES_Y, palette.WHITE) or [0]
        return mean(white) < (white[0] + white[-1]) / 2

    seconds_until(hat, time.perf_counter())
    looks = faces_right, hat
    turned, moved = zip(
        *(press(screen, n, (LEFT, RIGHT), looks) for n in range(PRESSES)), strict=True
    )
    return median(turned), median(moved)


def key_round() -> tuple[float, ...]:
    """The bare window's time, and then the turn and the step, solo and online."""
    with running(*WINDOW) as (_, screen, _, _):
        looks = [lambda: screen.strip(640, 360, 1)]
        bare = median(press(screen, number, [SPACE], looks)[0] for number in range(PRESSES))
    with running(*GAME, "practice", "--set", "seed=1") as (_, screen, _, _):
        solo = keys_to_pictures(screen)
    with (
        closing(Headless("host", "--port", "0", "--set", "seed=1")) as host,
        running(*GAME, "join", host.invite) as (_, screen, _, _),
    ):
        time.sleep(2)
        screen.key(ENTER, True)
        screen.key(ENTER, False)
        host.wait_for("match")
        time.sleep(0.5)
        return bare, *solo, *keys_to_pictures(screen)


def idle_lobby() -> tuple[float, float]:
    with running(*GAME, "host", "--port", "0") as (process, _, display, _):
        time.sleep(SETTLING_SECONDS)
        shown, hide = cpu_share(process), ["xdotool", "search", "--name", "LEVEL 5", "windowunmap"]
        subprocess.run(hide, env=display.environment(), check=True)
        return shown, cpu_share(process)


def starts() -> list[list[float]]:
    """Seconds to the first picture, in alternating rounds. The first fills the disk's cache."""
    rounds, commands = [], [WINDOW, GAME]
    if EXECUTABLE.exists():
        commands.append((str(EXECUTABLE), "--bind", "127.0.0.1"))
    for _ in range(1 + ROUNDS):
        rounds.append(times := [])
        for command in commands:
            with running(*command) as (_, _, _, seconds):
                times.append(seconds)
    return [list(column) for column in zip(*rounds[1:], strict=True)]


def music_delay(*command: str) -> float:
    """Seconds from the first picture to the first sound, in a new checkout, on busy cores."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        for name in ("level5", "minigames", "netcode", "assets"):
            shutil.copytree(REPOSITORY / name, folder / name, ignore=lambda *_: ["rendered"])
        renderer.render_first_song(folder / "assets" / "rendered")  # As installing it does.
        compileall.compile_dir(folder, quiet=1)  # Compiling would delay the picture, and flatter.
        wav, settings = folder / "heard.wav", folder / "alsoft.conf"
        settings.write_text(f"drivers = wave\nsample-type = float32\n[wave]\nfile = {wav}\n")
        for _ in range(os.cpu_count() or 1):
            busy = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            stack.callback(busy.kill)
        environment = {"PYGLET_AUDIO": "openal", "ALSOFT_CONF": str(settings)}
        stack.enter_context(
            running(*command, folder=folder, LEVEL5_HOME=str(folder / "home"), **environment)
        )
        start, heard = time.perf_counter(), stack.enter_context(wav.open("rb"))
        heard.seek(WAV_HEADER_BYTES)
        return seconds_until(lambda: heard.read().strip(b"\0"), start)


def report_music() -> bool:
    """Whether it misses the target."""
    delays = {"a checkout": music_delay(*GAME)}
    if EXECUTABLE.exists():
        delays["the executable"] = music_delay(str(EXECUTABLE), "--bind", "127.0.0.1")
    for name, seconds in delays.items():
        print(
            f"Music after the first picture, first start of {name}, cores busy: {seconds:.2f} s. "
            f"Target: under {MUSIC_TARGET_SECONDS:.0f} s.\n"
        )
    return max(delays.values()) >= MUSIC_TARGET_SECONDS


def main() -> int:
    is_music_late = report_music()
    if sys.argv[1:] == ["music"]:
        return is_music_late
    renderer.render_missing(library.cache_folder())
    with tempfile.TemporaryDirectory() as home:
        os.environ["LEVEL5_HOME"] = home
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        Path(home, "settings.toml").write_text("lessons = false\n")
        bare_start, start, *built = map(median, starts())
        with running(*WINDOW) as (process, _, _, _):
            bare_cpu, bare_memory = cpu_share(process), megabytes(process)
        with running(*GAME) as (process, _, _, _):
            time.sleep(SETTLING_SECONDS)
            title_memory = megabytes(process)
        with running(*GAME, "host", "--port", "0", "--cpu") as (process, _, _, _):
            time.sleep(SETTLING_SECONDS)
            match_memory = megabytes(process)
        rounds = [key_round() for _ in range(KEY_ROUNDS)]
        bare_key, solo_turn, solo_step, online_turn, online_step = map(
            median, zip(*rounds, strict=True)
        )
        lobby_cpu, hidden_cpu = idle_lobby()
    rows = (
        ("Start to the title screen, s", start, bare_start, TARGET_RATIO),
        *(("The same for the executable", seconds, bare_start, TARGET_RATIO) for seconds in built),
        ("Memory on the title screen, MB", title_memory, bare_memory, TARGET_RATIO),
        ("Memory in a match, MB", match_memory, bare_memory, TARGET_RATIO),
        ("Key to a turn, solo, ms", solo_turn, bare_key, KEY_TARGET_RATIO),
        ("Key to a step, solo, ms", solo_step, bare_key, KEY_TARGET_RATIO),
        ("Key to a turn, online on loopback, ms", online_turn, bare_key, KEY_TARGET_RATIO),
        ("Key to a step, online on loopback, ms", online_step, bare_key, KEY_TARGET_RATIO),
        ("Idle lobby, % of a core", lobby_cpu, bare_cpu, None),
        ("Hidden lobby, % of a core", hidden_cpu, bare_cpu, None),
    )
    print("| | LEVEL 5 | Bare window | Ratio | Target |\n|---|---|---|---|---|")
    for name, ours, bare, target in rows:
        print(f"| {name} | {ours:.3g} | {bare:.3g} | {ours / bare:.2f} | {target or '-'} |")
    return is_music_late or any(target and ours / bare > target for _, ours, bare, target in rows)


if __name__ == "__main__":
    sys.exit(main())
