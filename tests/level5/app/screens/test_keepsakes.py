"""From a boss's fall to the replay, the gallery and a hat; and today's run."""

from datetime import UTC, date, datetime

import pytest
from msgspec.structs import replace
from PIL import Image

from level5.app import daily
from level5.app.launch import Practising
from level5.app.session.room_session import RoomConfig
from level5.platformer import GAME
from level5.platformer.rules import tuning
from level5.platformer.rules.boss import fight, notation
from level5.platformer.rules.state import Phase
from level5.storage.daily import open_daily_bests
from level5.storage.gallery import KeptTrophy, open_gallery
from level5.ui.replay.gif import MAX_BYTES
from tests.support.players import PatientConfig

FOE = "Grumbol the Rude/walker/aimed+ring/horns/fist/0/1/2/3/1/100/95/110"


def hang(hat="crown", foe=FOE):
    options = {"foe": foe, "level": "5", "levels": "1"}
    won = KeptTrophy("level5", "Grumbol the Rude", options, date(2030, 1, 2), ("Ana", "Bo"), hat)
    open_gallery().update(lambda gallery: gallery.with_win(won))


def begin_with(monkeypatch, change):
    initial = type(GAME).initial
    monkeypatch.setattr(type(GAME), "initial", lambda game, setup: change(initial(game, setup)))


@pytest.fixture
def today(monkeypatch):
    monkeypatch.setattr(daily, "now", lambda: datetime(2030, 1, 31, 23, 30, tzinfo=UTC))


def test_a_beaten_boss_is_replayed_saved_and_hung_in_the_gallery(table, home, monkeypatch):
    def at_his_end(state):
        state = fight.enter(state, [])
        return replace(state, phase=Phase.PLAY, boss=replace(state.boss, health=0))

    begin_with(monkeypatch, at_his_end)
    ana = table.launch("Ana", start=Practising(RoomConfig(options=(("level", "5"),), cpus=1)))
    table.until(lambda: ana.app.model and ana.app.model.recorder.clip)
    boss = ana.app.model.recorder.clip.steps[1].state.boss.design
    ana.press("G")
    table.until(lambda: not ana.shell.gifs.is_busy)
    [path] = (home / "pictures").iterdir()
    assert "Saved as" in ana.words
    with Image.open(path) as saved:
        assert (saved.size, saved.n_frames > 20) == ((640, 360), True)
    assert path.stat().st_size <= MAX_BYTES
    [kept] = open_gallery().value.trophies
    assert (notation.read(kept.options["foe"]), kept.team, kept.wins) == (boss, ("Ana", "CPU"), 1)
    assert ana.shell.hats == ["", kept.hat]


def test_a_replay_can_be_skipped_but_not_by_a_jump_that_came_late(table, monkeypatch):
    begin_with(monkeypatch, lambda state: replace(state, players=()))
    monkeypatch.setattr("level5.platformer.view.highlights._GAME_OVER_TICKS", 0)
    ana = table.launch(start=Practising(RoomConfig(options=(("cycle", "1"),))))
    table.until(lambda: ana.app.model and ana.app.model.recorder.clip)
    ana.app.model.pause(True)
    screen = ana.window.current_view
    screen.update(0.01)
    ana.press("SPACE")
    assert "REPLAY" in ana.words
    for _ in range(6):
        screen.update(0.1)
    ana.press("SPACE")
    assert "REPLAY" not in ana.words


def test_the_gallery_shows_him_and_fights_that_very_boss_again(table):
    hang()
    ana = table.launch("Ana")
    ana.press("RIGHT", "DOWN", "ENTER")
    for words in ("Grumbol", "the Rude", "2 January 2030", "By Ana, Bo", "1 of 11 won"):
        assert words in ana.words
    assert "boss_hand_fist" in ana.picture.sprites
    ana.press("ENTER")
    table.until(lambda: ana.app.model and ana.room.match and ana.room.match.state.boss)
    assert ana.room.match.state.boss.design == notation.read(FOE)


def test_a_boss_who_was_mistyped_in_the_file_is_named_and_not_fought(table):
    hang(foe="Grumbol the Rude/swimmer")
    ana = table.launch("Ana")
    ana.press("RIGHT", "DOWN", "ENTER", "ENTER")
    assert "gallery.toml, Grumbol the Rude: The option foe cannot be" in ana.words
    assert ana.app.model is None


def test_an_empty_gallery_says_how_to_fill_it(table):
    ana = table.launch()
    ana.click("Gallery")
    ana.press("RIGHT", "E")
    assert "Beat a boss" in ana.words
    assert ana.shell.hat == ""


def test_friends_see_a_hat_and_the_leader_takes_them_to_an_old_boss(table):
    ana = table.host(config=PatientConfig())
    hang()
    bo = table.join("Bo", ana)
    bo.press("E")
    table.until(lambda: ana.room.hats[1] == "crown")
    assert ana.picture.hats == ("", "crown", "", "", "")
    table.leave(ana)
    table.until(lambda: bo.app.model.leads)
    bo.press("ESCAPE")
    bo.click("Gallery and hats")
    bo.click("Fight again")
    bo.sees("Against Grumbol the Rude")
    bo.press("ESCAPE")
    bo.click("Reset the options")
    bo.misses("Against")


def test_a_hat_that_was_never_won_is_not_worn(table):
    ana = table.launch()
    ana.shell.preferences.change(hat="crown")
    assert ana.picture.hats == ()


def test_todays_run_has_the_dates_seed_its_own_best_and_a_line(table, today, monkeypatch):
    def lost_at_once(state):
        over = {"phase": Phase.OVER, "phase_ticks": tuning.GAME_OVER_TICKS - 5}
        return replace(state, levels_cleared=3, **over)

    begin_with(monkeypatch, lost_at_once)
    ana = table.launch("Ana")
    ana.press("LEFT", "DOWN", "ENTER")
    assert "31 January 2030" in ana.words
    assert "0 h 30 min" in ana.words
    ana.press("RIGHT", "ENTER")
    ana.sees("Your best today, with 3!")
    assert ana.room.match.state.seed == 20300131
    ana.click("Copy your result")
    assert ana.window.clipboard == "LEVEL 5 daily 2030-01-31 | Party, solo | Reached level 1"
    bests = open_daily_bests().value
    assert bests.best("level5", "party", date(2030, 1, 31)).figure == 3
    assert bests.best("level5", "classic", date(2030, 1, 31)) is None


@pytest.mark.parametrize(
    ("options", "day"),
    [
        ({"seed": "20300131"}, date(2030, 1, 31)),
        ({"mode": "party", "seed": "20300130"}, date(2030, 1, 30)),
        ({"seed": "20300201"}, None),
        ({"seed": "20300131", "level": "5"}, None),
        ({"seed": "20300131", "mode": "versus"}, None),
        ({}, None),
    ],
)
def test_only_the_plain_run_of_today_or_last_night_counts(today, options, day):
    assert daily.day_of(GAME, tuple(options.items())) == day
