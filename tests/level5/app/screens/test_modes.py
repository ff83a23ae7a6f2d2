"""Choosing a mode, and the bests that go with it."""

import shutil

import pytest
from msgspec.structs import replace

from level5.app.launch import Practising
from level5.app.session.room_session import RoomConfig
from level5.party import Setup
from level5.party.options import read_options
from level5.platformer import GAME
from level5.platformer.game import Platformer
from level5.platformer.rules.state import Mode, Skill
from level5.storage.bests import open_bests
from level5.storage.home import write_atomically
from level5.storage.settings import open_settings
from tests.release import RELEASES

CLASSIC, PARTY, VERSUS = GAME.modes
IN_PARTY = (("mode", "party"),)


def practice_screen(table):
    ana = table.launch("Ana")
    ana.click("Practice")
    ana.click("Modes and more")
    return ana


def played(player):
    player.sees("Cycle 1")
    return player.room.match.state


def remember(mode):
    open_settings().update(lambda old: replace(old, modes={GAME.id: mode}))


@pytest.fixture
def old_bests(home):
    home.mkdir(exist_ok=True)
    shutil.copyfile(RELEASES[0] / "home" / "bests.toml", home / "bests.toml")


def test_every_mode_is_offered_and_the_first_is_the_default():
    assert [mode.value for mode in GAME.modes] == [mode.value for mode in Mode]
    assert read_options(GAME, ()).mode.value == CLASSIC.value == "classic"


def test_the_cups_finale_is_played_in_party():
    options = read_options(GAME, GAME.short_options.items())
    assert GAME.initial(Setup(0, (0, 1), options)).mode is Mode.PARTY


def test_practice_shows_both_modes_and_plays_the_chosen_one_at_the_next_start_too(table):
    ana = practice_screen(table)
    assert "Classic Party" in ana.words
    assert CLASSIC.note in ana.words
    ana.press("RIGHT")
    assert PARTY.note in ana.words
    ana.press("DOWN", "ENTER")
    assert played(ana).mode is Mode.PARTY
    table.leave(ana)
    again = practice_screen(table)
    assert PARTY.note in again.words
    again.click("Boss fight")
    assert (played(again).mode, played(again).level.number) == (Mode.PARTY, 5)


def test_a_click_picks_a_mode_and_the_options_add_the_cpus_skill(table):
    ana = practice_screen(table)
    ana.click("Party")
    ana.click("Options…")
    ana.press("UP", "UP", "LEFT")
    assert "CPU skill Weak" in ana.words
    ana.click("Start")
    assert (played(ana).mode, played(ana).cpu_skill) == (Mode.PARTY, Skill.WEAK)


def test_only_the_leader_picks_the_rooms_mode_and_everyone_sees_both(table):
    ana = table.host(config=RoomConfig(options=(("seed", "7"),)))
    bo = table.join("Bo", ana)
    bo.sees(f"Classic {CLASSIC.tagline} Party {PARTY.tagline}")
    bo.click("Party")
    assert bo.shell.preferences.value.modes == {}
    ana.press("UP", "UP", "RIGHT")
    table.until(lambda: bo.room.options == (("seed", "7"), *IN_PARTY))
    ana.sees(PARTY.note)
    assert ("Seed: 7" in bo.words, "mode" in bo.words) == (True, False)
    assert ana.shell.preferences.value.modes == {GAME.id: "party"}


def test_a_room_opens_in_the_remembered_mode_and_returns_to_it_from_another_game(table):
    remember("party")
    ana = table.host()
    assert ana.room.options == IN_PARTY
    ana.press("UP", "RIGHT")
    ana.misses(PARTY.tagline)
    assert ana.room.options == ()
    ana.press("LEFT")
    table.until(lambda: (ana.room.game, ana.room.options) == (GAME.id, IN_PARTY))


