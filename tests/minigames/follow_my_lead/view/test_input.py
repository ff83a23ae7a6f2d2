"""From a key to a command, through the view."""

import pytest

from level5.party import Presence
from level5.ui.input.controls import KEYBOARD, SECOND_KEYS, Device
from minigames.follow_my_lead.rules.arrows import Arrow
from minigames.follow_my_lead.rules.state import Outcome, Phase
from minigames.follow_my_lead.view import pad
from tests.minigames.follow_my_lead.floor import Floor, arrows, keys_of

PAD = Device(1)


def led(floor):
    floor.reach(Phase.FOLLOW)
    return keys_of(floor.state.sequence)


def following(**options):
    floor = Floor(**options)
    screen = floor.screen(1)
    floor.lead("WDSA")
    return floor, screen


def click(screen, box):
    screen.view.page.click(box.middle, box.bottom + 5)


@pytest.mark.parametrize(
    ("device", "controls"),
    [
        (KEYBOARD, "W A S D"),
        (KEYBOARD, "UP LEFT DOWN RIGHT"),
        (PAD, "dpad_up dpad_left leftstick_down leftstick_right"),
    ],
)
def test_letters_arrows_and_a_gamepad_all_dance(device, controls):
    floor = Floor()
    floor.screen(0, drivers={KEYBOARD: 0, PAD: 0}).press(*controls.split(), device=device)
    assert led(floor) == "WASD"


@pytest.mark.parametrize(("diagonals", "sequence"), [(False, "WASD"), (True, "WEAS")])
def test_the_on_screen_pad_dances_and_has_corners_only_for_diagonals(diagonals, sequence):
    floor = Floor(diagonals=diagonals)
    screen = floor.screen(0)
    for arrow in arrows("WEASD"):
        click(screen, pad.KEYS[arrow])
    assert led(floor) == sequence


def test_only_as_many_presses_count_as_the_sequence_is_long():
    floor, screen = following()
    floor.watch()
    screen.press(*"WDSAWW")
    floor.tick()
    assert floor.state.dancer(1).outcome is Outcome.MATCHED


def test_caps_lock_held_keys_and_presses_during_the_display_do_not_count():
    floor, screen = following()
    screen.press("S")
    floor.run(2.9)
    screen.press("A"), screen.hold("LEFT")
    floor.run(1.5)
    screen.press("W", "CAPSLOCK", "D", "SPACE", "S", "A")
    floor.tick()
    assert floor.state.dancer(1).outcome is Outcome.MATCHED
    assert not screen.view.page.takes_repeats


@pytest.mark.parametrize(
    ("gap", "is_held", "sequence"),
    [(0.0, True, "ESSS"), (0.13, True, "ESSS"), (0.2, True, "WDSS"), (0.05, False, "WDSS")],
)
def test_two_keys_are_a_diagonal_if_they_overlap_within_the_window(gap, is_held, sequence):
    floor = Floor(diagonals=True)
    screen = floor.screen(0)
    (screen.hold if is_held else screen.press)("W")
    floor.run(gap)
    screen.press(*"DSSS")
    assert led(floor) == sequence


def test_the_last_move_can_be_a_diagonal_even_as_the_time_runs_out():
    floor = Floor(diagonals=True)
    screen = floor.screen(1)
    floor.lead("WSWZ")
    floor.watch()
    screen.press(*"WSW")
    floor.run(4.95)
    screen.hold("S")
    floor.run(0.1)
    screen.hold("A")
    floor.reach(Phase.VERDICT)
    assert floor.state.dancer(1).outcome is Outcome.MATCHED


def test_without_diagonals_two_keys_together_are_two_moves():
    floor = Floor()
    screen = floor.screen(0)
    for key in "WDSA":
        screen.hold(key)
    assert led(floor) == "WDSA"


@pytest.mark.parametrize("seconds", [5, 7])
def test_a_followers_screen_calls_time_without_waiting_for_the_grace(seconds):
    floor, screen = following(answer_seconds=seconds)
    floor.watch()
    screen.press("W")
    assert floor.reach(Phase.VERDICT) == pytest.approx(seconds, abs=0.06)
    assert (floor.state.dancer(1).steps, floor.scores) == ((Arrow.UP,), [1, 0])


def test_a_leader_loses_the_point_fifteen_seconds_after_their_last_press():
    floor = Floor()
    screen = floor.screen(0)
    floor.run(14)
    screen.press("W")
    assert floor.reach(Phase.VERDICT) == pytest.approx(15, abs=0.06)
    assert floor.scores == [0, 1]


