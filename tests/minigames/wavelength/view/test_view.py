"""What each machine shows, and what its keys, mouse and gamepads do."""

from itertools import combinations

import pytest

from level5.party import Presence
from level5.ui.input.controls import KEYBOARD, Device
from level5.ui.render import font, sprites
from level5.ui.render.painter import WIDTH
from minigames.wavelength import GAME
from minigames.wavelength.decks.reader import folder
from minigames.wavelength.rules.state import Phase
from minigames.wavelength.rules.stock import STOCK
from minigames.wavelength.rules.timing import SHOW_TICKS
from minigames.wavelength.view.card import draw_card
from minigames.wavelength.view.style import CARD, RADIUS, along
from tests.minigames.wavelength.matches import Match
from tests.minigames.wavelength.screens import Bench
from tests.support.recorder import Recorder

PAD, OTHER_PAD = Device(1), Device(2)
LONG_NAMES = tuple("W" * 15 + letter for letter in "MNOPQ")


def bench_of(*arguments, **options):
    bench = Bench(Match(*arguments, **options))
    return bench, *bench.screens


def test_only_the_guide_sees_the_zones_until_the_reveal():
    bench, guide, shooter = bench_of()
    observer = bench.watch()
    bench.run()
    assert [screen.sees_zones for screen in (guide, shooter, observer)] == [True, False, False]
    shooter.aim(bench.target)
    shooter.click("Confirm placement")
    bench.run()
    assert all(s.sees_zones and "Perfect! +5" in s.words for s in (guide, shooter, observer))
    assert {"wavelength_lock", "wavelength_shutter", "wavelength_points_5"} < {
        *shooter.audio.played
    }
    bench.run(SHOW_TICKS)
    assert [screen.sees_zones for screen in (guide, shooter)] == [False, True]
    assert "Perfect!" not in shooter.words
    assert "Round 2 of 5" in shooter.words


def test_the_shooter_clicks_and_drags_anywhere_on_the_dial_and_the_guide_cannot():
    bench, guide, shooter = bench_of()
    shooter.window.click(*along(300, 40))
    bench.run(2)
    assert bench.match.deal.lock == (300,)
    shooter.window.top.drag(600, 20)
    guide.aim(100)
    guide.press("LEFT")
    bench.run(2)
    assert bench.match.deal.lock == (1800,)
    assert "wavelength_tick" in shooter.audio.played


@pytest.mark.parametrize("angle", [100, 1700])
def test_a_needle_clicks_and_locks_where_it_points(angle):
    bench, _, shooter = bench_of()
    bench.run()
    shooter.aim(angle)
    bench.run()
    shooter.click("Confirm placement")
    bench.run()
    heard, tip = dict(shooter.audio.places), along(angle, RADIUS)[0]
    assert heard["wavelength_tick"] == heard["wavelength_lock"] == pytest.approx(tip, abs=2)


@pytest.mark.parametrize(("device", "key"), [(KEYBOARD, "LEFT"), (PAD, "leftstick_left")])
def test_a_tap_turns_the_needle_half_a_degree_and_a_hold_glides_to_the_end(device, key):
    bench, _, shooter = bench_of()
    shooter.drivers[device] = 1
    shooter.press(key, device=device)
    bench.run()
    assert bench.match.deal.lock == (895,)
    shooter.window.down(key, device)
    bench.run(150)
    assert bench.match.deal.lock == (0,)


@pytest.mark.parametrize("live", [False, True])
def test_the_guide_sees_needles_before_the_lock_only_live_and_a_shooter_only_its_own(live):
    bench, guide, first, second = bench_of(3, live=live)
    first.press("ENTER", "ENTER")
    second.press("ENTER")  # An untouched needle is confirmed twice.
    bench.run()
    assert [screen.needles for screen in (guide, first, second)] == [2 * live, 1, 1]
    second.press("ENTER")
    bench.run()
    assert [screen.needles for screen in (guide, first, second)] == [2, 2, 2]


def test_a_clue_with_digits_is_explained_and_kept_and_a_good_one_reaches_the_shooter():
    bench, guide, shooter = bench_of(mode="clue")
    guide.type("Soup 4")
    guide.press("ENTER")
    assert "cannot have digits" in guide.words
    assert "Soup 4" in guide.words
    guide.view.page.focus.text = "Soup"
    guide.press("ENTER")
    bench.run()
    assert "“Soup”" in shooter.words
    guide.press("T")
    assert "No chat until the lock" in guide.words
    assert not guide.view.page.is_typing
    shooter.muted = {0}
    bench.run(1)
    assert "Soup" not in shooter.words


