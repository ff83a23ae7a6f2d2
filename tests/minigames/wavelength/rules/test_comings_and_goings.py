"""Players who arrive late, are away, or leave."""

import pytest

from level5.party import Attendee, Presence
from minigames.wavelength import GAME
from minigames.wavelength.rules.commands import Answer
from minigames.wavelength.rules.state import Phase, Setback, Wish
from minigames.wavelength.rules.timing import FAREWELL_TICKS, SHOW_TICKS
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


def test_a_late_arrival_shoots_at_once_in_a_contest():
    match = Match(versus=True).play(900).begin()
    match.arrive(2)
    match.lock(900, 950)
    match.reveal()
    assert match.points == [8, 9, 3]


def test_a_third_watches_a_pair_until_the_rematch_and_holds_nobody_up():
    match = Match(seconds=1).play(900).begin()
    match.arrive(2), match.mark(2, Presence.AWAY), match.tick(60)
    assert (match.phase, len(match.deal.needles)) == (Phase.REVEAL, 1)
    match.mark(2, Presence.HERE), match.reveal(), match.tick(match.state.clock)
    match.play(900, rounds=3)
    assert GAME.summary(match.state) == "Scored 25 together in 5 rounds"
    assert GAME.bests(match.state, Attendee(12, "Cleo", (2,))) == {}
    for seat in range(3):
        match.send(seat, Answer(Wish.REMATCH))
    assert (match.state.is_group, len(match.deal.needles)) == (True, 2)


@pytest.mark.parametrize("is_scored", [False, True])
def test_a_game_that_all_its_players_leave_is_abandoned(is_scored):
    match = Match(machines=[(0, 1)], versus=True).play(900)
    if is_scored:
        match.shoot(900)
    match.mark(0, Presence.GONE), match.mark(1, Presence.GONE)
    match.tick(SHOW_TICKS + FAREWELL_TICKS + 1)
    assert GAME.is_over(match.state)
    assert (GAME.results(match.state), GAME.summary(match.state)) == ([], "Abandoned")


def test_someone_who_takes_a_seat_over_inherits_neither_its_points_nor_its_lock():
    match = Match(3).play(900, 900).begin()
    match.lock(900, 900)
    match.mark(2, Presence.GONE)
    match.arrive(2)
    match.reveal()
    assert match.points == [10, 10, 0]


@pytest.mark.parametrize(("is_taken", "points"), [(False, [5, 5, 5]), (True, [5, 5, 0, 5])])
def test_whoever_comes_back_has_their_points_in_any_seat(is_taken, points):
    match = Match(3).play(900, 900).begin()
    match.mark(2, Presence.GONE)
    if is_taken:
        match.arrive(2)
    match.mark(seat := 2 + is_taken, Presence.HERE)
    back = Attendee(9, "Cleo", (seat,), match.setup.attendees[2].key)
    match.state = GAME.attendance(match.state, back, Presence.HERE)
    assert match.points == points


def test_the_game_waits_for_unlocked_needles_unless_a_clock_runs():
    match = Match(3).begin()
    match.lock(900)
    assert (GAME.waits_for(match.state), GAME.waits_for(Match(seconds=9).begin().state)) == (
        [2],
        [],
    )


def test_someone_who_came_after_the_lock_scores_if_that_round_is_dealt_again():
    match = Match(versus=True).begin()
    match.lock(900)
    match.arrive(2)
    match.state = GAME.new_host(match.state)
    assert match.play(0, 900).points == [2.5, 0, 5]


def test_someone_who_comes_as_a_pair_finishes_does_not_share_its_result():
    match = Match().play(900, rounds=4)
    match.shoot(900)
    match.arrive(2)
    match.tick(match.state.clock)
    assert GAME.results(match.state)[-1].ranking == ((0, 1),)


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