def test_a_pause_stops_the_followers_time():
    floor, screen = following()
    floor.run(3 + 4)
    screen.is_paused = True
    for _ in range(600):
        screen.update(floor.state, floor.names)
    screen.is_paused = False
    floor.run(0.9)
    screen.press(*"WDSA")
    floor.tick()
    assert floor.state.dancer(1).spent_ms == pytest.approx(4900, abs=40)
    assert floor.state.rally == 1


def test_a_followers_time_stops_while_someone_is_away_and_then_starts_afresh():
    floor, screen = following()
    floor.run(6.05)
    screen.press("A")
    floor.tell(0, Presence.AWAY)
    floor.run(10)
    assert {"Waiting for Ana", "2.0"} <= set(screen.words)
    floor.tell(0, Presence.HERE)
    floor.run(1)
    assert "4.1" in screen.words  # The answer's own clock, with no display before it.
    floor.run(3.9)
    screen.press(*"WDSA")
    floor.tick()
    assert floor.state.rally == 1


def test_a_view_that_is_made_in_mid_answer_has_what_time_is_left():
    floor = Floor()
    floor.lead("WDSA")
    floor.run(6)
    screen = floor.screen(1)
    assert "2.0" in screen.words
    screen.press(*"WDSA")
    floor.tick()
    assert floor.state.rally == 1


def test_two_players_duel_on_one_keyboard():
    floor = Floor()
    screen = floor.screen(0, 1)
    for lead, answer, name in (("WWAS", "WWAS", "Bo"), ("WWAS", "SAWW", "Ana")):
        floor.reach(Phase.LEAD)
        screen.press(*lead)
        floor.watch()
        assert f"{name}, your turn!" in screen.words
        screen.press(*answer)
    floor.tick()
    assert floor.state.rally == 2


def test_each_half_of_a_shared_keyboard_is_prompted_in_its_turn_and_the_other_does_nothing():
    floor = Floor()
    screen = floor.screen(0, 1, drivers={KEYBOARD: 0, SECOND_KEYS: 1})
    screen.controls.share_keyboard(True)
    floor.tick()
    assert "W A S D" in screen.words
    screen.press("LEFT", *"WWSS")
    floor.watch()
    assert "↑ ← ↓ →" in screen.words
    screen.press("A", "UP", "UP", "DOWN", "DOWN")
    floor.tick()
    assert floor.state.rally == 1


def test_followers_with_a_device_each_answer_at_once_and_the_leaders_does_nothing():
    floor = Floor(3)
    screen = floor.screen(0, 1, 2, drivers={Device(2): 0, KEYBOARD: 1, PAD: 2})
    floor.lead("WWSS")
    floor.watch()
    for key, button in zip("WWSS", ["dpad_up"] * 2 + ["dpad_down"] * 2, strict=True):
        screen.press("dpad_left", device=Device(2))
        screen.press(key), screen.press(button, device=PAD)
    floor.tick()
    assert floor.state.rally == 1


def test_followers_who_share_a_keyboard_take_turns_and_each_has_the_full_time():
    floor = Floor(4)
    screen = floor.screen(1, 2, 3)
    floor.lead("WDSA")
    for name in ("Bo", "Cy", "Dev"):
        floor.until(lambda name=name: f"{name}, your turn!" in screen.words)
        floor.run(4.9)
        screen.press(*"WDSAW")
    floor.tick()
    assert floor.state.rally == 1


@pytest.mark.parametrize(
    "ask",
    [
        lambda screen: screen.press("TAB"),
        lambda screen: screen.press("leftshoulder", device=PAD),
        lambda screen: click(screen, screen.view.page.rows[0][0].box),
    ],
)
def test_restart_is_asked_and_agreed_by_key_pad_or_mouse(ask):
    floor = Floor()
    floor.play(1)
    ana, bo = floor.screen(0), floor.screen(1)
    ask(ana)
    floor.tick()
    assert {"Ana wants to restart: 1 of 2 agree", "Agree"} <= set(bo.words)
    ask(bo)
    floor.tick()
    assert floor.scores == [0, 0]


def test_a_novice_can_end_a_lesson_and_a_veteran_gets_none():
    floor = Floor(novices=True)
    novice = floor.screen(0)
    floor.screen(1, bests={"rounds in a match": 10})
    floor.play()
    assert "A new twist!" in novice.words
    novice.press("ENTER")
    floor.tick()
    assert floor.state.phase is Phase.LEAD


@pytest.mark.parametrize(("seats", "is_cpu"), [((), False), ((0,), True)])
def test_a_screen_that_only_watches_sends_nothing(seats, is_cpu):
    floor = Floor()
    screen = floor.screen(*seats, is_cpu=is_cpu)
    screen.press(*"WASD", "TAB", "ENTER")
    floor.run(16)
    assert screen.sent == []
