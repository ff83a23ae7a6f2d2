"""The whole program: in this process, and in real windows."""

import time

import pytest

from level5.app.launch import Practising
from level5.app.session.room_session import RoomConfig
from level5.storage.bests import open_bests
from level5.ui.render import palette
from level5.ui.render.painter import HEIGHT
from minigames.wavelength import GAME
from minigames.wavelength.rules.dial import SPAN
from minigames.wavelength.rules.state import Phase
from minigames.wavelength.view.style import HUB, ORANGE, RADIUS, along, angle_at
from tests.support.desktop import desktop, find_text, mask
from tests.support.players import PatientConfig

DIAL = HUB[0] - RADIUS, HEIGHT - HUB[1] - RADIUS, HUB[0] + RADIUS, HEIGHT - HUB[1]
CONFIRM = 214, 36
GLANCE_SECONDS = 0.15


def test_a_room_opened_for_wavelength_counts_down_when_a_friend_comes_and_can_be_stopped(table):
    ana = table.host(config=PatientConfig(game=GAME.id))
    bo = table.join("Bo", ana)
    table.until(lambda: bo.room.countdown)
    bo.press("ENTER")
    table.until(lambda: ana.room.countdown is None)
    assert ana.room.match is None


def test_solo_is_played_by_gamepad_alone_on_a_cpu_guides_clue(table):
    ana = table.launch("Ana", start=Practising(RoomConfig.to_practise(GAME)))
    pad = ana.plug()
    ana.sees("“")
    assert f"“{ana.room.match.state.deal.clue}”" in ana.words
    pad.tap("right", "right")
    table.until(lambda: pad.tap("a") or ana.room.match.state.phase > Phase.AIM)
    table.until(lambda: ana.room.match.state.rounds)
    assert ana.room.match.state.rounds[0].needles[0].angle == 910


def zone_pixels(picture, colour):
    """Those on the dial's face, in canvas units."""
    face = mask(picture.crop(DIAL), colour)
    lit = (divmod(at, face.width) for at, value in enumerate(face.tobytes()) if value)
    return [(DIAL[0] + column + 0.5, HEIGHT - DIAL[1] - row - 0.5) for row, column in lit]


def has_knob_at(picture, angle):
    x, y = along(angle, RADIUS + 4)
    return picture.getpixel((x + 1, HEIGHT - y)) == palette.PINK


def open_target(picture):
    """Where the green lies, once the shutter's knob has come to rest at the right."""
    if not has_knob_at(picture, SPAN - 25) or not (green := zone_pixels(picture, palette.GREEN)):
        return None
    return angle_at(*(sum(axis) / len(green) for axis in zip(*green, strict=True)))


@pytest.mark.window
def test_five_rounds_by_mouse_in_two_windows_and_the_shooter_never_sees_a_zone(
    tmp_path, port, monkeypatch
):
    room = "--code", "SESAME"
    hosting = "host", "--game", GAME.id, "--set", "rounds=5", "--name", "Ana", *room
    joining = "join", f"127.0.0.1:{port}", "--name", "Bo", *room
    with desktop(*hosting, home=tmp_path / "Ana", port=port) as ana:
        ana.see("Ana joined", palette.MIST)
        with desktop(*joining, home=tmp_path / "Bo", port=port) as bo:
            for number in range(1, 6):
                play_round(*((ana, bo) if number % 2 else (bo, ana)), number)
            monkeypatch.setenv("LEVEL5_HOME", str(tmp_path / "Ana"))
            bests = ana.until(lambda _: open_bests().value.games.get(GAME.id), "the best on disk")
            total = bests["5 rounds with Bo"]
            assert total >= 20
            for window in (ana, bo):
                window.see(f"{total} of 25 points together!", palette.YELLOW, 2)
            assert ana.errors() == bo.errors() == ""


def play_round(guide, shooter, number):
    """It looks afresh at every step: on a starved machine the host can change, and the deal too."""

    def is_aiming(picture):
        in_round = find_text(picture, counter, palette.GOLD)
        return in_round and find_text(picture, "Confirm placement", palette.YELLOW)

    def take_a_step(picture):
        time.sleep(GLANCE_SECONDS)
        if not is_aiming(picture):
            return find_text(picture, next_words, palette.PINK if number == 5 else palette.GOLD)
        if not has_knob_at(picture, 25) or not (target := open_target(guide.screenshot())):
            return False
        assert not zone_pixels(picture, palette.GREEN) + zone_pixels(picture, ORANGE)
        x, y = along(target, RADIUS - 52)
        if picture.getpixel((x - 4, HEIGHT - y)) in palette.PLAYER_COLOURS:
            shooter.click(*CONFIRM)
            confirmed.append(target)
        else:
            shooter.click(*map(round, along(target, RADIUS - 8)))
        return False

    counter, confirmed = f"Round {number} of 5", []
    next_words = "was the Guide" if number == 5 else f"Round {number + 1} of 5"
    shooter.until(take_a_step, f"the end of round {number}")
    assert confirmed
