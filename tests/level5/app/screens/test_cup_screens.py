"""A cup that explains itself, and the lobby's history of the evening."""

import re

import pytest
from msgspec.structs import replace

from level5.party.room import Interlude, Outcome, PastCup
from tests.support.players import PatientConfig
from tests.support.staged import WHOLE_CUP, cup_after, five_players, stage

NAMES = ("Ana", "Bo", "Cy", "Dee", "Emi")


@pytest.fixture
def ana(table):
    table.lessons = True
    return table.host(config=PatientConfig())


@pytest.fixture
def show(ana, monkeypatch):
    def show(kind, cup, **changes):
        interlude = Interlude(kind, 600)
        stage(ana, monkeypatch, interlude=interlude, cup=cup, **five_players(NAMES), **changes)
        return ana.window.current_view

    return show


def test_the_leader_sets_the_order_the_length_and_the_strength_and_everyone_sees_them(table, ana):
    bo = table.join("Bo", ana)
    ana.press("UP", "LEFT")
    ana.sees("Medium matches")
    ana.click("Options and CPUs")
    ana.sees("A shield in LEVEL 5 for those who win an earlier game")
    ana.press("LEFT", "DOWN", "RIGHT", "RIGHT")
    ana.sees("a head start only when LEVEL 5 ends the cup")
    ana.press("DOWN", "DOWN", "DOWN", "LEFT", "DOWN", "RIGHT", "DOWN", "RIGHT", "DOWN", "ENTER")
    bo.sees("Wavelength · LEVEL 5 · Othello 3 games · Short matches · Hard CPUs")


def test_a_room_opens_with_the_cup_that_was_set_up_on_the_host_screen(table):
    ana = table.launch("Ana")
    ana.click("Host")
    ana.window.top.focus = ana.window.top.rows[0][0]
    ana.press("LEFT")
    ana.click("Options and CPUs")
    ana.press("DOWN", "DOWN", "DOWN", "DOWN", "LEFT")
    ana.click("Done"), ana.click("Open the room")
    ana.sees("Change game")
    assert (ana.room.cup.games, ana.room.cup.length) == (WHOLE_CUP, "short")


def test_ending_the_cup_asks_first(table):
    table.lessons = True
    ana = table.host()
    bo = table.join("Bo", ana)
    ana.press("UP", "LEFT", "ESCAPE")
    bo.sees("Medium matches")
    ana.press("ENTER"), bo.press("ENTER")
    ana.sees("The cup's programme")
    ana.press("ESCAPE"), ana.click("End the cup")
    ana.sees("nobody wins it")
    assert ana.room.cup.is_running
    ana.press("ENTER")
    bo.sees("Ana ended the cup")


def test_the_standings_say_who_has_earned_a_head_start_so_far(ana, show):
    show("standings", cup_after(1, NAMES))
    ana.sees("with a shield. So far: Ana.")


def test_a_line_of_chat_covers_none_of_the_programme(ana, show):
    screen = show("programme", cup_after(0, NAMES))
    lowest = min(text.y for text in ana.picture.texts if "shield" in text.text)
    ana.press("T")
    assert ana.window.top is not screen
    assert ana.window.top._box.top < lowest


def test_results_after_a_cup_are_its_whole_table(ana, monkeypatch):
    stage(ana, monkeypatch, past_cups=(PastCup(0, WHOLE_CUP, cup_after(4, NAMES).standings),))
    ana.click("Results")
    ana.sees("1 Ana 10 10 10 2 32 2 Bo 8 8 8 4 28")


def test_the_programme_gives_every_game_with_its_rules_and_explains_the_head_start(ana, show):
    show("programme", cup_after(0, NAMES, length="long"))
    ana.sees("The cup's programme")
    assert re.search("1 Follow My Lead 15 rounds.* 2 Othello.* 3 Wavelength.* 4 LEVEL 5", ana.words)
    assert "20 seconds a move" in ana.words
    assert "Win any game before the finale, and you start LEVEL 5 with a shield." in ana.words


def test_othellos_card_warns_of_the_random_move(ana, show):
    show("lesson", cup_after(1, NAMES), game="othello")
    ana.sees("Game 2 of 4")
    assert "10 seconds a move: after that, a random move is played for you" in ana.words


@pytest.mark.parametrize("kind", ["standings", "lesson"])
def test_before_the_finale_everyone_is_told_who_has_a_head_start_and_why(ana, show, kind):
    show(kind, replace(cup_after(3, NAMES), winners=("Cy", "Gone", "Bo")))
    ana.sees("For winning an earlier game, Bo and Cy start with a shield.")


def test_the_last_table_tells_only_the_last_game(ana, show):
    show("standings", cup_after(4, NAMES)).age = 10
    ana.sees("1 Emi +10 ? 2 Dee +8 ? 3 Cy +6 ? 4 Bo +4 ? 5 Ana +2 ?")
    assert "32" not in ana.words


def test_the_podium_fills_from_the_last_place_and_each_figure_has_one_number(ana, show):
    podium = show("podium", cup_after(4, NAMES))
    podium.age = 2.3
    assert [name for name in NAMES if name in ana.words] == ["Cy", "Dee", "Emi"]
    assert "cup_podium" not in ana.audio.played
    podium.age = 5
    ana.sees("Ana wins the cup! 4 Dee 2 Bo 1 Ana 3 Cy 5 Emi Points: Ana 32 · Bo 28")
    assert "hat_number" not in ana.picture.sprites
    assert ana.audio.played.count("cup_podium") == 1


def test_the_history_has_every_match_and_the_cups_winner_newest_first(ana, monkeypatch):
    ranking = (("Bo",), ("Ana", "Cy"), ("Dee",))
    outcomes = tuple(Outcome(n, WHOLE_CUP[n % 4], n, ranking, f"Match {n}") for n in range(1, 7))
    cup = PastCup(5, WHOLE_CUP, cup_after(4, NAMES).standings)
    stage(ana, monkeypatch, outcomes=outcomes, past_cups=(cup,))
    ana.click("History")
    ana.sees("Wavelength Match 6 1st Bo · 2nd Ana, Cy · 4th Dee The cup Won by Ana 1st Ana (32)")
    assert "Match 2" not in ana.words
    ana.press("RIGHT")
    ana.sees("Match 2")


@pytest.mark.parametrize(
    ("names", "is_shared_win", "words"),
    [
        (NAMES[:2], False, "A draw between Ana, Bo"),
        (NAMES[:2], True, "Won together by Ana, Bo"),
        (NAMES[:1], True, "Played by Ana"),
    ],
)
def test_the_history_tells_a_draw_from_a_win_together(
    ana, monkeypatch, names, is_shared_win, words
):
    stage(
        ana, monkeypatch, outcomes=(Outcome(1, "wavelength", 1, (names,), "Over", is_shared_win),)
    )
    ana.click("History")
    assert f"Wavelength Over {words}" in ana.words
