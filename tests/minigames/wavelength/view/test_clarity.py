"""What a newcomer must be able to read at a glance."""

from itertools import combinations

import pytest

from level5.party import Presence
from level5.ui.input.controls import KEYBOARD, SECOND_KEYS
from level5.ui.render import palette
from level5.ui.render.rasteriser import rasterise
from minigames.wavelength.rules.commands import Answer, Redraw
from minigames.wavelength.rules.state import Phase, Wish
from minigames.wavelength.rules.timing import POPUP_TICKS
from minigames.wavelength.view.dial import Dial
from minigames.wavelength.view.page import LINE_IS_CLUE
from minigames.wavelength.view.style import HUB, STAGE
from tests.minigames.wavelength.matches import Match
from tests.minigames.wavelength.screens import Bench
from tests.support.recorder import Recorder


def large(screen):
    return " ".join(text.text for text in screen.picture.texts if text.scale == 2)


def is_shutter_seen(screen):
    return any("shutter" in getattr(sprite, "name", "") for sprite in screen.picture.sprites)


def test_the_shutter_is_open_before_the_score_even_on_a_screen_that_drops_frames():
    match = Match()
    screen = Bench(Match()).watch()
    screen.bench.match = match
    match.shoot(900)
    match.tick(match.state.clock - POPUP_TICKS - 1), screen.update(0.01)
    assert (is_shutter_seen(screen), "Perfect" in screen.words) == (False, False)
    match.tick(), screen.update(0.01)
    assert "Perfect" in screen.words


@pytest.mark.parametrize("clue", ["Soup", "A bowl of soup that was left out for a while"])
def test_what_the_guide_types_in_the_chat_stands_over_the_dial_for_that_round(clue):
    bench = Bench(Match())
    shooter = bench.screens[1]
    bench.match.say(0, clue), bench.match.say(1, "Hmm")
    bench.run(1)
    assert (f"“{clue}”" in large(shooter), "Hmm" in large(shooter)) == (True, False)
    bench.match.lock(900), bench.run(5), bench.match.tick(bench.match.state.clock), bench.run(5)
    assert (bench.match.phase, "“" in large(shooter)) == (Phase.AIM, False)


def test_whoever_rejoins_has_the_typed_clue_over_the_dial_and_in_the_recap():
    bench = Bench(Match().play(900, rounds=4))
    bench.match.say(0, "Soup")
    shooter = bench.restart(bench.screens[1])
    bench.run(1)
    assert "“Soup”" in large(shooter)
    bench.match.lock(900), bench.run(5), bench.match.tick(bench.match.state.clock)
    assert (bench.match.phase, bench.match.state.rounds[-1].clue) == (Phase.END, "Soup")


def test_a_typed_clue_goes_with_its_card():
    match = Match().begin()
    match.say(0, "Soup"), match.send(0, Redraw(match.deal.number))
    assert not match.deal.spoken


def test_a_line_from_a_machine_that_the_guide_shares_with_a_shooter_is_no_clue():
    match = Match(machines=[(0, 1), (2,)]).begin()
    match.say(0, "Soup")
    assert not match.deal.spoken


@pytest.mark.parametrize("rounds", [5, 20])
def test_the_recap_names_each_shooter_with_their_points(rounds):
    screen = Bench(Match(5, rounds=rounds).play(0, 950, 900, 1000, rounds=rounds)).screens[0]
    texts = screen.picture.texts
    assert {"Bo +0", "Cleo +3", "Dev +5", "Emi +1", "3/4 hit"} <= {text.text for text in texts}
    assert not [(a, b) for a, b in combinations(texts, 2) if a.overlaps(b)]


def test_the_white_needle_has_a_dark_edge_two_units_thick():
    dial, paint = Dial(), Recorder()
    dial.update(100, {0: 900}, 1, is_peek=False)
    dial.draw_face(paint), dial.draw_needles(paint)
    picture = rasterise(paint.batches)
    across = [picture.getpixel((HUB[0] + x, 360 - HUB[1] - 60)) for x in range(-8, 8)]
    assert across.count(palette.INK) >= 4


