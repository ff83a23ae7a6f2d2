"""Before and after a run of LEVEL 5: the practice menu, CPU seats and the results screen."""

import pytest

from level5.app.launch import Practising
from level5.app.session.room_session import RoomConfig
from level5.platformer.game import Platformer
from level5.platformer.rules import buttons
from level5.platformer.view import PlatformerView
from level5.ui.input.actions import Action
from level5.ui.render.painter import WIDTH
from level5.ui.widgets.hints import hint
from tests.support.players import PatientConfig, QuickConfig

HOPELESS = (("cycle", "13"), ("seed", "7"))


@pytest.fixture
def lose(table, monkeypatch):
    """A run begins a tick before nobody's play would end it, and stays there until this is used."""
    begin, step = Platformer.initial, Platformer.step

    def initial(game, setup):
        state = begin(game, setup)
        while not game.is_over(after := step(game, state, (0,) * 5, ())[0]):
            state = after
        return state

    def step_on_a_press(game, state, buttons, orders):
        return step(game, state, buttons, orders) if any(buttons) else (state, ())

    def lose(*players):
        for player in players:
            player.sees("Cycle 13")
        players[0].window.down("F")
        table.until(lambda: players[0].room.match.is_over)
        players[0].window.up("F")

    monkeypatch.setattr(Platformer, "initial", initial)
    monkeypatch.setattr(Platformer, "step", step_on_a_press)
    return lose


def practice_menu(table):
    ana = table.launch("Ana")
    ana.click("Practice")
    ana.press("DOWN", "ENTER", "UP", "ENTER")
    return ana


def test_the_practice_menu_starts_at_any_level_cycle_and_boss_style_with_cpus(table):
    ana = practice_menu(table)
    ana.press("DOWN", "LEFT", "DOWN", "RIGHT", "RIGHT", "DOWN", "LEFT", "DOWN", "DOWN")
    ana.type("42")
    ana.press("DOWN", "DOWN", "RIGHT", "RIGHT", "DOWN", "ENTER")
    ana.sees("Cycle 3")
    state = ana.room.match.state
    assert (state.level.in_cycle, state.seed, len(state.players)) == (5, 42, 3)
    table.until(lambda: ana.room.match.state.boss)
    assert ana.room.match.state.boss.design.movement.value == "teleporter"
    table.until(lambda: any(ana.app.model.frame.sealed.buttons[1:3]))


def test_a_seed_that_is_no_number_is_explained_and_kept(table):
    ana = practice_menu(table)
    ana.press("UP", "UP", "UP")
    ana.type("4x")
    ana.click("Start")
    assert "Seed cannot be '4x'. Type the number" in ana.words
    assert ana.window.top.focus.text == "4x"
    assert ana.app.model is None


def test_the_mouse_alone_can_leave_the_practice_menu(table):
    ana = practice_menu(table)
    ana.click("Cancel")
    ana.misses("Practice: LEVEL 5")
    assert ana.app.model is None


def test_the_host_fills_empty_seats_with_cpus_and_everyone_sees_the_options(table):
    ana = table.host(config=PatientConfig())
    bo = table.join("Bo", ana)
    assert "Options and CPUs" not in bo.words
    ana.press("UP", "UP", "UP", "ENTER", "RIGHT", "UP", "UP", "LEFT", "DOWN", "ENTER")
    bo.sees("Level: 2")
    bo.sees("CPU 3")
    assert bo.words.count("(computer)") == 3


def test_the_results_show_the_run_and_its_seed_plays_it_again(table, lose):
    ana = table.host(config=QuickConfig(options=HOPELESS))
    bo = table.join("Bo", ana)
    ana.press("ENTER"), bo.press("ENTER")
    lose(ana, bo)
    for player in (ana, bo):
        player.sees("Copy the seed")
    for words in ("Reached cycle 13, level 1", "Ana", "Bo", "reflected", "Seed 7", "Classic: 0"):
        assert words in bo.words
    assert "Play this seed again" not in bo.words
    bo.click("Copy the seed")
    assert bo.window.clipboard == "7"
    ana.click("Play this seed again")
    bo.click("To the lobby")
    bo.sees("Ready!")


