"""A round from the deal to the popup, the two modes, the clock, and the end screen."""

import pytest

from level5.party.options import read_options
from minigames.wavelength import GAME
from minigames.wavelength.rules.commands import Answer, Lock, Redraw
from minigames.wavelength.rules.dial import to_buttons
from minigames.wavelength.rules.state import Phase, Wish
from minigames.wavelength.rules.timing import FAREWELL_TICKS, SHUTTER_TICKS, SUSPENSE_TICKS
from tests.minigames.wavelength.matches import Match


@pytest.mark.parametrize("rounds", [5, 10, 15, 20])
def test_a_game_has_the_chosen_number_of_rounds(rounds):
    match = Match(rounds=rounds).play(900, rounds=rounds - 1)
    assert not GAME.results(match.state)
    assert len(GAME.results(match.play(900).state)) == 1


@pytest.mark.parametrize(
    ("option", "advice"), [(("rounds", "7"), "5, 10, 15 or 20"), (("mode", "x"), "talk or clue")]
)
def test_a_wrong_option_is_told_the_right_ones(option, advice):
    with pytest.raises(ValueError, match=advice):
        read_options(GAME, [option])


def test_the_menus_offer_only_options_that_the_game_takes_and_talk_is_the_default():
    texts = [(c.key, value) for c in GAME.choices for value in c.values if value]
    default = read_options(GAME, ())
    assert all(read_options(GAME, [text]) != default for text in texts)
    assert (default.mode, default.live) == ("talk", False)


@pytest.mark.parametrize(("players", "guides"), [(2, [0, 1, 0, 1, 0]), (3, [0, 1, 2, 0, 1])])
def test_the_guide_rotates(players, guides):
    match = Match(players).play(0, 0, rounds=5)
    assert [past.guide for past in match.state.rounds] == guides


def test_someone_alone_among_cpus_always_shoots():
    match = Match(1, cpus=2).play(0, 0, rounds=5)
    assert [past.guide for past in match.state.rounds] == [1, 2, 1, 2, 1]


def test_the_popup_stays_three_seconds_after_the_shutter_and_the_next_round_starts_by_itself():
    match = Match()
    match.shoot(900)
    match.tick(SHUTTER_TICKS + SUSPENSE_TICKS + 179)
    assert match.phase is Phase.SHOW
    match.tick()
    assert (match.phase, match.state.round_number) == (Phase.COMMIT, 2)


def test_a_needle_follows_its_seats_buttons_until_it_is_locked():
    match = Match(3).begin()
    for angle in (0, 1800, 431):
        match.buttons[1] = to_buttons(angle, match.deal.number)
        match.tick()
        assert match.deal.lock == (angle, 900)
    match.lock(500)
    match.send(1, Lock(match.deal.number, 1, 77))
    assert (match.deal.lock, match.phase) == ((500, 900), Phase.AIM)


def test_buttons_held_from_another_deal_move_nothing():
    match = Match().begin()
    match.buttons[1] = to_buttons(100, match.deal.number - 1)
    match.tick()
    assert match.deal.lock == (900,)


def test_neither_the_guide_nor_an_observer_can_move_or_lock_a_needle():
    match = Match().begin()
    match.buttons[0] = to_buttons(100, match.deal.number)
    for sender, seat in ((0, 0), (0, 1), (None, 1)):
        match.send(sender, Lock(match.deal.number, seat, 100))
    assert (match.deal.lock, match.phase) == ((900,), Phase.AIM)


def test_the_guide_may_redraw_once_a_round_and_the_target_stays():
    match = Match().begin(target=400)
    first, stale = match.deal.card, Lock(match.deal.number, 1, 0)
    match.send(1, Redraw(match.deal.number))
    assert match.deal.card == first
    match.send(0, Redraw(match.deal.number))
    second = match.deal.card
    match.send(0, Redraw(match.deal.number))
    match.send(1, stale)
    assert first != second == match.deal.card
    match.lock(400)
    match.reveal()
    assert match.points == [0, 5]


