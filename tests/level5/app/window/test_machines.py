"""Real windows on other keyboard layouts, after a crash, and through an unexpected error."""

import subprocess
from contextlib import closing

import pytest

from level5.ui.render import palette
from tests.support.desktop import mask
from tests.support.processes import Headless

pytestmark = pytest.mark.window

X_CODES = {"W": "25", "A": "38", "S": "39", "D": "40"}


def test_wasd_are_places_and_prompts_follow_the_layout_as_it_changes(launch):
    ana, _ = launch("Ana", "host")
    ana.see("White (you)", palette.SILVER)
    ana.press("slash")
    for layout, caps, colour in (
        ("fr", "ZQSD", "Red"),
        ("us dvorak", ",AOE", "Green"),
        ("ru", "", "Blue"),
    ):
        subprocess.run(["setxkbmap", *layout.split()], env=ana.display.environment(), check=True)
        ana.press(X_CODES["D"])
        ana.see(f"{colour} ({caps}", palette.SILVER)
    ana.until(lambda picture: mask(picture, palette.BLUE).getbbox(), "the blue player")
    assert ana.errors() == ""


def test_after_a_crash_the_title_screen_offers_to_rejoin_and_the_seat_is_the_same(launch):
    with closing(Headless("host", "--port", "0")) as host:
        bo, _ = launch("Bo", "join", host.invite)
        bo.see("White (you)", palette.SILVER)
        bo.press("Left")
        bo.see("Blue (you)", palette.SILVER)
        bo.process.kill()
        bo.process.wait()
        bo, _ = launch("Bo")
        bo.see("Back to your room?", palette.YELLOW, 2)
        bo.press("Return")
        bo.see("Blue (you)", palette.SILVER)


def test_an_unexpected_error_is_logged_and_the_player_told_where_and_can_go_on(launch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "from level5.platformer import GAME\n"
        "def step(*arguments): raise RuntimeError('a gremlin')\n"
        "GAME.step = step\n"
    )
    ana, _ = launch("Ana", "practice", PYTHONPATH=str(tmp_path))
    ana.see("Something went wrong", palette.YELLOW, 2)
    [log] = (tmp_path / "Ana" / "reports").iterdir()
    assert "RuntimeError: a gremlin" in log.read_text()
    assert str(log) in ana.errors()
    ana.press("Return", "Return")
    ana.see("Host a room", palette.YELLOW, 3)
