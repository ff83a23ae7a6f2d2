"""A private X display for tests that open real windows.

    with virtual_display() as display:
        subprocess.run([sys.executable, "-m", "level5"], env=display.environment())

Open windows in child processes: pyglet keeps its first display for the life of a process.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Display:
    name: str

    def environment(self, **extra):
        """Return the environment for a silent child process on this display."""
        inherited = {key: value for key, value in os.environ.items() if key != "ARCADE_HEADLESS"}
        return inherited | {
            "DISPLAY": self.name,
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "PYGLET_AUDIO": "silent",
            **extra,
        }

    def call(self, function, *arguments):
        """Run a module-level function in a child process here, with arguments as strings."""
        name = function.__name__
        code = f"import sys; from {function.__module__} import {name}; {name}(*sys.argv[1:])"
        child = subprocess.run(
            [sys.executable, "-c", code, *map(str, arguments)],
            env=self.environment(),
            cwd=REPOSITORY,
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert child.returncode == 0, child.stderr
        return child.stdout


@contextmanager
def virtual_display(width=1280, height=720):
    """Start an Xvfb, and stop it afterwards. It picks its own number, so runs may overlap."""
    if sys.platform != "linux":
        # Windows open on the desktop there: pyglet does not use X.
        yield Display(os.environ.get("DISPLAY", ""))
        return
    assert shutil.which("Xvfb"), "window tests need Xvfb: scripts/test installs it"
    # Without -noreset the server restarts when its last client leaves, and turns the next away.
    options = ["-screen", "0", f"{width}x{height}x24", "-nolisten", "tcp", "-noreset"]
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(
            ["Xvfb", "-displayfd", "1", *options], stdout=subprocess.PIPE, stderr=log, text=True
        ) as server,
    ):
        try:
            number = server.stdout.readline().strip()
            if not number:
                log.seek(0)
                raise RuntimeError(f"Xvfb did not start: {log.read().decode()}")
            yield Display(f":{number}")
        finally:
            server.terminate()
