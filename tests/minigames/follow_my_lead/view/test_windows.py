"""Real windows, played by key presses and seen through screenshots.

The game runs against the clock, and a busy machine may miss a round. So these players answer
whatever is on their screen, and play on until they have seen what the test is about.
"""

import time

import pytest

from level5.ui.render import palette
from minigames.follow_my_lead.rules.arrows import Modifier
from tests.minigames.follow_my_lead.floor import arrows, keys_of
from tests.support.desktop import find_text, mask

pytestmark = pytest.mark.window

PATIENCE_SECONDS = 200
LEAD = "WDSA"
READY = "Press Enter when you are ready"
RESULT = "Final score: 1 to 0"
COLOURS = {"W": palette.GREEN, "D": palette.PINK, "S": palette.BLUE, "A": palette.YELLOW}
EXPECTED_ROW = (96, 120, 318, 156)


def says(picture, headline):
    return find_text(picture, headline, palette.YELLOW, 2)


def modifier_on(picture):
    return next((m for m in Modifier if find_text(picture, m.name, palette.WHITE, 2)), None)


def expected_on(picture):
    boxes = {k: mask(picture.crop(EXPECTED_ROW), c).getbbox() for k, c in COLOURS.items()}
    is_verdict = find_text(picture, "Expected", palette.MIST) and all(boxes.values())
    return is_verdict and arrows(sorted(boxes, key=boxes.get))


def play(windows, react):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        for window in windows:
            assert window.process.poll() is None, window.errors()
            picture = window.screenshot()
            if react(window, picture):
                return
            if find_text(picture, "Got it", palette.WHITE):
                window.press("Return")
        time.sleep(0.3)
    pytest.fail("the players never saw what they were waiting for")


def test_a_practice_round_takes_a_held_key_once_and_letters_under_caps_lock(launch):
    window, _ = launch("Ana", "practice", "follow-my-lead")

    def react(window, picture):
        if says(picture, "Your lead!"):
            window.xdotool("keydown", "w", "sleep", 1, "keyup", "w")
            window.press("Caps_Lock", "d", "s", "Caps_Lock", "Left")
        modifier = modifier_on(picture)
        return modifier and expected_on(picture) == modifier.apply(arrows(LEAD))

    play([window], react)
    assert window.errors() == ""


def test_two_windows_play_an_online_duel_through_all_three_modifiers_to_its_result(launch):
    rules = "--game", "follow-my-lead", "--set", "points=1", "--set", "answer_seconds=7"
    ana, address = launch("Ana", "host", "--code", "DANCE", *rules)
    ana.see("Ana joined", palette.MIST)
    bo, _ = launch("Bo", "join", address, "--code", "DANCE")
    saw_opposite, saw_result = set(), set()

    def react(window, picture):
        modifier = modifier_on(picture)
        if modifier is Modifier.OPPOSITE:  # It comes only after each has followed the other.
            saw_opposite.add(window)
        if says(picture, "Your lead!"):
            window.press(*LEAD.lower())
        elif says(picture, "Your turn!"):
            forgets = modifier is Modifier.OPPOSITE
            window.press(*(LEAD if forgets else keys_of(modifier.apply(arrows(LEAD)))).lower())
        elif says(picture, RESULT) and saw_opposite == {ana, bo}:
            saw_result.add(window)
        elif says(picture, RESULT) or find_text(picture, READY, palette.YELLOW):
            window.press("Return")
            time.sleep(1)
        return saw_result == {ana, bo}

    play([ana, bo], react)
    assert ana.errors() == bo.errors() == ""
