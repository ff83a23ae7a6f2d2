"""Installs the last commit as a wheel and from a git URL, and runs each outside the checkout.

    python -m scripts.installs PYTHON ...        such as python3.11 python3.13

Every install plays all four games, must give the recorded trace of checksums, and must agree with
the others on a simulated match of each game. The example of a fifth game is installed too.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.packaging.trial import GAMES, try_out

ROOT = Path(__file__).resolve().parents[1]


def run(*command: str | Path, cwd: Path) -> str:
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def try_install(python: str, source: str, folder: Path) -> list[list[str]]:
    """Returns the checksums of the simulations."""
    run(python, "-m", "venv", "--clear", "venv", cwd=folder)
    programs = folder / "venv" / "bin"
    pins = "--constraint", ROOT / "constraints.txt"
    run(
        programs / "pip",
        "install",
        "--quiet",
        *pins,
        source,
        ROOT / "examples" / "tug_of_war",
        cwd=folder,
    )
    try_out(lambda folder: programs / "level5")
    trace = run(programs / "python", "-m", "tests.level5.platformer.trace", cwd=folder)
    if trace != (ROOT / "tests" / "level5" / "platformer" / "trace.txt").read_text():
        raise SystemExit("The trace of checksums differs from the recorded one.")
    reports = (
        run(programs / "level5", "simulate", game, "--seconds=30", "--rtt=100", cwd=folder)
        for game in (*GAMES, "tug-of-war")
    )
    return [json.loads(report)["checksums"] for report in reports]


def main() -> int:
    url, checksums = f"git+{ROOT.as_uri()}", []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(ROOT / "tests", folder / "tests")
        run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", url, cwd=folder)
        [wheel] = folder.glob("*.whl")
        for python in sys.argv[1:] or [sys.executable]:
            for kind, source in (("the wheel", str(wheel)), ("a git URL", url)):
                print(f"\n{run(python, '--version', cwd=folder).strip()}, from {kind}", flush=True)
                checksums.append(try_install(python, source, folder))
                print("The trace is as recorded. Simulations:", *(c[0] for c in checksums[-1]))
    return any(other != checksums[0] for other in checksums)


if __name__ == "__main__":
    sys.exit(main())
