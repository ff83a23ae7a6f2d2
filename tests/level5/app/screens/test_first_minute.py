"""What a newcomer meets: the title, Practice, the lobby's pictures, and the card's keys."""

import importlib

import pytest

from level5.app.games import installed_games
from level5.app.launch import Practising
from level5.app.screens.lobby.lobby import LobbyScreen
from level5.app.screens.posters import POSTER_HEIGHT, POSTER_WIDTH
from level5.app.screens.room.interlude import GUARD_SECONDS
from level5.app.session.room_session import RoomConfig
from level5.party.commands import PickCup
from level5.ui.render import sprites
from tests.support.display import REPOSITORY
from tests.support.players import PatientConfig, QuickConfig

GAMES = dict(installed_games())


@pytest.fixture
def fifth_game(monkeypatch):
    """As it was released, with no picture, no lessons and no rules for a cup."""
    monkeypatch.syspath_prepend(REPOSITORY / "examples" / "tug_of_war")
    game = importlib.import_module("tug_of_war").GAME
    monkeypatch.setitem(installed_games(), game.id, game)
    return game


def go_on(player):
    player.window.current_view.age = GUARD_SECONDS
    player.press("ENTER")


def test_the_title_shows_every_game_by_its_own_picture_and_a_click_leads_to_it(table):
    ana = table.launch("Ana")
    ana.sees("Together on the sofa")
    for game in GAMES.values():
        art = sprites.library()[game.picture]
        assert (art.width, art.height) == (POSTER_WIDTH, POSTER_HEIGHT)
        assert (game.title in ana.words, ana.picture.sprites.count(game.picture)) == (True, 1)
    ana.click("Othello")
    ana.press("ENTER")
    table.until(lambda: ana.app.model and ana.room.running)
    assert ana.room.game == "othello"


def test_the_title_leads_straight_to_the_sofa(table):
    ana = table.launch("Ana")
    ana.press("LEFT", "ENTER")
    ana.sees("This room is offline")


def test_the_title_leads_straight_to_a_duel_with_the_cpu(table):
    ana = table.launch("Ana")
    ana.press("RIGHT")
    ana.sees("Enter Follow My Lead against the CPU")
    ana.press("ENTER")
    table.until(lambda: ana.app.model and ana.room.running)
    assert (ana.room.game, ana.room.options, ana.room.cpu_seats) == ("follow-my-lead", (), [1])


def test_practice_leads_with_one_choice_a_game_and_keeps_the_others_a_press_away(table):
    ana = table.launch("Ana")
    ana.click("Practice")
    ana.sees("Solo run")
    texts = {text.text for text in ana.picture.texts}
    for game in GAMES.values():
        assert sum(practice.label in texts for practice in game.practices) == 1
    ana.press("DOWN", "ENTER")
    ana.sees("Boss fight")
    ana.press("ESCAPE", "RIGHT", "RIGHT", "ENTER")
    ana.sees("Race the timer")
    ana.click("Play the Master")
    table.until(lambda: ana.app.model and ana.room.running)
    assert ana.room.match.state.options.level == 5


def test_alone_a_card_has_no_clock_and_waits_for_a_key(table):
    table.lessons = True
    ana = table.launch("Ana", start=Practising(RoomConfig()))
    ana.sees("Press Enter when you are ready")
    assert "Going on in" not in ana.words
    go_on(ana)
    assert "Waiting" not in ana.words
    ana.sees("Cycle 1")


def test_practice_ends_on_its_result_with_again_and_back_and_never_shows_a_lobby(
    table, monkeypatch
):
    monkeypatch.delattr(LobbyScreen, "__init__")
    ana = table.launch("Ana", start=Practising(RoomConfig(options=(("seed", "7"),))))
    with monkeypatch.context() as patch:
        patch.setattr(type(GAMES["level5"]), "is_over", lambda *_: True)
        ana.sees("Again Back")
    assert "Reached level 1" in ana.words
    ana.click("Again")
    table.until(lambda: ana.room.match.number == 2)
    ana.press("ESCAPE")
    ana.click("End the match")
    ana.sees("LEVEL 5: no result")
    ana.click("Back")
    assert ana.app.model is None
    assert "Host Join Practice" in ana.words