def test_the_countdown_to_the_lobby_says_what_it_is_and_who_started_it():
    bench = Bench(Match().play(900, rounds=5))
    bench.match.send(1, Answer(Wish.LOBBY)), bench.run(1)
    assert "To the lobby in 0:08" in bench.screens[0].words
    assert "Bo chose the lobby" in bench.screens[0].words


def test_a_third_and_the_pair_are_all_told_that_the_third_watches():
    bench = Bench(Match())
    bench.match.arrive(2), bench.run(30)
    third = bench.watch()
    third.seats = (2,)
    bench.run(1)
    assert "Cleo watches this pair" in bench.screens[0].words
    assert "You are watching, and play in the next game" in third.words
    assert "Confirm placement" not in third.words


def test_an_observer_sees_that_a_game_is_abandoned():
    bench = Bench(Match(machines=[(0, 1)], versus=True))
    observer = bench.watch()
    bench.run(30)
    assert "Head to head" in observer.words
    bench.match.mark(0, Presence.GONE), bench.match.mark(1, Presence.GONE), bench.run(1)
    assert ("Abandoned" in observer.words, "wins" in observer.words) == (True, False)


def test_shooters_on_one_keyboard_are_each_told_their_own_keys():
    bench = Bench(Match(machines=[(0,), (1, 2)]))
    sofa = bench.screens[1]
    sofa.drivers = {KEYBOARD: 1, SECOND_KEYS: 2}
    sofa.shell.controls.share_keyboard(True)
    sofa.update(0)
    assert "Bo: A D, then Space · Cleo: ← →, then Enter" in sofa.words


def test_a_half_typed_line_goes_on_when_the_round_does():
    bench = Bench(Match())
    shooter = bench.screens[1]
    shooter.press("T"), shooter.type("so ")
    bench.match.lock(900), bench.run(5)
    shooter.type("close"), shooter.press("ENTER")
    assert shooter.said == ["so close"]


def test_whoever_becomes_the_guide_in_mid_line_is_told_that_it_would_be_the_clue():
    match = Match()
    match.shoot(900)
    bench = Bench(match)
    guide = bench.screens[1]
    guide.press("T"), guide.type("so ")
    match.tick(match.state.clock), bench.run(5)
    assert LINE_IS_CLUE in guide.words
    guide.press("ESCAPE")
    assert "Type a clue" in [hint.words for hint in guide.view.page.hints()]


def test_a_line_that_the_next_guide_may_no_longer_send_is_kept_and_is_no_clue():
    match = Match(mode="clue")
    match.shoot(900)
    bench = Bench(match)
    guide = bench.screens[1]
    guide.press("T"), guide.type("so ")
    match.tick(match.state.clock), bench.run(5)
    guide.type("close"), guide.press("ENTER"), bench.run(1)
    assert (guide.said, match.phase) == ([], Phase.CLUE)
    assert guide.view.page.chat.field.text == "so close"


@pytest.mark.parametrize(
    ("players", "cpus", "versus", "heading"),
    [
        (1, 1, False, "Solo"),
        (1, 1, True, "Against a CPU"),
        (1, 3, False, "Against CPUs"),
        (2, 1, False, "Talk"),
    ],
)
def test_only_a_game_without_rivals_is_headed_solo(players, cpus, versus, heading):
    screen = Bench(Match(players, cpus=cpus, versus=versus)).screens[0]
    top_bar = {text.text for text in screen.picture.texts if text.y > STAGE.top}
    assert top_bar == {"Round 1 of 5", heading, "Built-in cards"}


def test_a_pair_that_parts_in_its_first_round_is_not_cheered_for_no_points():
    bench = Bench(Match())
    bench.match.mark(1, Presence.GONE), bench.run(1)
    words = bench.screens[0].words
    assert ("No round was finished" in words, "Round 1 of 5" in words) == (True, True)
    assert "0 of" not in words
