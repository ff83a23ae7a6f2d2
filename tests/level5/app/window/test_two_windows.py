"""Real `level5` processes, each with its own display, seen only through screenshots."""

from contextlib import closing

import pytest

from level5.ui.render import palette
from level5.ui.render.painter import HEIGHT, WIDTH
from tests.support.desktop import PATIENCE_SECONDS, mask
from tests.support.processes import Headless

pytestmark = pytest.mark.window

# Some worlds have the purple of the white player's hat, or the blue one's blue, but only in specks.
ANA, BO = palette.PURPLE, palette.BLUE
ABOVE_THE_FLOOR = (0, HEIGHT - 80, WIDTH, HEIGHT - 24)
STRIPE = b"\xff" * 16


def position(picture, colour):
    at = mask(picture.crop(ABOVE_THE_FLOOR), colour).tobytes().find(STRIPE)
    return None if at < 0 else at % WIDTH


def sees_the_other_run(watcher, runner, colour, key):
    start = watcher.until(lambda picture: position(picture, colour), "the other character")
    sign = 1 if key == "Right" else -1
    runner.xdotool("keydown", key)
    watcher.until(
        lambda picture: ((position(picture, colour) or start) - start) * sign > 60,
        f"the other character run {key}",
    )
    runner.xdotool("keyup", key)


def test_two_windows_go_from_an_invitation_by_ip_to_seeing_each_other_move(launch):
    (ana, at_ana), (bo, at_bo) = launch("Ana"), launch("Bo")
    ana.see("Friends can invite you at", palette.MIST)
    ana.press("Return")
    ana.see("Host a room", palette.YELLOW, 3)
    ana.press("Return")
    ana.see(at_ana, scale=2)

    bo.see(f"Friends can invite you at {at_bo}", palette.MIST)
    ana.press("Down", "Return")
    ana.see("Invite by IP", palette.YELLOW, 2)
    ana.type(at_bo)
    ana.press("Return")
    ana.see("waiting", palette.YELLOW)
    bo.see("Ana invites you", palette.YELLOW, 2)
    bo.see("Accept", palette.YELLOW)
    bo.press("Return")
    ana.see("joined", palette.GREEN)
    ana.press("Escape")

    bo.see("Yellow (you)", palette.SILVER)
    bo.press("Left")
    ana.see("Blue", palette.SILVER)

    bo.press("Return")
    ana.see("Ready!", palette.GREEN)
    ana.press("Return")
    bo.see("Starting in", palette.GREEN, 2)
    bo.press("Return")
    ana.see("Waiting for Bo to get ready", palette.SILVER)
    bo.see("Not ready", palette.RED)  # Return toggles what his own window shows.
    bo.press("Return")

    for window in (ana, bo):
        window.see("Cycle 1", palette.MIST)
    sees_the_other_run(ana, bo, BO, "Right")
    sees_the_other_run(bo, ana, ANA, "Left")

    bo.process.terminate()
    assert bo.process.wait(PATIENCE_SECONDS) == 0
    ana.see("Away", palette.SILVER)
    assert ana.errors() == bo.errors() == ""


def test_a_window_joins_by_typed_address_and_code(launch):
    with closing(Headless("host", "--port", "0", "--code", "SESAME", "--name", "Ana")) as host:
        bo, _ = launch("Bo")
        address = host.invite.removesuffix("/SESAME")
        bo.see("Friends can invite you at", palette.MIST)
        bo.press("Down", "Return")
        bo.see("Join a room", palette.YELLOW, 3)
        bo.type(f" {address}")
        bo.press("Return")
        bo.type("barley")
        bo.press("Return")
        bo.see("Wrong code", palette.RED)
        bo.press("ctrl+a")
        bo.type("sesamX")
        bo.press("BackSpace", "e", "Return")
        bo.see("White (you)", palette.SILVER)

        bo.click(*bo.see("Copy"))
        bo.see("Copied")
        assert bo.clipboard() == host.invite
        bo.press("t")
        bo.type("mwasd t")
        bo.press("Return")
        bo.see("mwasd t")
        bo.press("Escape", "Return")
        assert host.wait_for("match")["game"] == "level5"
        assert bo.errors() == ""


def test_an_invite_pastes_from_another_program(launch):
    with closing(Headless("host", "--port", "0")) as host:
        bo, _ = launch("Bo")
        bo.see("Friends can invite you at", palette.MIST)
        bo.click(*bo.see("Join", scale=2))
        bo.see("Join a room", palette.YELLOW, 3)
        with bo.copied(f"  {host.invite.lower()}\r\n"):
            bo.press("Tab", "Tab")
            bo.see("Room code", palette.YELLOW)
            bo.press("shift+Tab", "shift+Tab")
            bo.see("Invite or address", palette.YELLOW)
            bo.press("ctrl+v")
            bo.see(host.invite.lower())
        bo.press("Return")
        bo.see("White (you)", palette.SILVER)
        assert bo.errors() == ""


def test_an_invite_with_any_letters_is_copied_whole(launch):
    ana, address = launch("Ana", "host", "--code", "été à Łódź")
    ana.see("White (you)", palette.SILVER)
    ana.press("ctrl+c")
    ana.see("Copied")
    assert ana.clipboard() == f"{address}/ÉTÉÀŁÓDŹ"


def test_a_key_that_came_up_in_another_window_works_again_at_once(launch):
    ana, _ = launch("Ana")
    ana.see("Invite up to four", palette.SILVER)
    window = ana.xdotool("search", "--name", "LEVEL 5").strip()
    ana.xdotool("windowfocus", "--sync", window)
    ana.xdotool("keydown", "Return")
    ana.see("Host a room", palette.YELLOW, 3)
    ana.xdotool("windowunmap", "--sync", window, "keyup", "Return")
    ana.xdotool("windowmap", "--sync", window, "windowfocus", "--sync", window)
    ana.see("Host a room", palette.YELLOW, 3)
    ana.press("Return")
    ana.see("White (you)", palette.SILVER)


def test_the_window_leaves_after_its_seconds(launch):
    ana, _ = launch("Ana", "host", "--cpu", "--seconds", "1")
    assert ana.process.wait(PATIENCE_SECONDS) == 0
    assert ana.errors() == ""


def test_f11_fills_the_screen_and_gives_it_back(launch):
    ana, _ = launch("Ana", size=(960, 540))

    def lit_width(picture):
        box = picture.getbbox()
        return box and box[2] - box[0]

    ana.until(lambda picture: lit_width(picture) == WIDTH, "a window")
    ana.xdotool("mousemove", 300, 200, "key", "F11")
    ana.until(lambda picture: lit_width(picture) == 960, "a full screen")
    ana.press("F11")
    ana.until(lambda picture: lit_width(picture) == WIDTH, "the window again")
    assert ana.errors() == ""
