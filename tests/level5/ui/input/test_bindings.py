import pytest
from hypothesis import given
from hypothesis import strategies as st

from level5.ui.input.actions import Action
from level5.ui.input.bindings import FIXED_KEYS, REBINDABLE, SCHEMES, Bindings
from level5.ui.input.controls import KEYBOARD, SECOND_KEYS, Controls, Device, Press

CONTROLS = st.sampled_from(
    ["A", "L", "RSHIFT", "W", "UP", "SPACE", "J", "ENTER", "ESCAPE", "a", "b", "start", ""]
)
CHANGES = st.dictionaries(
    st.sampled_from([*SCHEMES, "wheel"]),
    st.dictionaries(st.sampled_from([*(a.value for a in REBINDABLE), "fly"]), CONTROLS),
)


def test_a_key_that_is_taken_is_swapped():
    bindings = Bindings()
    bindings.bind("keys", Action.JUMP, "UP")
    assert bindings.changes == {"keys": {"jump": "UP"}, "second_keys": {"up": "SPACE"}}


def test_whoever_bound_l_while_it_was_free_keeps_every_key_as_it_was():
    bindings = Bindings({"keys": {"use": "L"}})
    assert bindings.changes == {"keys": {"use": "L"}, "second_keys": {"jump": "RSHIFT"}}
    assert Bindings({"keys": {"use": "K"}}).controls["second_keys"][Action.JUMP] == "L"


@given(CHANGES)
def test_whatever_is_stored_no_key_has_two_meanings_and_the_menus_keep_theirs(changes):
    bindings = Bindings(changes)
    keys = [*bindings.controls["keys"].values(), *bindings.controls["second_keys"].values()]
    assert len({*keys, *FIXED_KEYS}) == len(keys) + len(FIXED_KEYS)
    assert Action.CONFIRM in bindings.button_actions("a")
    assert Bindings(bindings.changes).controls == bindings.controls


def test_both_sets_of_keys_are_one_players_until_the_keyboard_is_shared():
    controls = Controls()
    controls.press(KEYBOARD, "D"), controls.press(KEYBOARD, "LEFT")
    assert {press.device for press in controls.held()} == {KEYBOARD}
    controls.share_keyboard(True)
    assert controls.held() == {Press(KEYBOARD, Action.RIGHT), Press(SECOND_KEYS, Action.LEFT)}


@pytest.mark.parametrize("is_shared", [False, True])
@pytest.mark.parametrize("action", [*REBINDABLE[:7], Action.CONFIRM])
def test_every_device_is_prompted_for_a_control_of_its_own(is_shared, action):
    controls = Controls()
    controls.pads.add(Device(1))
    controls.share_keyboard(is_shared)
    prompts = [controls.prompt(action, device) for device in controls.devices]
    assert all(prompts)
    assert len(set(prompts[:-1])) == 1 + is_shared


def test_prompts_show_what_the_layout_prints_on_the_bound_key():
    controls = Controls()
    controls.bindings, controls.caps = Bindings({"keys": {"use": "Q"}}), {"Q": "A", "M": ","}
    assert [controls.prompt(Action.USE), controls.prompt(Action.MUTE)] == ["A", ","]
