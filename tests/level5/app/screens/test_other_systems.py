"""What the screens do about a Mac's keyboard, a firewall and an unknown pad."""

from string import ascii_uppercase
from unittest.mock import Mock

from pyglet.window import key

from level5.app import navigation
from level5.app.launch import Launch
from level5.app.screens.lobby.invite_strip import FIREWALL_HINT_SECONDS
from level5.ui.pyglet_internals.systems import this_system
from tests.support.players import Player


def test_on_a_mac_a_quick_word_after_t_is_whole_and_t_is_not_in_it(table):
    ana = table.host()
    ana.sees("Invite")
    ana.shell.layout.caps = {letter: letter for letter in ascii_uppercase}
    for text, is_repeat in (("t", False), ("t", True), ("h", False), ("i", False)):
        ana.window.dispatch_event("on_text", text)  # There it comes before the press.
        if not is_repeat:
            ana.window.down(text)
    ana.press("ENTER")
    table.until(lambda: ana.room.chat[-1].kind == "said")
    assert ana.room.chat[-1].text == "hi"


def test_ctrl_cmd_f_is_fullscreen_even_while_typing(table):
    table.asks_names = True
    ana = table.launch()
    ana.window.down("F", modifiers=key.MOD_CTRL)
    assert not ana.shell.preferences.value.fullscreen
    ana.window.down("F", modifiers=key.MOD_CTRL | key.MOD_COMMAND)
    assert ana.shell.preferences.value.fullscreen


def test_an_unknown_pad_is_named(table):
    ana = table.launch("Ana")
    ana.window.dispatch_event("on_unknown_pad", "Zap\nStick", "0300")
    assert "The buttons of Zap Stick are not known" in ana.words


def test_the_firewalls_question_is_explained_once_before_anything_listens(table, monkeypatch):
    listen = Mock(side_effect=lambda bind, real=navigation.InviteListener: real("127.0.0.1"))
    monkeypatch.setattr(navigation, "InviteListener", listen)
    monkeypatch.setattr(type(this_system()), "has_firewall_prompt", True)
    table.players.append(ana := Player(table, Launch(name="Ana")))
    assert "may now ask" in ana.words
    listen.assert_not_called()
    ana.press("ENTER")
    assert "Friends can invite you" in ana.words
    table.leave(ana)
    table.players.append(again := Player(table, Launch(name="Ana")))
    assert "Friends can invite you" in again.words


def test_a_host_whom_nobody_has_reached_is_pointed_to_the_firewall(table):
    ana = table.host()
    invite = ana.invite
    ana.app.model.invitations.texts = lambda frame: ["192.168.1.20:47555/SESAME"]
    ana.sees("Friends choose Join")
    ana.shell.seconds += FIREWALL_HINT_SECONDS
    ana.sees("through your firewall, or choose Internet.")
    table.dial("Bo", invite)
    ana.misses("firewall")