def test_typing_in_the_chat_neither_moves_the_needle_nor_locks_it():
    bench, _, shooter = bench_of()
    shooter.press("T", "A", "LEFT")
    shooter.type("hot?")
    shooter.press("ENTER")
    bench.run()
    assert (shooter.said, bench.match.deal.lock, bench.match.phase) == (["hot?"], (900,), Phase.AIM)
    shooter.window.down("LEFT")
    bench.run(150)
    assert bench.match.deal.lock == (0,)


def test_a_stray_enter_does_not_redraw_but_down_and_enter_do():
    bench, guide, _ = bench_of()
    card = bench.match.deal.card
    guide.press("ENTER")
    bench.run()
    assert bench.match.deal.card == card
    guide.press("DOWN", "ENTER")
    bench.run()
    assert bench.match.deal.card != card
    assert guide.sees_zones


def test_on_one_screen_the_zones_show_only_while_the_guide_holds_the_key_or_the_mouse():
    bench, screen = bench_of(machines=[(0, 1)])
    assert "All but Ana, look away!" in screen.words
    for hold, key in (
        (lambda: screen.window.down("F"), "F"),
        (lambda: screen.window.click(*along(900, 50)), "MOUSE_LEFT"),
    ):
        assert not screen.sees_zones
        hold()
        bench.run()
        assert screen.sees_zones
        screen.window.up(key)
        bench.run(6)
    screen.click("Done peeking")
    screen.window.down("F")
    screen.window.click(*along(500, 50))
    bench.run()
    assert (screen.sees_zones, bench.match.deal.lock) == (False, (500,))


def test_a_peek_ends_even_if_the_game_is_paused_in_the_middle_of_it():
    bench, screen = bench_of(machines=[(0, 1)])
    screen.window.down("F")
    bench.run()
    screen.view.page.is_on_top = False
    screen.update(0)
    assert not screen.sees_zones


def test_the_click_on_peek_again_shows_nothing_before_the_others_have_looked_away():
    bench, screen = bench_of(machines=[(0, 1)])
    screen.press("ENTER")
    bench.run()
    screen.window.click(375, 35)
    bench.run()
    assert "look away" in screen.words
    assert not screen.sees_zones


def test_shooters_who_share_a_device_take_turns_and_a_double_press_locks_only_one():
    bench, screen = bench_of(machines=[(0, 1, 2)])
    screen.press("ENTER")
    bench.run()
    screen.aim(300)
    screen.press("ENTER", "ENTER")
    bench.run()
    assert "Cleo, take aim" in screen.words
    assert screen.needles == 1
    screen.aim(1200)
    screen.press("ENTER")
    bench.run()
    assert bench.match.deal.lock == (300, 1200)


def test_on_a_sofa_each_pad_has_its_own_needle_and_only_the_guides_device_peeks():
    bench, screen = bench_of(machines=[(0, 1, 2)])
    screen.drivers |= {PAD: 1, OTHER_PAD: 2}
    screen.window.down("x", PAD)
    bench.run()
    assert not screen.sees_zones
    screen.press("ENTER")
    bench.run()
    screen.press("LEFT", "ENTER")
    screen.press("dpad_left", "a", device=PAD)
    screen.press("dpad_right", "a", device=OTHER_PAD)
    bench.run()
    assert (bench.match.deal.lock, bench.match.phase) == ((895, 905), Phase.SHOW)


def test_the_guide_is_told_the_button_of_their_own_device_to_peek_with():
    bench, screen = bench_of(machines=[(0, 1)])
    screen.drivers = {KEYBOARD: 1, PAD: 0}
    bench.run(1)
    assert "Ana: hold X to peek." in screen.words


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_perfect_shot_throws_confetti_unless_the_player_wants_calm(is_calm):
    (match := Match()).shoot(900)
    bench = Bench(match)
    bench.screens[1].is_calm = is_calm
    bench.run(1)
    assert ("confetti" in bench.screens[1].picture.sprites) is not is_calm


def test_a_restarted_shooter_finds_the_needle_where_it_was():
    bench, _, shooter = bench_of()
    shooter.aim(345)
    bench.run()
    shooter = bench.restart(shooter)
    bench.run()
    shooter.press("RIGHT", "ENTER")
    bench.run()
    assert bench.match.state.rounds[0].needles[0].angle == 350


def test_a_disconnection_and_a_lost_secret_are_announced_to_both():
    bench, guide, shooter = bench_of()
    bench.match.mark(0, Presence.AWAY)
    bench.run()
    assert "Waiting for Ana" in shooter.words
    bench.match.mark(0, Presence.HERE)
    guide = bench.restart(guide)
    bench.run()
    for screen in (guide, shooter):
        assert "Ana's secret was lost, so this round is dealt again." in screen.words
    assert guide.sees_zones


