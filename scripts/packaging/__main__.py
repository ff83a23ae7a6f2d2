"""Builds this system's program and its download into dist/, and checks them as a player would.

python -m scripts.packaging [--no-window]
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

from level5.app.games import release
from scripts.packaging.download import MAX_BYTES, Download
from scripts.packaging.trial import TrialError, check_replay, try_out

ROOT = Path(__file__).resolve().parents[2]
BUILT, DIST = ROOT / "build" / "built", ROOT / "dist"


def build() -> None:
    environment = os.environ | {"PYGLET_AUDIO": "silent"}
    # Inflating each module would slow every start, and the download is compressed as a whole.
    environment["PYINSTALLER_ZLIB_COMPRESSION_LEVEL"] = "0"
    options = "--noconfirm", "--log-level=WARN", f"--distpath={BUILT}"
    for arguments in (
        # Without this, PyInstaller would only warn, and make a program that crashes at its start.
        ("-c", "import arcade"),
        ("-m", "PyInstaller", *options, "scripts/packaging/level5.spec"),
    ):
        subprocess.run([sys.executable, *arguments], env=environment, cwd=ROOT, check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-window", action="store_true", help="for a machine without OpenGL 3.3")
    has_window = not parser.parse_args().no_window
    download = Download(release(), sys.platform, platform.machine())
    build()
    if DIST.exists():
        shutil.rmtree(DIST)
    DIST.mkdir()
    archive = download.pack(BUILT, DIST)
    program, size = download.move(BUILT, DIST), archive.stat().st_size
    print(f"Built {program.relative_to(ROOT)}, and {archive.name}: {size / 1e6:.1f} MB", flush=True)
    try:
        if size > MAX_BYTES:
            raise TrialError(f"it is over {MAX_BYTES / 1e6:.0f} MB")
        check_replay(program, dict(os.environ))
        try_out(partial(download.unpack, archive), has_window=has_window)
    except TrialError as failure:
        print(f"The download fails: {failure}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
