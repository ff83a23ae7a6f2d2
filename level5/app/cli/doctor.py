"""`level5 doctor`: what a bug report needs to say about this machine. It contacts nothing."""

import platform
import sys
from collections.abc import Callable, Iterable, Iterator
from importlib.metadata import version
from typing import cast

import ifaddr

from level5.app.cli.simulate import simulate
from level5.app.games import DEFAULT_GAME, installed_games, release
from level5.app.problems import Problem
from level5.app.window import survey
from level5.storage.home import home
from netcode import Conditions

EXPECTED_CHECKSUM = "26f11f3c"
"""It changes with LEVEL 5's rules and CPU players. A test gives the new value."""

_SIMULATED_OPTIONS = ("mode", "party"), ("level", "5"), ("cycle", "3"), ("seed", "1")
_SIMULATED_SECONDS = 10


def print_report() -> None:
    """A line at a time, and the drivers last, so that one which crashes loses the least."""
    sections: dict[str, Callable[[], Iterable[str]]] = {
        "Versions": _versions,
        "Files": lambda: [str(home())],
        "Addresses": _addresses,
        "Checksum": _checksum,
        "Screens": survey.screens,
        "OpenGL": survey.opengl,
        "Audio": survey.audio,
        "Gamepads": survey.pads,
    }
    encoding = sys.stdout.encoding
    for title, section in sections.items():
        for number, line in enumerate(_lines_of(section)):
            text = f"{'' if number else title:<11}{line}"
            print(text.encode(encoding, "backslashreplace").decode(encoding), flush=True)


def simulated_checksum() -> str:
    report = simulate(
        installed_games()[DEFAULT_GAME],
        _SIMULATED_OPTIONS,
        players=2,
        seed=0,
        seconds=_SIMULATED_SECONDS,
        conditions=Conditions(),
    )
    return " and ".join(dict.fromkeys(cast(list[str], report["checksums"])))


def _lines_of(section: Callable[[], Iterable[str]]) -> list[str]:
    lines: list[str] = []
    try:
        for line in section():
            lines.append(line)
    except Problem as problem:
        lines.append(f"none: {str(problem).partition('. ')[0].rstrip('.')}")  # Without its advice.
    except Exception as error:  # What is broken is what the report is for.
        lines.append(f"failed: {error!r}")
    return lines or ["none"]


def _versions() -> Iterator[str]:
    yield f"LEVEL 5 {release()}{', the executable' if getattr(sys, 'frozen', False) else ''}"
    yield "Rules: " + ", ".join(f"{game.id} {game.version}" for game in installed_games().values())
    yield f"Python {platform.python_version()}, {platform.platform()}, {platform.machine()}"
    # PyInstaller bundles the metadata of each name that is spelt out in such a call.
    yield f"Arcade {version('arcade')}, pyglet {version('pyglet')}, pymunk {version('pymunk')}"


def _addresses() -> Iterator[str]:
    for adapter in ifaddr.get_adapters():
        if ips := [ip.ip if isinstance(ip.ip, str) else ip.ip[0] for ip in adapter.ips]:
            yield f"{adapter.nice_name}: {', '.join(ips)}"


def _checksum() -> Iterator[str]:
    found = simulated_checksum()
    verdict = "the same" if found == EXPECTED_CHECKSUM else "DIFFERENT: online play may desync"
    yield f"{found}, expected {EXPECTED_CHECKSUM}: {verdict}"
