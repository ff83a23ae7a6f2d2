import os
import re
import subprocess
import sys
from importlib.metadata import version

import pytest

from level5.app.cli import doctor

WATCHED = """
import sys
from level5.app.cli.main import main
REACHING = ("connect", "sendto", "sendmsg", "getaddrinfo", "gethostbyname", "gethostbyaddr")
def watch(event, arguments):
    if event.removeprefix("socket.") in REACHING:
        print("Contacted ", event, arguments)
sys.addaudithook(watch)
sys.exit(main(["doctor"]))
"""


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """By title, with no display, on a terminal that knows only ASCII."""
    home = tmp_path_factory.mktemp("doctor") / "Zoë"
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    environment |= {"LEVEL5_HOME": str(home), "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [sys.executable, "-c", WATCHED], env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return dict(re.findall(r"^(\w+) +(.*(?:\n .*)*)", done.stdout, re.MULTILINE))


def test_the_expected_checksum_is_what_the_simulation_gives(report):
    found = report["Checksum"].partition(",")[0]
    assert found == doctor.EXPECTED_CHECKSUM, "if the rules have changed, update the constant"
    assert report["Checksum"].endswith(": the same")


def test_the_report_is_whole_and_contacts_nothing(report):
    assert " ".join(report) == "Versions Files Addresses Checksum Screens OpenGL Audio Gamepads"
    assert f"pymunk {version('pymunk')}" in report["Versions"]
    assert report["Files"].endswith(r"Zo\xeb")
    assert "127.0.0.1" in report["Addresses"]


@pytest.mark.skipif(sys.platform != "linux", reason="only here can the display be taken away")
def test_a_missing_display_is_named(report):
    assert report["Screens"] == "none: There is no display to open a window on"


def test_a_wrong_checksum_and_a_broken_driver_are_reported_with_the_rest(monkeypatch, capsys):
    def broken():
        yield "half"
        raise OSError("a gremlin")

    monkeypatch.setattr(doctor, "simulated_checksum", lambda: "0badf00d")
    for name in ("screens", "opengl", "audio", "pads"):
        monkeypatch.setattr(doctor.survey, name, broken if name == "opengl" else list)
    doctor.print_report()
    words = " ".join(capsys.readouterr().out.split())
    assert f"0badf00d, expected {doctor.EXPECTED_CHECKSUM}: DIFFERENT" in words
    assert words.endswith("OpenGL half failed: OSError('a gremlin') Audio none Gamepads none")
