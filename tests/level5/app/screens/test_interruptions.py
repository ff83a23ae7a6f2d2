"""Leaving, pausing, waiting and typing, as the players at their windows meet them."""

import pytest

from level5.app.launch import Practising
from level5.app.session import room_session
from level5.app.session.room_session import RoomConfig
from level5.party import pausing, waiting
from level5.party.commands import EndMatch, SetReady
from level5.storage.settings import open_settings
from level5.ui.input.actions import Action
from level5.ui.input.controls import KEYBOARD, Press
from tests.support.players import QuickConfig


@pytest.fixture
def pair(table):
    ana = table.host()
    bo = table.join("Bo", ana)
    table.play(ana, bo)
    return ana, bo


@pytest.fixture
def solo(table):
    ana = table.launch("Ana", start=Practising(RoomConfig()))
    ana.sees("Cycle 1")
    return ana


@pytest.fixture
def othello(table):
    ana = table.host(config=QuickConfig(game="othello", options=(("mode", "paired"),)))
    bo = table.join("Bo", ana)
    ana.press("ENTER"), bo.press("ENTER")
    table.until(lambda: ana.room.running and bo.room.running)
    return ana, bo


def stands_still(table, player):
    frames = []
    table.until(
        lambda: frames.append(player.app.model.frame) or frames[-1].time > frames[0].time + 0.3
    )
    return frames[-1].sealed.tick - frames[0].sealed.tick < 8


def test_closing_the_window_asks_keeps_the_seat_and_the_next_start_rejoins(table, othello):
    ana, bo = othello
    bo.app.ask_to_quit()
    bo.sees("Close the game?")
    assert not bo.app.has_quit
    bo.click("Leave for now")
    assert bo.app.has_quit
    table.leave(bo, for_good=False)
    ana.sees("Waiting for Bo, who is away")
    bo = table.launch("Bo")
    bo.click("Rejoin")
    ana.misses("Waiting for Bo")
    assert ana.room.match.state.is_playing(1)
    assert not ana.room.outcomes


def test_whoever_leaves_on_purpose_is_never_shown_as_reconnecting(table, othello, monkeypatch):
    monkeypatch.setattr(room_session, "FAREWELL_SECONDS", 60)
    ana, bo = othello
    table.leave(bo, for_good=False)
    ana.sees("Bo is away")
    assert "reconnecting" not in ana.words
    ana.app.model.send(EndMatch())
    ana.sees("Not ready")
    assert (ana.words.count("left for now"), "reconnecting" in ana.words) == (2, False)
    ana.click("People")
    assert "reconnecting" not in ana.words


def test_only_leaving_for_good_forfeits(table, othello):
    ana, bo = othello
    bo.press("ESCAPE"), bo.click("Leave the room"), bo.click("Leave for good")
    table.until(lambda: ana.room.outcomes)
    assert ana.room.outcomes[0].ranking == (("Ana",), ("Bo",))
    bo.click("Join")
    assert "Back to your room?" not in bo.words


def test_the_end_of_seconds_forfeits(table, othello, monkeypatch):
    ana, bo = othello
    monkeypatch.setattr(bo.app, "_leaves_at", 0)
    table.until(lambda: bo.app.has_quit)
    table.leave(bo, for_good=False)
    table.until(lambda: ana.room.outcomes)


def test_a_host_who_leaves_for_now_comes_back_through_join_at_the_usual_port(table, pair):
    ana, bo = pair
    table.until(lambda: any(path.address for path in ana.app.model.frame.paths))
    ana.press("ESCAPE"), ana.click("Leave the room"), ana.click("Leave for now")
    ana.sees("Your seat is kept")
    table.until(lambda: bo.app.model.frame.is_hosting)
    usual_port = ana.app.listener.udp.port
    ana.click("Join"), ana.click("Rejoin")
    ana.sees("Cycle 1")
    assert ana.app.model.seats == (0,)
    table.dial("Cy", f"127.0.0.1:{usual_port}/SESAME")
    table.until(lambda: len(ana.room.people) == 3)


