"""Rebinding, typing with a pad, sharing a keyboard, muting, and being left in peace."""

import pytest

from level5.app.launch import Practising
from level5.app.net.invite_listener import (
    MAX_FROM_ALL,
    MAX_FROM_ONE_ADDRESS,
    QUIET_SECONDS,
    InviteThrottle,
)
from level5.app.session.room_session import RoomConfig
from level5.platformer.rules import buttons
from level5.storage.settings import open_settings
from tests.support.players import PatientConfig, QuickConfig


def held(player):
    return player.app.model.frame.sealed.buttons


def rebinding(player):
    player.click("Options")
    player.click("Keys and buttons")


def test_a_rebound_key_works_is_prompted_for_and_is_saved(table):
    ana = table.launch()
    rebinding(ana)
    ana.press(*["DOWN"] * 4, "ENTER", "F3")
    assert "F3 always works the menus" in ana.words
    ana.press("J", "ESCAPE", "ESCAPE")
    ana.click("Practice")
    ana.press("ENTER")
    ana.sees("J Jump")
    ana.window.down("J")
    table.until(lambda: held(ana)[0] == buttons.JUMP)
    table.until(lambda: open_settings().value.controls == {"keys": {"jump": "J"}})


def test_a_pad_rebinds_a_trigger_and_can_back_out_of_a_keyboard_cell(table):
    ana = table.launch()
    rebinding(ana)
    pad = ana.plug()
    pad.tap("a", "x", "start", "left", "down", "down", "down", "down", "a")
    pad.dispatch_event("on_trigger_motion", pad, "righttrigger", 1.0)
    assert ana.shell.preferences.value.controls == {"pad": {"jump": "righttrigger"}}
    ana.click("Defaults")
    assert ana.shell.preferences.value.controls == {}


def test_a_pad_chats_through_the_keyboard_on_the_screen(table):
    ana = table.host(config=PatientConfig())
    bo = table.join("Bo", ana)
    pad = bo.plug()
    pad.tap("y")
    bo.type_with(pad, "Olé, ok!x")
    pad.tap("x", "start")
    ana.sees("Bo: Olé, ok!")


def test_two_share_a_keyboard(table):
    ana = table.host()
    ana.sees("Press / to share keys")
    ana.press("SLASH")
    ana.sees("White (WASD)")
    ana.press("RIGHT", "ENTER")
    ana.sees("Red (↑←↓→)")
    ana.press("SPACE")
    ana.sees("Cycle 1")
    for key in ("D", "LEFT", "L"):
        ana.window.down(key)
    table.until(lambda: held(ana)[:2] == (buttons.RIGHT, buttons.LEFT | buttons.JUMP))


@pytest.mark.parametrize("earlier", [(), ("right",)])
def test_two_friends_who_both_press_to_join_get_two_seats(table, earlier):
    ana = table.host()
    first, second = ana.plug(), ana.plug()
    first.tap(*earlier, "x")
    table.until(lambda: earlier or ana.app.model.sofa.claims)
    second.tap("x")
    ana.sees("(pad)")
    ana.sees("This pad has a seat")
    assert len(ana.room.taken) == 2


def test_pads_that_are_plugged_in_again_get_their_own_seats_back_in_any_order(table):
    ana = table.host()
    pads = [ana.plug("Blue pad"), ana.plug("Red pad")]
    for seats, pad in enumerate(pads, start=2):
        pad.tap(*"x" * (seats - 1))
        table.until(lambda seats=seats: len(ana.app.model.seats) == seats)
    for pad in pads:
        pad.tap("a")
    table.play(ana)
    for pad in pads:
        pad.tilt(1, 0)
        ana.gamepads.on_disconnect(pad)
        ana.gamepads.on_button_press(pad, "a")
    ana.click("Resume")
    table.until(lambda: not any(held(ana)))
    ana.plug("Red pad").tilt(-1, 0), ana.plug("Blue pad").tilt(1, 0)
    table.until(lambda: held(ana)[:3] == (0, buttons.RIGHT, buttons.LEFT))


def test_a_muted_member_is_neither_shown_nor_heard_until_unmuted(table):
    ana = table.host(config=PatientConfig())
    bo = table.join("Bo", ana)
    bo.click("People")
    table.until(lambda: "Mute" in bo.words)
    bo.click("Mute")
    ana.press("T", *"spam", "ENTER")
    table.until(lambda: bo.room.chat[-1].text == "spam")
    assert "spam" not in bo.words
    assert "chat" not in bo.audio.played
    bo.click("Unmute")
    bo.sees("spam")


def test_invitations_can_be_turned_off_from_one_that_is_unwanted(table):
    ana, bo = table.host(), table.launch("Bo")
    ana.click("Invite by IP")
    ana.press(*bo.address, "ENTER")
    table.until(lambda: "invites you" in bo.words and bo.window.top.focus)
    bo.click("Turn these off")
    ana.sees("declined")
    ana.press(*bo.address, "ENTER")
    table.until(lambda: ana.words.count("declined") == 2)
    assert bo.audio.played.count("invitation") == 1
    assert "Friends can invite you" not in bo.words


