"""A machine that cannot show the window gets one line that says what to do."""

import os
import subprocess
import sys

import pytest

from level5.app.window.startup import NO_DISPLAY, NO_OPENGL
from tests.support.display import virtual_display
from tests.support.processes import run

pytestmark = pytest.mark.window

WITHOUT_LIBRARY = """
import ctypes, sys
load = ctypes.CDLL.__init__
def refuse(self, name, *arguments, **options):
    if name and name.rpartition("/")[2].removeprefix("lib").split(".")[0] == sys.argv[1]:
        raise OSError(f"{name}: cannot open shared object file: No such file or directory")
    load(self, name, *arguments, **options)
ctypes.CDLL.__init__ = refuse
from level5.app.cli.main import main
sys.exit(main(["practice"]))
"""


@pytest.fixture(scope="module")
def display():
    with virtual_display() as display:
        yield display


def test_no_display_has_its_own_message():
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    done = run("practice", env=environment)
    assert (done.returncode, done.stderr) == (1, f"level5: {NO_DISPLAY}\n")


def test_no_opengl_3_3_has_its_own_message(display):
    done = run("practice", env=display.environment(MESA_GL_VERSION_OVERRIDE="2.1"))
    assert (done.returncode, done.stderr) == (1, f"level5: {NO_OPENGL}\n")


@pytest.mark.parametrize(
    ("library", "package"),
    [("GL", "libgl1"), ("Xrender", "libxrender1"), ("freetype", "libfreetype6")],
)
def test_a_missing_library_is_named_with_its_package(display, library, package):
    command = [sys.executable, "-c", WITHOUT_LIBRARY, library]
    done = subprocess.run(
        command, env=display.environment(), capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert line.startswith("level5: The window needs")
    assert line.endswith(f"apt install {package}")
