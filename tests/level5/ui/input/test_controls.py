from unittest.mock import Mock, call

import pytest

from level5.ui.input.actions import Action
from level5.ui.input.controls import KEYBOARD, REPEAT_AFTER_SECONDS, Controls, Device, Press
from level5.ui.input.gamepads import Gamepads
from level5.ui.input.sofa import Sofa
from tests.support.players import FakePad

PAD = Device(1)


@pytest.fixture
def controls():
    return Controls()


def test_an_action_is_held_until_its_last_key_is_up(controls):
    controls.press(KEYBOARD, "A")
    controls.press(KEYBOARD, "LEFT")
    controls.release(KEYBOARD, "A")
    assert controls.held() == {Press(KEYBOARD, Action.LEFT)}


def test_a_held_direction_repeats_after_a_pause_and_enter_never_does(controls):
    controls.press(PAD, "dpad_down")
    assert controls.repeat(REPEAT_AFTER_SECONDS / 2) == []
    assert controls.repeat(REPEAT_AFTER_SECONDS) == [Press(PAD, Action.DOWN)]
    controls.press(KEYBOARD, "ENTER")
    assert controls.repeat(10) == []


def test_prompts_follow_the_device_last_used_until_it_is_unplugged(controls):
    controls.press(PAD, "b")
    assert [controls.prompt(action) for action in (Action.JUMP, Action.MUTE)] == ["A", ""]
    controls.unplug(PAD)
    assert [controls.prompt(action) for action in (Action.JUMP, Action.MUTE)] == ["Space", "M"]


def test_a_stick_that_trembles_at_the_edge_presses_once():
    gamepads = Gamepads(listener := Mock())
    gamepads.on_connect(pad := FakePad())
    for x in (0.2, 0.41, 0.38, 0.42, 0.37):
        pad.tilt(x, 0)
    assert listener.mock_calls[1:] == [call("on_pad_press", PAD, "leftstick_right")]


def test_a_pad_that_cannot_be_opened_is_left_out():
    gamepads = Gamepads(listener := Mock())
    gamepads.on_connect(pad := Mock(open=Mock(side_effect=OSError)))
    gamepads.on_disconnect(pad)
    assert listener.mock_calls == []


def test_asking_twice_for_a_seat_takes_one():
    sofa = Sofa()
    sofa.follow([3])
    assert [sofa.claim(PAD), sofa.claim(PAD)] == [True, False]
    sofa.follow([1, 3])
    assert (sofa.seat_of(KEYBOARD), sofa.seat_of(PAD)) == (3, 1)
