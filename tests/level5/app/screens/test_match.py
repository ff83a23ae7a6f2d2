"""The match screen: what reaches the game, and what lies over it."""

import pytest
from msgspec.structs import replace

from level5.app.launch import Practising
from level5.app.screens.room.menu import NOT_PAUSED
from level5.app.session.room_model import DISCONNECTED, STRANDED
from level5.app.session.room_session import RoomConfig, RoomSession
from level5.platformer.rules import buttons, roster
from level5.storage.bests import open_bests
from netcode import Desync, Driver, Stranded


@pytest.fixture
def holds(monkeypatch):
    """Every (seat, buttons) that the window has handed to the netcode."""
    calls, hold = [], Driver.hold
    monkeypatch.setattr(Driver, "hold", lambda *call: (calls.append(call[1:]), hold(*call)))
    return calls


@pytest.fixture
def solo(table):
    ana = table.launch("Ana", start=Practising(RoomConfig()))
    ana.sees("Cycle 1")
    return ana


@pytest.fixture
def pair(table):
    ana = table.host()
    bo = table.join("Bo", ana)
    table.play(ana, bo)
    return ana, bo


def tick(player):
    return player.app.model.frame.sealed.tick


def inject(monkeypatch, event):
    events = [event]
    monkeypatch.setattr(RoomSession, "take_events", lambda _: [events.pop()] if events else [])


@pytest.mark.parametrize(
    ("keys", "bit"),
    [
        (("LEFT", "A"), buttons.LEFT),
        (("RIGHT", "D"), buttons.RIGHT),
        (("DOWN", "S"), buttons.DOWN),
        (("SPACE",), buttons.JUMP),
    ],
)
def test_arrows_wasd_and_space_reach_the_game_without_waiting_for_a_frame(solo, holds, keys, bit):
    solo.press(*keys)
    assert holds == [(0, bit), (0, 0)] * len(keys)


def test_losing_the_focus_lets_go_of_everything(solo, holds):
    solo.window.down("RIGHT")
    solo.window.dispatch_event("on_deactivate")
    assert holds == [(0, buttons.RIGHT), (0, 0)]


def test_opening_the_chat_lets_go_and_typing_neither_moves_nor_mutes(solo, holds):
    solo.window.down("RIGHT")
    solo.press("t", *"wasd", "SPACE", "LEFT", "m")
    assert holds == [(0, buttons.RIGHT), (0, 0)]
    assert not solo.audio.muted


def test_the_key_that_closes_the_menu_does_not_jump(solo, holds):
    solo.press("ESCAPE")
    solo.window.down("SPACE")
    assert "Paused" not in solo.words
    assert holds == []


def test_with_cpu_the_keys_do_not_play(table, holds):
    ana = table.host(is_cpu=True)
    ana.sees("Cycle 1")
    ana.press("RIGHT")
    assert holds == []


def test_the_menu_pauses_someone_who_is_alone(table, solo):
    def ticks_pass(count):
        start = solo.app.model.frame.stats.ticks
        table.until(lambda: solo.app.model.frame.stats.ticks > start + count)

    solo.press("ESCAPE")
    assert "Paused" in solo.words
    ticks_pass(10)
    paused_at = tick(solo)
    ticks_pass(10)
    assert tick(solo) == paused_at
    solo.press("ESCAPE")
    table.until(lambda: tick(solo) > paused_at + 5)


def test_the_menu_does_not_pause_others_and_says_so(table, pair):
    ana, _ = pair
    ana.press("ESCAPE")
    assert NOT_PAUSED in ana.words
    opened_at = tick(ana)
    table.until(lambda: tick(ana) > opened_at + 20)


def test_only_the_leader_can_end_the_match(pair):
    ana, bo = pair
    bo.press("ESCAPE")
    assert "End the match" not in bo.words
    ana.press("ESCAPE")
    ana.click("End the match")
    bo.sees("Ana ended the match")
    bo.sees("Yellow (you)")


def test_a_player_who_quits_is_announced_and_the_rest_play_on(table, pair):
    ana, bo = pair
    table.leave(ana)
    bo.sees("Bo is the host now")
    bo.sees("Ana left")
    assert "Cycle 1" in bo.words


def test_an_observer_who_comes_late_watches_and_chats(table, pair):
    ana, _ = pair
    cy = table.join("Cy", ana, observes=True)
    cy.sees("Watching")
    assert "Cycle 1" in cy.words
    cy.press("t", *"go!", "ENTER")
    ana.sees("Cy: go!")


def test_f3_shows_ping_loss_route_rollback_and_input_delay(pair):
    ana, _ = pair
    ana.press("F3")
    ana.sees("direct")
    for words in ("ping loss route rollback Bo", " ms ", "%", "Input delay"):
        assert words in ana.words
    ana.press("F3")
    assert "ping" not in ana.words


def test_a_fixed_input_delay_applies_in_the_middle_of_a_match(table, pair):
    _, bo = pair
    bo.shell.preferences.change(input_delay=5)
    table.until(lambda: bo.app.model.frame.delay_ticks == 5)


def test_the_end_of_a_match_shows_its_outcome_and_keeps_a_best(table, solo, monkeypatch):
    room, game = solo.room, solo.app.model.game
    monkeypatch.setattr(roster, "ranking", lambda _: ((0,),))
    monkeypatch.setattr(type(game), "bests", lambda *_: {"levels survived": 7})
    monkeypatch.setattr(type(game), "is_over", lambda *_: True)
    solo.sees("New best! Levels survived in Classic: 7")
    assert "Reached level 1" in solo.words
    assert open_bests().value.games == {room.game: {"levels survived": 7}}


def test_a_lost_connection_and_being_stranded_are_shown(solo, monkeypatch):
    frame = solo.app.model.frame
    monkeypatch.setattr(RoomSession, "frame", replace(frame, is_connected=False))
    solo.sees(DISCONNECTED)
    inject(monkeypatch, Stranded())
    solo.sees(STRANDED)
    monkeypatch.setattr(RoomSession, "frame", frame)
    solo.misses(STRANDED)


def test_a_desync_leaves_a_report_and_a_notice(solo, monkeypatch, home):
    world = solo.app.model.frame.sealed
    inject(monkeypatch, Desync("state.seed", world, world))
    solo.sees("has been repaired")
    assert len(list((home / "reports").iterdir())) == 1


def test_a_room_that_closes_returns_to_the_title_with_the_reason(table):
    ana = table.host()
    cy = table.join("Cy", ana, observes=True)
    table.leave(ana)
    cy.sees("The host closed the room.")
    cy.press("ENTER")
    assert "Practice" in cy.words
