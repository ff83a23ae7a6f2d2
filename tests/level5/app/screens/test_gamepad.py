"""Playing by gamepad, alone or beside someone at the keyboard."""

import pytest

from level5.platformer.rules import buttons


def held(player):
    return player.app.model.frame.sealed.buttons


@pytest.fixture
def sofa(table):
    ana = table.host()
    pad = ana.plug()
    ana.sees("Two at this computer? Press X on a pad")
    pad.tap("x")
    ana.sees("Yellow (pad)")
    return ana, pad


def test_a_pad_alone_hosts_copies_readies_plays_and_leaves(table):
    ana = table.launch("Ana")
    pad = ana.plug()
    pad.tap("a", "a")
    ana.sees("Press A when you are ready")
    pad.tap("down", "right", "a", "b", "right")
    assert ana.window.clipboard == ana.invite
    ana.sees("Yellow (you)")
    pad.tap("a")
    ana.sees("Cycle 1")
    pad.tilt(0.9, -0.4)
    table.until(lambda: held(ana)[0] == buttons.RIGHT)
    pad.tap("start", "up", "a", "a")
    assert "Practice" in ana.words


def test_a_pad_alone_joins_with_a_copied_invite(table):
    ana, bo = table.host(), table.launch("Bo")
    bo.window.clipboard = ana.invite
    bo.plug().tap("down", "a", "right", "a", "a")
    ana.sees("Bo joined")


def test_a_lone_player_may_use_the_keyboard_and_a_pad_at_once(table):
    ana = table.host()
    pad = ana.plug()
    table.play(ana)
    pad.tilt(-1, 0)
    ana.window.down("SPACE")
    table.until(lambda: held(ana)[0] == buttons.LEFT | buttons.JUMP)


def test_one_member_drives_two_seats_each_from_its_own_device(table, sofa):
    ana, pad = sofa
    pad.tap("right", "a")
    ana.sees("Red (pad)")
    assert "White (you)" in ana.words
    table.play(ana)
    pad.tilt(1, 0)
    ana.window.down("LEFT")
    table.until(lambda: held(ana)[:2] == (buttons.LEFT, buttons.RIGHT))


def test_a_pad_gives_its_seat_up_again(sofa):
    ana, pad = sofa
    pad.tap("x")
    ana.misses("Yellow")


def test_another_pad_takes_over_the_seat_of_one_that_was_unplugged(sofa):
    ana, pad = sofa
    ana.gamepads.on_disconnect(pad)
    ana.sees("Yellow (X on a pad)")
    ana.plug().tap("x")
    ana.sees("Yellow (pad)")
    assert len(ana.room.taken) == 2


def test_unplugging_a_pad_lets_go_of_what_it_held(table):
    ana = table.host()
    pad = ana.plug()
    table.play(ana)
    pad.tilt(1, 0)
    table.until(lambda: held(ana)[0])
    ana.gamepads.on_disconnect(pad)
    ana.gamepads.on_disconnect(pad)
    pad.tap("a")
    ana.click("Resume")
    table.until(lambda: not held(ana)[0])


def test_a_pad_does_nothing_while_another_window_has_the_focus(table):
    ana = table.launch()
    pad = ana.plug()
    ana.window.dispatch_event("on_deactivate")
    pad.tap("a")
    assert "Practice" in ana.words
