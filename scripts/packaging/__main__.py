"""Builds the executable for this system into dist/, and checks it as a player would run it.

python -m scripts.packaging [--no-window]
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from scripts.packaging.trial import TrialError, try_out

ROOT = Path(__file__).resolve().parents[2]
MAX_BYTES = 35_000_000


def build() -> Path:
    environment = os.environ | {"PYGLET_AUDIO": "silent"}
    for arguments in (
        # Without this, PyInstaller would only warn, and make a program that crashes at its start.
        ("-c", "import arcade"),
        ("-m", "PyInstaller", "--noconfirm", "--log-level=WARN", "scripts/packaging/level5.spec"),
    ):
        subprocess.run([sys.executable, *arguments], env=environment, cwd=ROOT, check=True)
    return ROOT / "dist" / ("level5.exe" if sys.platform == "win32" else "level5")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-window", action="store_true", help="for a machine without OpenGL 3.3")
    has_window = not parser.parse_args().no_window
    executable = build()
    size = executable.stat().st_size
    print(f"Built {executable.relative_to(ROOT)}: {size / 1e6:.1f} MB", flush=True)
    try:
        if size > MAX_BYTES:
            raise TrialError(f"it is over {MAX_BYTES / 1e6:.0f} MB")
        try_out(executable, has_window=has_window)
    except TrialError as failure:
        print(f"The executable fails: {failure}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
