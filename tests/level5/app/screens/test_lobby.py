"""The rules of the lobby, as the players see them."""

import pytest
from msgspec.structs import replace

from level5.app.session.invitations import Invitations
from level5.app.session.room_session import RoomSession
from level5.party.commands import Pick, PickCup
from level5.party.room import Line, Person
from level5.ui.render import palette
from level5.ui.render.painter import HEIGHT, WIDTH
from tests.support.players import PatientConfig, QuickConfig


@pytest.fixture
def pair(table):
    ana = table.host(config=PatientConfig())
    return ana, table.join("Bo", ana)


@pytest.fixture
def counting(table, pair):
    for player in pair:
        player.press("ENTER")
    for player in pair:
        player.sees("Starting in")
    return pair


def test_each_arrival_gets_a_seat_and_the_host_a_crown(pair):
    ana, bo = pair
    assert "White (you)" in ana.words
    assert "Yellow (you)" in bo.words
    assert bo.words.count("Free seat") == 3
    assert bo.picture.sprites.count("crown") == 1


def test_left_and_right_change_colour_and_skip_those_taken(pair):
    ana, bo = pair
    ana.press("RIGHT")
    bo.sees("Red")
    ana.press("LEFT", "LEFT")
    bo.sees("Blue")


def test_enter_turns_the_red_x_into_a_green_check_and_back(table, pair):
    ana, bo = pair
    assert bo.picture.sprites.count("cross") == 2
    ana.press("ENTER")
    table.until(lambda: "check" in bo.picture.sprites)
    ana.press("ENTER")
    table.until(lambda: "check" not in bo.picture.sprites)


def test_enter_readies_again_once_a_dialog_is_closed(pair):
    ana, bo = pair
    ana.press("DOWN", "ENTER")
    ana.sees("Friend 1")
    ana.press("ESCAPE", "ENTER")
    bo.sees("Ready!")


def test_a_second_enter_undoes_the_first_before_the_room_has_answered(table, pair):
    ana, bo = pair
    bo.press("ENTER", "ENTER", "RIGHT")
    ana.sees("Red")
    assert "Ready!" not in ana.words


def test_enter_cancels_the_countdown_wherever_the_focus_is(counting):
    ana, bo = counting
    bo.press("DOWN", "ENTER")
    ana.sees("Waiting for Bo to get ready")


def test_someone_joining_cancels_the_countdown(table, counting):
    ana, _ = counting
    table.join("Cy", ana, observes=True).press("ENTER")
    ana.sees("Cy joined")
    ana.misses("Starting in")


def test_someone_leaving_is_announced_and_cancels_the_countdown(table, counting):
    ana, bo = counting
    bo.press("ESCAPE", "UP", "ENTER")
    assert "Practice" in bo.words
    ana.sees("Bo left")
    assert "Starting in" not in ana.words


def test_a_sixth_is_told_that_the_room_is_full_and_may_watch_and_take_a_free_seat(table):
    ana = table.host()
    guests = [table.join(name, ana) for name in ("Bo", "Cy", "Di", "Ed")]
    flo = table.dial("Flo", ana.invite)
    flo.sees("The room is full")
    flo.press("ENTER")
    ana.sees("1 watching: Flo")
    table.leave(guests[0])
    flo.sees("Take this seat")
    flo.press("ENTER", "ENTER")
    ana.sees("Flo joined")
    assert "watching" not in ana.words


def test_only_the_leader_picks_the_game(table):
    ana = table.host()
    bo = table.join("Bo", ana)
    bo.click("LEVEL 5"), bo.click("Othello")
    ana.click("LEVEL 5"), ana.click("Follow My Lead")
    bo.sees("Follow My Lead Wish for a game")
    bo.press("T", *"done", "ENTER")
    ana.sees("Bo: done")
    assert ana.room.game == "follow-my-lead"


def test_the_leader_can_stop_waiting_for_more_players(table):
    ana = table.host(config=QuickConfig(wait_for=3))
    ana.press("ENTER")
    ana.sees("Waiting for 2 more players")
    ana.click("Stop waiting")
    ana.sees("Cycle 1")


def test_chat_shows_the_name_in_the_speakers_colour_and_typing_changes_nothing_else(pair):
    ana, bo = pair
    bo.press("t")
    bo.type("a mad dad")
    bo.press("LEFT", "ENTER")
    ana.sees("Bo: a mad dad")
    assert [t.colour for t in ana.picture.texts if t.text == "Bo:"] == [palette.YELLOW]
    assert "Yellow" in ana.words
    assert "Ready!" not in ana.words
    assert not bo.audio.muted
    assert "chat" in ana.audio.played


def test_the_host_can_remove_a_member_and_the_code_changes(pair):
    ana, bo = pair
    bo.click("People")
    assert "Remove" not in bo.words
    ana.click("People")
    ana.click("Remove")
    ana.press("ENTER", "ESCAPE")
    bo.sees("The host removed you")
    ana.sees("Bo was removed")
    ana.misses("/SESAME")


def test_when_the_host_goes_the_invite_follows_the_new_one_with_a_warning(table, pair):
    ana, bo = pair
    cy, old = table.join("Cy", ana), ana.invite
    table.leave(ana)
    bo.sees("You are the host now. This invite may be unreachable")
    cy.sees("Bo is the host now. This invite may be unreachable")
    cy.sees(bo.invite)
    assert bo.invite != old
    assert "Invite by IP" in bo.words


def test_everything_in_the_lobby_works_by_mouse(table, pair):
    ana, bo = pair
    bo.window.click(245, 260)
    ana.sees("Red")
    bo.click("Not ready")
    ana.sees("Ready!")
    bo.click("Menu")
    bo.click("Just watch")
    ana.sees("1 watching: Bo")
    bo.sees("Take this seat")
    bo.click("Take this seat")
    ana.misses("1 watching")


def test_a_crowded_lobby_has_no_text_outside_the_canvas_or_over_other_text(table, monkeypatch):
    ana = table.host(config=PatientConfig())
    frame, names = ana.app.model.frame, ["W" * 15 + str(number) for number in range(5)]
    room = frame.sealed.state
    room = replace(
        room,
        seats=tuple(
            replace(room.seats[0], member=n, name=name, colour=n, wins=100)
            for n, name in enumerate(names)
        ),
        people=tuple(Person(n, names[n % 5], is_away=n == 4) for n in range(105)),
        chat=tuple(Line(n, "said", "W" * 110, 0, names[0], 0) for n in range(60)),
    )
    invite = "[2001:db80:aaaa:bbbb:cccc:dddd:eeee:ffff]:47555/" + "W" * 24
    monkeypatch.setattr(
        RoomSession, "frame", replace(frame, sealed=replace(frame.sealed, state=room))
    )
    monkeypatch.setattr(Invitations, "texts", lambda *_: [invite, invite])
    ana.sees("100 watching")
    assert "reconnecting" in ana.words
    assert invite in ana.words.replace(" ", "")
    texts = ana.picture.texts
    assert all(0 <= text.left <= text.right <= WIDTH and 0 < text.y < HEIGHT for text in texts)
    assert not [(a, b) for n, a in enumerate(texts) for b in texts[:n] if a.overlaps(b)]
    ana.click("People")
    assert "Page 1 of 14" in ana.words


@pytest.mark.parametrize("pick", [Pick("othello"), PickCup(("wavelength", "othello"))])
def test_no_seat_is_called_white_before_a_game_in_which_it_may_play_black(table, pick):
    ana = table.host()
    ana.sees("White (you)")
    ana.app.model.send(pick)
    ana.sees("Hat 1 (you)")
    assert "White" not in ana.words
