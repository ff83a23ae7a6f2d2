"""What is down when play begins or resumes."""

import pytest

from level5.app.launch import Practising
from level5.app.session.room_session import RoomConfig
from level5.party.commands import SetReady
from level5.platformer.rules import buttons
from level5.ui.input.controls import KEYBOARD, OVERRUN_SECONDS, Device

PAD = Device(1)


@pytest.fixture
def lobby(table):
    ana = table.launch("Ana", start=Practising(RoomConfig(starts_in_lobby=True)))
    ana.sees("Not ready")
    return ana


def begin(player):
    for seat in player.app.model.seats:
        player.app.model.send(SetReady(seat, True))
    player.sees("Cycle 1")


def reaches_the_rules(player, *expected):
    def sealed():
        return player.app.model.frame.sealed.buttons[: len(expected)]

    player.table.until(lambda: sealed() == expected, lambda: f"{expected}, not {sealed()}")


@pytest.mark.parametrize(
    ("control", "device"), [("D", KEYBOARD), ("dpad_right", PAD), ("leftstick_right", PAD)]
)
def test_a_direction_that_the_lobby_took_counts_when_the_match_begins(lobby, control, device):
    lobby.window.down(control, device)
    begin(lobby)
    reaches_the_rules(lobby, buttons.RIGHT)
    lobby.window.up(control, device)
    reaches_the_rules(lobby, 0)


def test_each_player_on_a_sofa_begins_with_what_they_hold(table, lobby):
    lobby.press("SLASH")
    table.until(lambda: len(lobby.app.model.seats) == 2)
    lobby.window.down("A"), lobby.window.down("RIGHT")
    begin(lobby)
    reaches_the_rules(lobby, buttons.LEFT, buttons.RIGHT)


@pytest.mark.parametrize(("control", "device"), [("SPACE", KEYBOARD), ("a", PAD)])
def test_the_button_that_readied_does_not_jump_until_it_is_pressed_again(lobby, control, device):
    lobby.window.down("D"), lobby.window.down(control, device)
    lobby.sees("Cycle 1")
    reaches_the_rules(lobby, buttons.RIGHT)
    lobby.window.up(control, device), lobby.window.down(control, device)
    reaches_the_rules(lobby, buttons.RIGHT | buttons.JUMP)


@pytest.mark.parametrize(("opener", "closer"), [("ESCAPE", "ESCAPE"), ("t", "ENTER")])
def test_a_key_pressed_under_the_menu_or_the_chat_counts_when_it_closes(lobby, opener, closer):
    begin(lobby)
    lobby.press(opener)
    lobby.window.down("D"), lobby.window.down("A"), lobby.window.up("A")
    lobby.press(closer)
    reaches_the_rules(lobby, buttons.RIGHT)


def test_when_a_match_closes_an_empty_field_a_key_counts_only_if_it_stays_down(lobby):
    lobby.press("t")
    begin(lobby)
    lobby.shell.typing_guard.press("I", is_typing=True)  # However long the match took to begin.
    lobby.window.down("D")
    assert not lobby.shell.controls.held()
    lobby.window.dispatch_event("on_update", OVERRUN_SECONDS)
    reaches_the_rules(lobby, buttons.RIGHT)