def test_invitations_are_limited_for_each_address_and_in_all():
    throttle = InviteThrottle()
    assert sum(throttle.admits("10.0.0.1", second) for second in range(20)) == MAX_FROM_ONE_ADDRESS
    others = sum(throttle.admits(f"10.0.1.{n}", 20) for n in range(20))
    assert others == MAX_FROM_ALL - MAX_FROM_ONE_ADDRESS
    assert throttle.admits("10.0.0.1", QUIET_SECONDS + 1)


def test_a_room_that_was_joined_is_listed_next_time_and_joined_with_one_click(table):
    ana = table.host(config=PatientConfig())
    table.leave(table.join("Bo", ana))
    bo = table.launch("Bo")
    bo.click("Join")
    assert "SESAME" not in bo.words
    bo.click("recent")
    bo.sees("/SESAME")


def test_on_loopback_the_internet_button_asks_no_router_and_gives_the_ways_out(table):
    ana = table.host()
    ana.sees("Internet")
    ana.click("Internet")
    assert ana.app.model.invitations.gateway is None
    for way in (
        "Let a friend on another network host",
        f"UDP port {ana.app.model.invitations.port}",
        "VPN",
        "--headless",
    ):
        assert way in ana.words


def test_a_game_opens_with_its_card_which_one_key_puts_away_and_the_menu_brings_back(table):
    table.lessons = True
    ana = table.launch(start=Practising(RoomConfig()))
    ana.sees("Dodge everything red.")
    assert ana.room.match is None
    table.until(lambda: ana.press("ENTER") or ana.room.match)
    ana.sees("Cycle 1")
    ana.press("ESCAPE")
    ana.click("How to play")
    assert "F picks up a powerup" in ana.words


@pytest.mark.parametrize("name", ["Practice", "Join", "Host"])
def test_a_file_dropped_where_none_is_wanted_says_so(table, tmp_path, name):
    ana = table.launch()
    ana.click(name)
    ana.window.drop(tmp_path)
    assert "takes no files" in ana.words


def test_a_friend_on_the_sofa_can_be_given_their_own_name(table):
    ana = table.host()
    ana.press("SLASH")
    ana.sees("Ana 2")
    ana.press("ESCAPE")
    ana.click("Rename Ana 2")
    ana.press(*"Dee", "ENTER")
    table.until(lambda: ana.room.taken[1].name == "Dee")


def test_a_pad_of_another_make_takes_over_a_seat_in_the_middle_of_a_match(table):
    ana = table.host()
    (pad := ana.plug()).tap("x")
    ana.sees("(pad)")
    pad.tap("a")
    table.play(ana)
    ana.gamepads.on_disconnect(pad)
    ana.click("Resume")
    table.until(lambda: ana.app.model.sofa.spare)
    (other := ana.plug("Another")).tap("x")
    other.tilt(1, 0)
    table.until(lambda: held(ana)[:2] == (0, buttons.RIGHT))


def test_a_line_of_chat_outlasts_its_screen_and_a_friend_can_sit_down_there(table):
    table.lessons = True
    ana = table.host()
    table.join("Bo", ana, observes=True)
    ana.press("ENTER")
    ana.sees("Going on in")
    ana.plug().tap("x")
    ana.press("T", *"good ga")
    table.until(lambda: len(ana.app.model.seats) == 2)
    ana.window.current_view.answer()
    ana.sees("Cycle 1")
    ana.press(*"me", "ENTER")
    table.until(lambda: ana.room.chat[-1].text == "good game")
    assert not ana.audio.muted


def test_the_rest_of_a_word_mutes_nothing_when_its_field_goes_away(table):
    ana = table.launch()
    ana.click("Join")
    ana.press(*"ga")
    ana.window.current_view.back()
    ana.press(*"me")
    assert not ana.audio.muted
    ana.shell.update(2)
    ana.press("m")
    assert ana.audio.muted


def test_real_keys_type_into_the_keyboard_on_the_screen(table):
    ana = table.launch()
    ana.click("Join")
    ana.plug().tap("a")
    ana.press(*"mum", "ESCAPE")
    assert (ana.window.top.field().text, ana.audio.muted) == ("mum", False)


def test_a_friends_pad_readies_up_while_the_first_player_types(table):
    ana = table.host(config=PatientConfig())
    (pad := ana.plug()).tap("x")
    ana.sees("(pad)")
    ana.press("T", *"hi")
    pad.tap("a")
    table.until(lambda: ana.room.taken[1].is_ready)


def test_a_sofa_starts_othello_at_one_board_and_prompts_name_the_keys_of_whoever_is_to_move(table):
    ana = table.host(config=QuickConfig(game="othello"))
    ana.press("SLASH")
    ana.sees("(WASD)")
    ana.press("SPACE", "ENTER")
    ana.sees("turn (Black)")
    [board] = ana.room.match.state.tables
    keys = {0: ("SPACE", "Space Place"), 1: ("ENTER", "Enter Place")}
    for player in board.players:
        key, prompt = keys[player.seat]
        ana.sees(prompt)
        ana.press(key)
    ana.press("T")
    ana.sees("Enter Send")
