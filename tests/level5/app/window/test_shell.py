"""The title screen, the options, and what holds on every screen."""

import socket

import pytest

from level5.app.launch import Practising
from level5.app.session.room_session import RoomConfig
from level5.storage.settings import open_settings


def test_the_title_offers_host_join_practice_options_and_quit(table):
    assert "Host Join Practice Options Quit" in table.launch().words


def test_quit_ends_the_program(table):
    ana = table.launch()
    ana.press("UP", "ENTER")
    assert ana.app.has_quit


def test_w_and_s_move_through_a_menu_as_the_arrows_do(table):
    ana = table.launch()
    ana.press("s", "s", "w", "ENTER")
    assert "Join a room" in ana.words


def test_escape_goes_back_to_the_title(table):
    ana = table.launch()
    ana.press("ENTER", "ESCAPE")
    assert "Practice" in ana.words


def test_practice_from_the_command_line_opens_no_socket(table, monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    table.launch(start=Practising(RoomConfig())).sees("Cycle 1")


def test_a_second_copy_listens_on_the_next_port(table, port):
    table.launch()
    assert f"invite you at 127.0.0.1:{port + 1}" in table.launch().words


def test_an_address_that_cannot_be_bound_is_explained_and_practice_still_works(table, monkeypatch):
    def refuse(*_):
        raise OSError(99, "Cannot assign requested address")

    monkeypatch.setattr("level5.app.net.sockets.PunchingSocket", refuse)
    ana = table.launch()
    ana.sees("Cannot listen on 127.0.0.1")
    ana.click("Practice")
    ana.press("ENTER")
    ana.sees("Cycle 1")


def test_the_name_is_the_login_name_until_one_is_typed_and_then_is_kept(table, monkeypatch):
    monkeypatch.setenv("LOGNAME", "ana")
    ana = table.launch()
    ana.press("ENTER")
    assert "ana" in ana.words
    ana.press("UP", "UP")
    ana.type("Anaïs")
    table.leave(ana)
    assert table.launch().shell.preferences.name == "Anaïs"


def test_a_name_from_the_command_line_is_not_saved(table):
    ana = table.launch("Guest")
    ana.press("m")
    table.leave(ana)
    assert open_settings().value.name == ""


def test_every_option_takes_effect_and_is_saved(table):
    ana = table.launch()
    ana.click("Options")
    ana.press("LEFT", "LEFT", "DOWN", "DOWN", "ENTER", "DOWN", "ENTER", "DOWN", "RIGHT", "RIGHT")
    assert (ana.audio.volume, ana.audio.muted) == (0.6, True)
    saved = table.until(lambda: open_settings().value.input_delay == 1 and open_settings().value)
    assert (saved.volume, saved.muted, saved.fullscreen) == (60, True, True)


def test_m_mutes_and_shows_that_it_has(table):
    ana = table.launch()
    ana.press("m")
    assert ana.audio.muted
    assert "muted" in ana.picture.sprites
    ana.press("m")
    assert not ana.audio.muted


def test_m_in_a_text_field_is_a_letter(table):
    ana = table.launch()
    ana.click("Join")
    ana.type("wasd m")
    assert not ana.audio.muted
    assert "wasd m" in ana.words


def test_a_damaged_settings_file_is_reported_on_screen(table, home):
    home.mkdir()
    (home / "settings.toml").write_text("volume = loud\n")
    table.launch().sees("settings.toml is damaged")


@pytest.mark.parametrize("screen", ["Host", "Join", "Options"])
def test_every_screen_says_what_to_press_on_the_device_last_used(table, screen):
    ana = table.launch()
    pad = ana.plug()
    ana.click(screen)
    assert "Esc Back" in ana.words
    pad.tap("leftshoulder")
    assert "B Back" in ana.words
    assert "Esc" not in ana.words