@pytest.mark.parametrize("mode", ["talk", "clue"])
def test_a_card_stays_once_there_is_a_clue_or_a_lock(mode):
    match = Match(3, mode=mode).begin()
    match.clue("Soup") if mode == "clue" else match.lock(5)
    card = match.deal.card
    match.send(0, Redraw(match.deal.number))
    assert match.deal.card == card


@pytest.mark.parametrize("text", ["73 degrees", "r2d", "٧٣", "７", "½ way", "x²", " ", "\u202e"])
def test_a_clue_has_words_and_no_digits_in_any_script(text):
    match = Match(mode="clue").begin()
    match.clue(text)
    assert (match.phase, match.deal.clue) == (Phase.CLUE, "")


def test_there_is_one_clue_and_no_needle_locks_before_it():
    match = Match(mode="clue").begin()
    match.lock(5)
    match.clue("Warm\nsoup")
    match.clue("No, ice")
    assert (match.phase, match.deal.clue) == (Phase.AIM, "Warm soup")


def test_with_one_clue_the_guide_alone_cannot_chat_until_the_lock():
    def may_chat():
        return [GAME.may_chat(match.state, seats) for seats in ((0,), (1,), ())]

    match = Match(mode="clue").begin()
    assert may_chat() == [False, True, True]
    match.clue("Soup")
    assert may_chat() == [False, True, True]
    match.lock(5)
    assert may_chat() == [True, True, True]


def test_in_talk_the_guide_chats_freely_and_nothing_hurries_anyone():
    match = Match().begin()
    state = match.state
    match.tick()
    assert GAME.may_chat(state, (0,))
    assert match.state is state


def test_a_clock_that_runs_out_skips_the_clue_and_then_locks_the_needles_where_they_are():
    match = Match(mode="clue", seconds=2).begin()
    match.buttons[1] = to_buttons(321, match.deal.number)
    match.tick(239)
    assert match.phase is Phase.AIM
    match.tick()
    assert (match.phase, match.deal.lock) == (Phase.REVEAL, (321,))


def test_a_lock_leaves_ten_seconds_to_the_next_shooter_at_that_machine():
    match = Match(machines=[(0,), (1, 2)], seconds=1).begin()
    match.lock(5)
    assert match.state.clock == 600


def test_a_rematch_needs_everyone_and_starts_from_nothing():
    match = Match().play(900, rounds=5)
    match.send(0, Answer(Wish.REMATCH))
    match.tick(2 * FAREWELL_TICKS)
    assert match.phase is Phase.END
    match.send(1, Answer(Wish.REMATCH))
    assert (match.phase, match.points, match.deal.guide) == (Phase.COMMIT, [0, 0], 1)
    assert len(GAME.results(match.play(0, rounds=5).state)) == 2


def test_one_who_leaves_for_the_lobby_gives_the_rest_a_moment_to_look():
    match = Match().play(900, rounds=5)
    match.send(0, Answer(Wish.LOBBY))
    match.send(1, Answer(Wish.REMATCH))
    assert not GAME.is_over(match.state)
    match.tick(FAREWELL_TICKS)
    assert GAME.is_over(match.state)


def test_a_cpu_goes_along_with_what_the_people_choose():
    for wish, phase in ((Wish.REMATCH, Phase.COMMIT), (Wish.LOBBY, Phase.OVER)):
        match = Match(1, cpus=1).play(900, rounds=5)
        match.send(1, Answer(Wish.EITHER))
        match.send(0, Answer(wish))
        assert match.phase is phase


def test_a_short_match_ends_by_itself_within_four_minutes_though_nobody_touches_a_key():
    options = read_options(GAME, GAME.short_options.items())
    match, ticks = (
        Match(5, seconds=options.seconds, rounds=options.rounds, rematch=options.rematch),
        0,
    )
    while not GAME.is_over(match.state):
        {Phase.COMMIT: match.begin, Phase.REVEAL: match.reveal}.get(match.phase, match.tick)()
        ticks += 1
        assert ticks < 4 * 3600
    assert ticks > 2 * 3600
    assert sorted(sum(GAME.results(match.state)[-1].ranking, ())) == [0, 1, 2, 3, 4]