@pytest.mark.parametrize(("stored", "options"), [("party", (("mode", "classic"),)), ("golf", ())])
def test_a_remembered_mode_gives_way_to_the_command_line_and_must_exist(table, stored, options):
    remember(stored)
    ana = table.launch("Ana", start=Practising(RoomConfig(options=options)))
    assert played(ana).mode is Mode.CLASSIC
    assert ana.shell.preferences.value.modes == {GAME.id: stored}


@pytest.mark.parametrize(
    ("stored", "options", "mode", "players"),
    [
        ("versus", {"level": "5", "boss": "flyer"}, Mode.CLASSIC, 1),
        ("party", {"level": "5", "boss": "flyer"}, Mode.PARTY, 1),
        ("versus", {"seed": "7"}, Mode.VERSUS, 2),
        ("versus", {}, Mode.VERSUS, 2),
    ],
)
def test_a_remembered_versus_brings_a_rival_or_gives_way_to_options_that_it_would_ignore(
    table, stored, options, mode, players
):
    remember(stored)
    config = RoomConfig.to_practise(GAME, options=tuple(options.items()))
    ana = table.launch("Ana", start=Practising(config))
    ana.sees("Round 1" if mode is Mode.VERSUS else "Cycle 1")
    state = ana.room.match.state
    assert (state.mode, len(state.players)) == (mode, players)


def test_a_released_versions_best_is_classics_alone(table, old_bests):
    ana = table.host()
    ana.sees("Your best for levels survived in Classic: 15")
    ana.click("Party")
    ana.misses("Your best")


@pytest.mark.parametrize(
    ("options", "words", "raised"),
    [
        ((), "Levels survived in Classic: 4. Your best: 15", {}),
        (IN_PARTY, "New best! Levels survived in Party: 4", {"levels survived in Party": 4}),
    ],
)
def test_a_run_is_measured_against_its_own_modes_best(
    table, old_bests, monkeypatch, options, words, raised
):
    initial, before = Platformer.initial, open_bests().value.games
    monkeypatch.setattr(
        Platformer, "initial", lambda *call: replace(initial(*call), levels_cleared=4)
    )
    ana = table.launch("Ana", start=Practising(RoomConfig(options=options)))
    played(ana)
    monkeypatch.setattr(Platformer, "is_over", lambda *_: True)
    ana.sees(words)
    assert open_bests().value.games == before | {GAME.id: {"levels survived": 15} | raised}


def test_the_three_modes_fit_side_by_side_and_each_card_has_its_own_best(table, home):
    write_atomically(home / "bests.toml", f'[games.level5]\n"{CLASSIC.best}"=15\n"{PARTY.best}"=8')
    assert "Classic Best 15 Party Best 8 Versus" in practice_screen(table).words
    table.host("Bo").sees(" ".join(f"{mode.label} {mode.tagline}" for mode in GAME.modes))


def test_practice_in_versus_offers_rivals_and_only_the_options_that_it_heeds(table):
    ana = practice_screen(table)
    ana.press("LEFT")
    assert VERSUS.note in ana.words
    assert "Boss fight" not in ana.words
    ana.press("DOWN", "DOWN", "DOWN", "ENTER")
    assert "Rounds to win" in ana.words
    assert "Revives" not in ana.words
    ana.press("ENTER")
    ana.sees("Round 1")
    assert len(ana.room.match.state.players) == 2


def test_practising_versus_from_the_command_line_brings_a_rival():
    assert RoomConfig.to_practise(GAME, options=(("mode", "versus"),)).cpus == 1
    assert RoomConfig.to_practise(GAME).cpus == 0


@pytest.mark.parametrize(
    ("mode", "told", "untold"), [("party", "boss", "rival"), ("versus", "rival", "boss")]
)
def test_practice_and_the_card_tell_the_aim_of_the_chosen_mode(table, mode, told, untold):
    table.lessons = True
    remember(mode)
    ana = table.launch("Ana")
    ana.click("Practice")
    assert told in ana.words
    assert untold not in ana.words
    ana.press("ENTER")
    ana.sees("Run with")
    assert ana.words.count(told) >= 2
    assert untold not in ana.words