def test_in_the_lobby_the_window_closes_at_once(table):
    ana = table.host()
    ana.app.ask_to_quit()
    assert ana.app.has_quit


def test_the_leader_is_offered_to_go_on_without_an_idle_player(table, othello, monkeypatch):
    monkeypatch.setattr(waiting, "IDLE_TICKS", 5)
    monkeypatch.setattr(waiting, "OVERDUE_TICKS", 10)
    board = othello[0].room.match.state.tables[0]
    idle, other = othello if board.players[0].seat == 0 else reversed(othello)
    name = board.players[0].name
    idle.sees("The others are waiting for you")
    other.sees(f"Waiting for {name}"), other.sees("Go on without them? Press Esc.")
    other.press("ESCAPE"), other.click(f"Go on without {name}")
    table.until(lambda: not idle.app.model.seats)
    assert not idle.room.match.state.is_playing(idle.app.model.member)
    assert not idle.room.outcomes


def test_a_muted_person_stays_muted_after_leaving_under_another_name(table):
    ana = table.host()
    bo = table.join(None, ana)
    ana.click("People"), ana.click("Mute"), ana.press("ESCAPE")
    table.leave(bo)
    table.until(lambda: len(ana.room.people) == 1)
    open_settings().update(lambda settings: type(settings)(name="Stranger"))
    bo = table.join(None, ana)
    bo.app.model.say("Boo")
    table.until(lambda: ana.room.chat[-1].text == "Boo")
    assert "Stranger joined" in ana.words
    assert "Boo" not in ana.words


def test_a_guest_pauses_for_all_and_resumes_after_a_count(table, pair, monkeypatch):
    monkeypatch.setattr(pausing, "RESUME_TICKS", 30)
    ana, bo = pair
    bo.press("P")
    ana.sees("Bo paused"), bo.sees("You paused")
    state = ana.room.match.state
    ana.press("SPACE", "ENTER")  # The leader was still jumping.
    bo.app.model.say("back soon")
    ana.sees("back soon")
    assert (ana.room.match.state, ana.room.pause.resumes_in) == (state, None)
    bo.press("ESCAPE"), bo.click("Resume for everyone")
    table.until(lambda: ana.room.match.state != state)
    bo.press("ESCAPE"), bo.click("Pause for everyone")
    ana.sees("Overrule and resume"), ana.click("Overrule and resume")
    bo.sees("Ana overruled Bo's pause")
    bo.press("P")
    bo.sees("Your last pause was overruled")


def test_solo_play_pauses_when_the_window_loses_the_focus(table, solo):
    solo.window.dispatch_event("on_deactivate")
    solo.sees("no longer in front")
    assert stands_still(table, solo)
    solo.window.dispatch_event("on_activate"), solo.press("ENTER")
    tick = solo.app.model.frame.sealed.tick
    table.until(lambda: solo.app.model.frame.sealed.tick > tick + 10)


def test_solo_play_pauses_when_the_pad_in_use_goes_dead(table, solo):
    pad, spare = solo.plug(), solo.plug("Spare")
    pad.tap("left")
    solo.gamepads.on_disconnect(spare)
    assert "Paused" not in solo.words
    solo.gamepads.on_disconnect(pad)
    solo.sees("gone dead")
    assert stands_still(table, solo)


def test_online_the_focus_pauses_nobody(table, pair):
    ana, bo = pair
    bo.window.dispatch_event("on_deactivate")
    tick = ana.app.model.frame.sealed.tick
    table.until(lambda: bo.app.model.frame.sealed.tick > tick + 10)
    assert "aused" not in bo.words


