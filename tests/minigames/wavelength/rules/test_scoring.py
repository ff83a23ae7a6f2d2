"""Zones, points and rankings."""

import pytest

from level5.app.screens.lobby.scoreboard import _winners
from level5.party import Attendee, Presence
from level5.party.options import read_options
from level5.party.room import Outcome
from minigames.wavelength import GAME
from minigames.wavelength.rules.dial import zone_of
from tests.minigames.wavelength.matches import Match


@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize(
    ("tenths_off", "points", "word"),
    [
        (0, 5, "Perfect!"),
        (25, 5, "Perfect!"),
        (26, 3, "Great!"),
        (75, 3, "Great!"),
        (76, 1, "Good!"),
        (125, 1, "Good!"),
        (126, 0, "Miss"),
        (700, 0, "Miss"),
    ],
)
def test_a_zone_includes_its_edge_to_the_tenth_of_a_degree(side, tenths_off, points, word):
    angle = 733 + side * tenths_off
    assert zone_of(angle, 733).word == word
    assert Match().play(angle, target=733).points == [0, points]


def test_a_pairs_points_go_to_the_shooter_and_its_result_is_their_total():
    match = Match().play(900).play(950).play(1000).play(0).play(900)
    assert match.points == [3, 11]
    assert GAME.summary(match.state) == "Scored 14 together in 5 rounds"
    assert GAME.results(match.state)[-1].ranking == ((0, 1),)


def test_a_pairs_best_is_its_total_kept_by_partner_and_length():
    match = Match().play(900, rounds=4)
    assert GAME.bests(match.state, Attendee(0, "Ana", (0,))) == {}
    match.play(950)
    assert GAME.bests(match.state, Attendee(0, "Ana", (0,))) == {"5 rounds with Bo": 23}
    assert GAME.bests(match.state, Attendee(1, "Bo", (1,))) == {"5 rounds with Ana": 23}
    assert GAME.bests(match.state, Attendee(2, "Eye")) == {}


@pytest.mark.parametrize(
    ("angles", "points"),
    [
        ((900, 950), [4, 5, 3]),
        ((900, 950, 0), [2.7, 5, 3, 0]),
        ((900, 950, 1000, 0), [2.3, 5, 3, 1, 0]),
    ],
)
def test_a_groups_guide_scores_the_average_of_the_needles(angles, points):
    assert Match(len(angles) + 1).play(*angles).points == points


def test_a_group_ranks_by_own_points_and_ties_share_a_place():
    match = Match(4).play(900, 0, 900).play(0, 0, 0, rounds=4)
    assert GAME.results(match.state)[-1].ranking == ((1, 3), (0,), (2,))
    assert GAME.bests(match.state, Attendee(0, "Ana", (0,))) == {"5 rounds in a group": 3}


def test_whoever_has_left_ranks_below_all_who_stayed():
    match = Match(3).play(0, 900)
    match.mark(2, Presence.GONE)
    match.play(0, rounds=4)
    assert GAME.results(match.state)[-1].ranking == ((0,), (1,), (2,))


@pytest.mark.parametrize(
    ("angle", "points", "ranking"),
    [(900, [3, 5], ((1,), (0,))), (1000, [3, 1], ((0,), (1,))), (0, [0, 0], ((0, 1),))],
)
def test_two_in_a_cup_compete_and_the_guide_scores_three_for_any_hit(angle, points, ranking):
    is_versus = read_options(GAME, GAME.short_options.items()).versus
    match = Match(versus=is_versus).play(angle).play(0, rounds=4)
    assert (match.points, GAME.results(match.state)[-1].ranking) == (points, ranking)


@pytest.mark.parametrize(
    ("versus", "words"), [(False, "Together: Ana, Bo"), (True, "Everyone ties")]
)
def test_a_pair_that_plays_together_does_not_tie(versus, words):
    (result,) = GAME.results(Match(versus=versus).play(950, rounds=5).state)
    assert result.ranking == ((0, 1),)
    assert _winners(Outcome(1, GAME.id, 0, (("Ana", "Bo"),), "", result.is_shared_win)) == words
