"""Screens are Arcade's views, and only the current one hears the window."""

import gc
import weakref

import arcade

from level5.app.screens.lobby.lobby import LobbyScreen
from level5.app.screens.match.match import MatchScreen
from level5.app.screens.menus.title import TitleScreen


def test_the_title_the_lobby_and_a_match_are_each_the_current_view_in_turn(table):
    ana = table.launch("Ana")
    shown = [ana.window.current_view]
    ana.press("ENTER", "ENTER")
    ana.sees("White (you)")
    shown.append(ana.window.current_view)
    table.play(ana)
    shown.append(ana.window.current_view)
    assert [type(view) for view in shown] == [TitleScreen, LobbyScreen, MatchScreen]
    assert all(isinstance(view, arcade.View) for view in shown)


def test_the_key_that_changes_the_view_does_not_reach_the_next_one(table):
    ana = table.launch()
    ana.press("ENTER")
    assert "Host a room" in ana.words
    assert ana.app.listener, "the same Enter has opened the room"


def test_a_view_that_was_left_is_closed_and_let_go(table):
    ana = table.launch()
    title = weakref.ref(ana.window.current_view)
    ana.click("Join")
    gc.collect()
    assert title() is None
    ana.press("ESCAPE")
    assert "Quit" in ana.words