def test_a_false_reveal_is_shown_as_such():
    match = Match().begin()
    match.lock(900)
    match.reveal(bytes(32))
    shooter = Bench(match).screens[1]
    assert "False reveal!" in shooter.words
    assert not shooter.sees_zones


def test_the_view_of_a_cpu_sends_nothing():
    bench = Bench(Match(), is_cpu=True)
    assert [screen.sent for screen in bench.screens] == [[], []]


@pytest.mark.parametrize(
    ("best", "words"), [(22, "A new best for 5 rounds with Bo! It was 22."), (24, "with Bo: 24")]
)
def test_the_end_screen_has_both_scores_the_total_every_dial_the_best_and_a_rematch(best, words):
    bench = Bench(Match().play(900, rounds=4).play(950), bests={"5 rounds with Bo": best})
    ana, bo = bench.screens
    assert {"10", "13", "23 of 25 points together!"} < {text.text for text in ana.picture.texts}
    assert sum("zones" in getattr(sprite, "name", "") for sprite in ana.picture.sprites) == 5
    assert words in ana.words
    ana.press("UP")
    assert str(bench.match.state.rounds[-1].card) in ana.words
    ana.press("ENTER")
    bench.run()
    assert "Wants a rematch" in bo.words
    bo.click("Rematch")
    bench.run()
    assert "Round 1 of 5" in ana.words


def test_without_a_rematch_the_end_screen_goes_on_as_soon_as_everyone_has_seen_it():
    bench = Bench(Match(rematch=False).play(900, rounds=5))
    for screen in bench.screens:
        assert not GAME.is_over(bench.match.state)
        screen.click("Continue")
        bench.run(2)
    assert GAME.is_over(bench.match.state)


def test_a_dropped_deck_names_its_bad_line_and_its_good_cards_reach_the_others(tmp_path):
    bench, guide, shooter = bench_of()
    (path := tmp_path / "Ours.csv").write_text("Tea,Coffee\nOops\n")
    shooter.window.drop(path)
    assert "Line 2 lacks an end" in shooter.words
    assert "Tea Coffee" in shooter.words
    shooter.click("Use 1 card")
    bench.run()
    assert "“Ours”" in guide.words
    guide.click("New card")
    bench.run()
    assert "Tea Coffee" in shooter.words


def test_a_gamepad_picks_a_deck_from_the_folder_and_can_go_back_to_the_stock():
    folder().mkdir(parents=True)
    (folder() / "ours.txt").write_text("Tea - Coffee")
    bench, _, shooter = bench_of()
    shooter.press("dpad_down", "a", "dpad_down", "a", device=PAD)
    bench.run()
    assert not bench.match.state.pool.deck.cards
    assert "Tea Coffee" in shooter.words
    shooter.press("a", device=PAD)
    bench.run()
    assert bench.match.state.pool.deck.name == "ours"
    shooter.press("a", "dpad_right", "dpad_down", "a", device=PAD)
    bench.run()
    assert not bench.match.state.pool.deck.cards


def assert_tidy(texts):
    assert all(0 <= text.left <= text.right <= WIDTH for text in texts)
    assert not [text.text for text in texts if text.text.endswith(font.ELLIPSIS)]
    assert not [(a, b) for a, b in combinations(texts, 2) if a.text and b.text and a.overlaps(b)]


@pytest.mark.parametrize("machines", [[(0,), (1,)], [(0, 1, 2), (3,), (4,)]])
def test_no_text_is_cut_or_overlaps_with_the_widest_names(machines):
    def look():
        bench.run()
        for screen in bench.screens:
            assert_tidy([text for text in screen.picture.texts if len(text.text) > 1])

    options = {"names": LONG_NAMES, "mode": "clue", "rounds": 20, "seconds": 60}
    bench = Bench(match := Match(machines=machines, **options))
    look()
    match.clue("A suspiciously quiet toddler with crayon")
    look()
    match.lock(0, 600, 1200, 1800)
    look()
    match.tick(match.state.clock)
    match.play(900, 900, 900, 900, rounds=19)
    bench = Bench(match)
    bench.run()
    look()


def test_every_card_of_the_stock_fits_in_large_letters():
    picture = Recorder()
    for card in STOCK:
        picture.begin(0)
        draw_card(picture, card, 1)
        assert " ".join(text.text for text in picture.texts) == f"{card.left} {card.right}"
        assert all(t.scale == 2 and CARD.contains(t.left, t.y) for t in picture.texts), card


def test_the_lessons_and_practices_fit_the_rooms_menus():
    for lesson in GAME.lessons:
        art = sprites.library()[lesson.picture]
        assert (art.width, art.height, len(lesson.words) <= 70) == (112, 64, True)
    assert max(len(practice.label) for practice in GAME.practices) <= 20
