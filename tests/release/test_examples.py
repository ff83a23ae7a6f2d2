"""The programs that came with each release, unchanged. test_command_line.py plays one online."""

import shutil
import subprocess
import sys

import pytest

from level5.views import HEIGHT, WIDTH, palette
from tests.release import commands, digests, each_release, pinned
from tests.support.desktop import desktop, find_text, mask

SYNC_TEST = """
import tug_of_war
from level5.party import Setup, sync_test
from level5.views import Action
from tests.support.stages import lend
from tug_of_war.view import RopeView

setup = Setup(1, (0, 3), tug_of_war.Options(50))
print(sync_test(tug_of_war.GAME, setup, ticks=170).ticks_to_go)
print(sync_test(tug_of_war.GAME, setup, ticks=300, buttons=lambda rope: (0, 0, 0, 1, 0)).knot)
print(RopeView(lend()).hold(0, {Action.JUMP, Action.LEFT}))
print(tug_of_war.__file__)
"""


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


@each_release
def test_nothing_of_a_release_has_been_edited(release):
    """A search and replace over the repository would otherwise hide the break that it makes."""
    assert digests(release) == pinned(release, "digests")


@each_release
def test_the_netcode_manuals_program_runs(release):
    assert python(release / "netcode_example.py") == ["True (b'Heave!',)"]


@each_release
def test_the_example_game_passes_the_sync_test_and_maps_its_button(release, tmp_path):
    with commands.example_installed(release, tmp_path):
        *figures, source = python("-c", SYNC_TEST)
    assert source.startswith(str(release))
    assert figures == ["10", "1", "1"]


@pytest.mark.window
@each_release
def test_the_example_game_is_drawn_in_a_window_with_the_stored_key(release, tmp_path, home, port):
    home.mkdir()
    shutil.copyfile(release / "home" / "settings.toml", home / "settings.toml")
    key = pinned(release, "home")["bindings"]["keys"]["jump"]

    def is_whole(picture):
        def pixels(colour, left, bottom, right, top):
            part = picture.crop((left, HEIGHT - top, right, HEIGHT - bottom))
            return mask(part, colour).tobytes().count(255)

        return (
            find_text(picture, f"Press {key} to pull!", palette.YELLOW, 2)
            and pixels(palette.BROWN, 0, 116, WIDTH, 120) > 4 * 250  # The rope.
            and pixels(palette.GOLD, 200, 100, 440, 116) == 2 * 16  # Two cells of the flag.
            and pixels(palette.WHITE, 0, 100, WIDTH // 2, 140) > 300  # The characters.
            and pixels(palette.YELLOW, 440, 100, WIDTH, 140) > 300
        )

    practice = ("practice", "tug-of-war", "--set", "length=50")
    with (
        commands.example_installed(release, tmp_path),
        desktop(*practice, home=home, port=port) as window,
    ):
        window.until(is_whole, "the words, the rope, its flag and two characters")
        assert "Traceback" not in window.errors()
