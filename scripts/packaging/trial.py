"""Runs all four games from a built or installed `level5`, far from the source and from Python."""

import json
import os
import re
import socket
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from level5.app.cli.doctor import EXPECTED_CHECKSUM
from tests.support.display import virtual_display

GAMES = {
    "level5": (),
    "follow-my-lead": (),
    "wavelength": (),
    # One minute, after which the game is saved. No move is ever played for being late.
    "othello": ("mode=paired", "time=timer", "minutes=1", "move_limit=300"),
}
FOLDER = "Jeux d'été à Łódź"
SECONDS = 30
OTHELLO_SECONDS = 100


class TrialError(Exception):
    pass


def try_out(install: Callable[[Path], Path], *, has_window: bool = True) -> None:
    """`install` is offered an awkward folder, and says where the program is."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()), FOLDER)
        folder.mkdir()
        program = install(folder)
        environment = dict(os.environ)
        if has_window:
            environment = stack.enter_context(virtual_display()).environment()
        environment = {k: v for k, v in environment.items() if not k.startswith("PYTHON")}
        environment |= {"PATH": str(folder), "LEVEL5_HOME": str(folder / "home")}
        (folder / "home").mkdir()
        (folder / "home" / "settings.toml").write_text("lessons = false\n")
        check_replay(program, environment)
        print("othello replay: scores a game", flush=True)
        _check_checksum(program, environment)
        for game, options in GAMES.items():
            _play(program, folder, environment, game, options, has_window=has_window)
            print(f"{game}: hosts{' in a window' * has_window}, and plays with a guest", flush=True)
        if has_window:
            _check_othello_moved(folder / "home" / "othello")


def check_replay(program: Path, environment: dict[str, str]) -> None:
    """The file is in a code page, so that the detector needs its tables."""
    game = '[Black "Zoë"] F5D6C5F6E7F4G5E6E3'.encode("cp1252")
    command = [str(program), "othello", "replay", "-"]
    done = subprocess.run(command, input=game, env=environment, capture_output=True)
    if done.stdout.split() != [b"64-0"]:
        raise TrialError(f"othello replay printed {done.stdout + done.stderr!r}")


def _check_checksum(program: Path, environment: dict[str, str]) -> None:
    """Builds that differ here could not play together."""
    report = subprocess.run([program, "doctor"], env=environment, capture_output=True).stdout
    if f"{EXPECTED_CHECKSUM}, expected".encode() not in report:
        raise TrialError(f"doctor printed {report!r}")
    print("doctor: its simulation has the expected checksum", flush=True)


def _play(
    program: Path,
    folder: Path,
    environment: dict[str, str],
    game: str,
    options: Sequence[str],
    *,
    has_window: bool,
) -> None:
    seconds, port = OTHELLO_SECONDS if game == "othello" else SECONDS, _free_port()
    hosting = ["host", "--game", game, "--port", port, "--wait-for", "2", "--name", "Host"]
    hosting += [f"--set={option}" for option in options] + ["--headless"] * (not has_window)
    joining = ["join", f"127.0.0.1:{port}", "--headless", "--name", "Guest"]

    def start(arguments: list[str], seconds: int) -> "subprocess.Popen[str]":
        shared = ["--cpu", "--code", "TRIAL", "--bind", "127.0.0.1", "--seconds", str(seconds)]
        return subprocess.Popen(
            [program, *arguments, *shared],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )

    host, lines, complaint = start(hosting, seconds), "", ""
    while not lines and host.poll() is None:  # A guest gives up if the host is slow to start.
        lines, complaint = start(joining, seconds - 4).communicate()
    errors = host.communicate()[1] or complaint
    if host.returncode or errors:
        raise TrialError(f"{game} ends with status {host.returncode}: {errors}")
    events = {line["event"]: line for line in map(json.loads, lines.splitlines())}
    if events.get("match", {}).get("game") != game or events["summary"]["desyncs"]:
        raise TrialError(f"the guest in {game} saw {events}")


def _check_othello_moved(folder: Path) -> None:
    games = [path.read_text("utf-8") for path in folder.glob("*.pgn")]
    moves = re.findall(r" [A-H][1-8]\b", "".join(games))
    if len(moves) < 2:
        raise TrialError("the Othello CPU does not move")
    print(f"othello: the CPUs, in processes of their own, made {len(moves)} moves")


def _free_port() -> str:
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return str(probe.getsockname()[1])
