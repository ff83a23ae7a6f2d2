"""Players who arrive late, are away, or leave."""

from level5.party import Presence
from minigames.wavelength import GAME
from minigames.wavelength.rules.state import Phase, Setback
from minigames.wavelength.rules.timing import FAREWELL_TICKS
from tests.minigames.wavelength.matches import Match


def test_the_clock_stands_still_while_someone_is_away():
    match = Match(seconds=1).begin()
    match.mark(1, Presence.AWAY)
    match.tick(200)
    match.mark(1, Presence.HERE)
    match.tick(59)
    assert match.phase is Phase.AIM
    match.tick()
    assert match.phase is Phase.REVEAL


def test_a_late_arrival_shoots_at_once_and_turns_a_pair_into_a_group():
    match = Match().play(900).begin()
    match.arrive(2)
    match.lock(900, 950)
    match.reveal()
    assert match.points == [5, 9, 3]


def test_someone_who_takes_a_seat_over_inherits_neither_its_points_nor_its_lock():
    match = Match(3).play(900, 900).begin()
    match.lock(900, 900)
    match.mark(2, Presence.GONE)
    match.arrive(2)
    match.reveal()
    assert match.points == [10, 10, 0]


def test_someone_who_came_after_the_lock_scores_if_that_round_is_dealt_again():
    match = Match().begin()
    match.lock(900)
    match.arrive(2)
    match.state = GAME.new_host(match.state)
    assert match.play(0, 900).points == [2.5, 0, 5]


def test_someone_who_comes_as_a_pair_finishes_does_not_share_its_result():
    match = Match().play(900, rounds=4)
    match.shoot(900)
    match.arrive(2)
    match.tick(match.state.clock)
    assert GAME.results(match.state)[-1].ranking == ((0, 1), (2,))


def test_the_lock_does_not_wait_for_a_shooter_who_has_left():
    match = Match(3).begin()
    match.lock(900)
    match.mark(2, Presence.GONE)
    assert (match.phase, match.deal.lock) == (Phase.REVEAL, (900,))


def test_when_the_guide_leaves_the_next_one_takes_the_round():
    match = Match(3).begin()
    match.mark(0, Presence.GONE)
    assert (match.state.round_number, match.deal.guide) == (1, 1)
    assert match.deal.setback is Setback.GUIDE_LEFT


def test_a_player_who_is_left_alone_sees_the_end_screen_and_then_the_lobby():
    match = Match().play(900).begin()
    match.mark(0, Presence.GONE)
    assert GAME.summary(match.state) == "Scored 5 together in 1 of 5 rounds"
    match.tick(FAREWELL_TICKS + 1)
    assert GAME.is_over(match.state)