@pytest.mark.parametrize(
    ("control", "bit"),
    [("F", buttons.USE), ("E", buttons.DROP), ("MOUSE_RIGHT", buttons.DROP), (None, buttons.USE)],
    ids=["F", "E", "right button", "left button"],
)
def test_f_or_the_left_button_uses_and_e_or_the_right_button_drops(table, control, bit):
    ana = table.launch(start=Practising(RoomConfig()))
    ana.sees("Cycle 1")
    ana.window.down(control) if control else ana.window.click(300, 200)
    table.until(lambda: ana.app.model.frame.sealed.buttons[0] == bit)
    ana.window.up(control or "MOUSE_LEFT")
    table.until(lambda: ana.app.model.frame.sealed.buttons[0] == 0)


def test_the_music_follows_the_screen(table):
    ana = table.launch("Ana")
    ana.click("Practice")
    assert ana.audio.song == "menu"
    ana.press("ENTER")
    ana.sees("Cycle 1")
    table.until(lambda: ana.audio.song == ana.room.match.state.level.world.value)
    ana.press("ESCAPE")
    ana.click("Leave practice"), ana.click("Leave")
    assert ana.audio.song == "menu"


def test_the_music_can_be_turned_down_on_its_own(table):
    ana = table.launch()
    ana.click("Options")
    ana.press("DOWN", "LEFT", "LEFT")
    assert (ana.audio.music_share, ana.audio.volume) == (0.9, 0.7)


def test_the_results_wait_while_the_view_lingers_on_the_ending(table, lose, monkeypatch):
    monkeypatch.setattr(PlatformerView, "lingers", True)
    ana = table.launch(start=Practising(RoomConfig(options=HOPELESS)))
    lose(ana)
    assert "Copy the seed" not in ana.words
    monkeypatch.setattr(PlatformerView, "lingers", False)
    ana.sees("Copy the seed")


def test_the_lobby_tells_the_leader_alone_that_up_reaches_the_options(table):
    ana = table.host(config=PatientConfig())
    bo = table.join("Bo", ana)
    way_up = hint("Game and options", Action.UP)
    assert way_up in ana.window.top.hints()
    assert way_up not in bo.window.top.hints()
    assert all(text.left >= 0 and text.right <= WIDTH for text in ana.picture.texts)


def test_nobody_cheers_a_run_that_cleared_no_level(table, lose):
    ana = table.launch(start=Practising(RoomConfig(options=HOPELESS)))
    lose(ana)
    ana.sees("Copy the seed")
    assert "body_standing" in ana.picture.sprites
    assert "body_cheering" not in ana.picture.sprites


def test_a_rematch_is_one_key(table, lose):
    ana = table.host(config=QuickConfig(options=HOPELESS))
    ana.press("ENTER")
    lose(ana)
    ana.sees("Rematch")
    table.until(lambda: ana.window.top._age > 1)
    ana.press("ENTER")
    table.until(lambda: ana.room.match.number == 2)


def test_results_that_were_dismissed_can_be_opened_again(table, lose):
    ana = table.host(config=QuickConfig(options=HOPELESS))
    ana.press("ENTER")
    lose(ana)
    ana.sees("Seed 7")
    ana.click("To the lobby")
    ana.misses("Seed 7")
    ana.click("Results")
    assert "Seed 7" in ana.words


def test_the_rooms_hints_wait_until_the_game_has_no_words_along_the_bottom(table):
    ana = table.launch(start=Practising(RoomConfig(options=(("level", "2"), ("seed", "7")))))
    ana.sees("Drop through")
    assert "Menu" not in ana.words
    ana.sees("Menu")
    assert "Drop through" not in ana.words