@pytest.mark.parametrize("game", ["level5", "wavelength"])
def test_a_half_typed_line_outlasts_every_screen_and_its_enter_readies_nobody(table, game):
    ana = table.host(config=QuickConfig(game=game, wait_for=3))
    bo = table.join("Bo", ana)
    bo.app.model.send(SetReady(1, True))
    bo.press("T"), bo.type("one")
    table.join("Cy", ana).app.model.send(SetReady(2, True))
    ana.app.model.send(SetReady(0, True))
    table.until(lambda: bo.room.running)
    bo.type("two")
    ana.app.model.send(EndMatch())
    bo.sees("Not ready")
    bo.type("six"), bo.press("ENTER")
    ana.sees("onetwosix")
    assert not ana.room.taken[1].is_ready


def test_a_line_in_a_games_own_chat_outlasts_a_pause_and_the_match(table, othello):
    ana, bo = othello
    bo.sees("to chat"), bo.press("T"), bo.type("one")
    ana.press("P")
    bo.sees("Ana paused"), bo.type("two")
    ana.app.model.send(EndMatch())
    bo.sees("Not ready"), bo.press("ENTER")
    ana.sees("onetwo")
    assert not ana.room.taken[1].is_ready


def test_an_invitation_reaches_someone_who_is_practising(table):
    ana, bo = table.host(), table.launch("Bo")
    bo.app._practise(RoomConfig(players=2))
    bo.sees("Cycle 1")
    ana.app.model.invitations.send(0, bo.address)
    bo.sees("Ana invites you")
    table.until(lambda: bo.window.top.hints())
    bo.click("Accept")
    ana.sees("Bo joined"), bo.sees("Yellow (you)")


def test_a_games_notice_ends_with_the_game(table, solo):
    solo.window.current_view._view.stage.notices.warn("Mind the gap")
    solo.shell.notices.tell("Saved a GIF")
    solo.sees("Mind the gap")
    solo.press("ESCAPE"), solo.click("Leave practice"), solo.click("Leave")
    assert ("Mind the gap" in solo.words, "Saved a GIF" in solo.words) == (False, True)


def test_the_first_start_asks_for_a_name_once_and_never_suggests_root(table, monkeypatch):
    monkeypatch.setenv("LOGNAME", "root")
    table.asks_names = True
    first = table.launch()
    first.press("ENTER")
    assert ("What is your name?" in first.words, "root" in first.words) == (True, False)
    first.sees("Type a name first")
    first.type("Ana"), first.misses("Type a name first"), first.press("ENTER")
    table.leave(first)
    again = table.launch()
    assert ("What is your name?" in again.words, again.shell.preferences.name) == (False, "Ana")


def test_a_command_that_goes_straight_into_play_asks_no_name(table, monkeypatch):
    monkeypatch.setenv("LOGNAME", "root")
    table.asks_names = True
    host = table.host(None)
    assert (host.shell.dialogs, host.room.taken[0].name) == ([], "Player")


def test_a_player_and_a_sofa_partner_are_renamed_from_their_cards(table):
    ana = table.host()
    bo = table.join("Bo", ana)
    bo.press("F"), bo.type("Bob"), bo.press("ENTER", "SLASH")
    ana.sees("Bob 2 joined"), bo.sees("Bob 2 joined")
    bo.press("UP"), bo.type("Kid"), bo.press("ENTER")
    ana.sees("Bob 2 is now Kid")
    assert [seat.name for seat in ana.room.taken.values()] == ["Ana", "Bob", "Kid"]
    assert bo.shell.preferences.value.name == "Bob"


@pytest.mark.parametrize(("scheme", "key"), [("keys", "UP"), ("keys", "W"), ("second_keys", "UP")])
def test_jump_on_an_up_key_only_moves_in_menus_and_only_jumps_in_play(table, scheme, key):
    ana = table.launch("Ana")
    ana.shell.preferences.change(controls={scheme: {"jump": key}})
    title = ana.window.top
    first = title.focus
    ana.press(key)
    assert (ana.window.top, title.focus is first, ana.app.has_quit) == (title, False, False)
    ana.shell.controls.press(KEYBOARD, key)
    assert ana.shell.controls.held() == {Press(KEYBOARD, Action.JUMP)}