def test_again_gives_up_a_seed_that_was_played_again(table):
    options = (("cycle", "13"),)
    ana = table.launch("Ana", start=Practising(RoomConfig(options=options)))
    ana.sees("Cycle 13")
    seed = ana.room.match.state.seed
    ana.press("ESCAPE"), ana.click("End the match")
    ana.sees("Again")
    ana.window.top.play_with((*options, ("seed", str(seed))))
    table.until(lambda: ana.room.match.number == 2)
    ana.press("ESCAPE"), ana.click("End the match")
    ana.sees("Again")
    ana.click("Again")
    table.until(lambda: ana.room.match.number == 3)
    assert ana.room.options == options


def test_a_game_without_figures_ends_on_its_places_and_back_returns_to_its_card(
    table, fifth_game, monkeypatch
):
    monkeypatch.setattr(type(fifth_game), "is_over", lambda _, rope: rope.ticks_to_go < 175)
    ana = table.launch("Ana")
    ana.sees("Tug of war")
    assert "poster_unknown" in ana.picture.sprites
    ana.click("Tug of war")
    ana.press("ENTER")
    ana.sees("Place CPU 1st Ana 2nd")
    ana.click("Back")
    ana.sees("Tug of war Press faster")
    assert ana.app.listener


def test_the_leader_picks_from_pictures_that_show_what_the_guests_would_like(table):
    ana = table.host(config=PatientConfig())
    bo = table.join("Bo", ana)
    bo.press("UP", "ENTER")
    bo.sees("Ana picks the game")
    bo.click("Othello")
    ana.sees("Yellow Not ready Othello")
    assert ana.room.game == "level5"
    ana.click("Change game")
    ana.press("RIGHT", "RIGHT")
    ana.sees("Wished for by Bo")
    assert {game.picture for game in GAMES.values()} <= set(ana.picture.sprites)
    ana.click("Othello")
    table.until(lambda: bo.room.game == "othello")
    bo.press("UP", "ENTER")
    bo.sees("Take the wish back")
    bo.press("ENTER")
    table.until(lambda: ana.room.taken[1].wish == "")


def test_a_sofa_partner_is_told_how_to_get_ready_and_can_wish_too(table):
    ana = table.host(config=PatientConfig())
    ana.sees("Friends join with the invite below Two at this computer? Press / to share keys")
    ana.press("SLASH")
    ana.sees("Enter to get ready")
    assert "Ana: press Space when you are ready" in ana.words
    ana.press("T")
    ana.sees("Type a message")
    ana.update()
    assert "Space to get ready" in ana.words
    ana.press("ESCAPE")
    ana.press("SPACE", "DOWN", "DOWN")
    ana.sees("Ana 2: press Enter when you are ready")
    table.until(lambda: ana.room.taken[1].wish)
    assert "Waiting" not in ana.words


@pytest.mark.parametrize(
    ("game", "first", "second"),
    [
        ("level5", "A D Run Space Jump F Use E Drop", "← → Run L Jump / Use . Drop"),
        ("wavelength", "A D Aim Space Lock in F Hold", "← → Aim Enter Lock in / Hold to peek"),
        ("othello", "Space Place", "Enter Place"),
        ("follow-my-lead", "A W S D Dance", "← ↑ ↓ → Dance"),
    ],
)
def test_the_card_gives_each_player_on_a_sofa_their_own_keys_for_that_game(
    table, game, first, second
):
    table.lessons = True
    ana = table.launch("Ana", start=Practising(RoomConfig(game=game, starts_in_lobby=True)))
    ana.sees("Press /")
    ana.press("SLASH")
    ana.sees("Ana 2")
    ana.press("SPACE", "ENTER")
    ana.sees("Ana 2: ")
    own, _, partner = ana.words.partition("Ana 2: ")
    assert (first in own, second in partner) == (True, True)
    assert ("Jump" in ana.words) == (game == "level5")


def test_a_game_with_neither_picture_nor_cup_rules_has_a_card_in_the_cup(table, fifth_game):
    table.lessons = True
    ana = table.host(config=QuickConfig())
    ana.press("SLASH")
    ana.sees("Ana 2")
    ana.app.model.send(PickCup((fifth_game.id,), "long", "hard"))
    ana.sees("1 game · Long matches")
    ana.press("SPACE", "ENTER")
    ana.sees("1 Tug of war One short match.")
    go_on(ana)
    ana.sees("In the cup: One short match. Ana: Space Jump Ana 2: L Jump")
