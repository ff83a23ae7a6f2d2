import pytest

from level5.party import Attendee
from level5.party.options import read_options
from level5.ui.render import sprites
from minigames.follow_my_lead import GAME
from minigames.follow_my_lead.rules.state import Phase
from tests.minigames.follow_my_lead.floor import Floor

ANA = Attendee(0, "Ana", (0,))


def test_a_marathon_alternates_lengthens_shuffles_and_ends_only_at_a_miss():
    floor = Floor(mode="marathon")
    rounds = [floor.play() for _ in range(20)]
    assert [r.leader for r in rounds] == [0, 1] * 10
    assert [r.length for r in rounds] == [min(12, 4 + n // 2) for n in range(20)]
    assert [r.modifier for r in rounds[:18]] != [r.modifier for r in rounds[:3]] * 6
    assert not GAME.results(floor.state)
    floor.play(1)
    assert floor.ranking == ((0,), (1,))
    assert GAME.bests(floor.state, ANA)["marathon rally"] == 20


@pytest.mark.parametrize("players", [3, 4, 5])
def test_in_a_party_the_lead_rotates_and_all_the_others_follow_at_once(players):
    floor = Floor(players)
    for leader in [*range(players), 0]:
        floor.lead()
        assert floor.state.awaited == [seat for seat in range(players) if seat != leader]
        floor.follow()
    assert floor.scores == [3] * players


def test_each_of_three_players_gets_to_lead_every_modifier():
    floor = Floor(3)
    assert len({(r.leader, r.modifier) for r in (floor.play() for _ in range(9))}) == 9


def test_three_misses_put_a_player_out_and_the_last_one_standing_wins():
    floor = Floor(4)
    for _ in range(3):
        floor.play(3)
    assert floor.scores == [3, 3, 3, 0]
    leaders = [floor.play(1).leader for _ in range(4)]
    assert (leaders, floor.scores) == ([0, 1, 2, 0], [3, 0, 3, 0])
    while not GAME.results(floor.state):
        floor.play(0)
    assert floor.ranking == ((2,), (0,), (1,), (3,))


def test_players_who_go_out_together_share_a_place():
    floor = Floor(3, points=1)
    floor.play(1, 2)
    assert floor.ranking == ((0,), (1, 2))


def test_an_idle_leader_of_a_party_loses_a_life():
    floor = Floor(3)
    floor.reach(Phase.VERDICT)
    assert floor.scores == [2, 3, 3]


def test_leading_scores_the_trips_of_ten_rounds_and_sequences_grow_only_with_success():
    floor = Floor(1, cpus=1, mode="lead", level="hard")
    floor.cpus.clear()
    rounds = [floor.play(*[1] * (number in (2, 3, 7))) for number in range(10)]
    assert {r.leader for r in rounds} == {0}
    assert [r.length for r in rounds] == [4, 5, 6, 6, 6, 7, 8, 9, 9, 10]
    assert (floor.state.phase, GAME.summary(floor.state)) == (Phase.FINALE, "3 trips in 10 rounds")
    assert GAME.bests(floor.state, ANA) == {"trips on hard": 3, "rounds in a match": 10}


def test_in_following_practice_the_cpu_leads_ten_different_sequences():
    floor, leads = Floor(1, cpus=1, mode="follow"), set()
    for number in range(10):
        floor.reach(Phase.FOLLOW)
        leads.add(floor.state.sequence)
        floor.follow([0] * (number == 4))
    assert len(leads) == 10
    assert GAME.bests(floor.state, ANA)["rounds followed"] == 9
    assert floor.ranking == ((0,), (1,))


def test_a_best_under_other_options_is_kept_apart_and_an_observer_has_none():
    floor = Floor(1, cpus=1, mode="lead", length=12)
    assert "trips on normal (custom)" in GAME.bests(floor.state, ANA)
    assert GAME.bests(floor.state, Attendee(7, "Eye")) == {}


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_cups_match_takes_two_to_four_minutes_and_everyone_leads_as_often(players):
    floor, leaders = Floor(0, cpus=players, **GAME.short_options), {}
    while not GAME.is_over(floor.state):
        floor.run(1)
        leaders[floor.state.round] = floor.state.leader
        assert len(floor.state.dancing) == players
    assert 120 <= floor.ticks / 60 <= 240
    assert list(leaders.values()) == list(range(players)) * (len(leaders) // players)
    assert sorted(seat for place in floor.ranking for seat in place) == list(range(players))


def test_a_sprint_scores_following_and_tripping_and_ties_share_a_place():
    floor = Floor(3, mode="sprint")
    floor.play(2)
    assert floor.scores == [1, 1, 0]
    for _ in range(8):
        floor.play()
    assert (floor.scores, floor.ranking) == ([7, 6, 5], ((0,), (1,), (2,)))
    level = Floor(3, mode="sprint")
    for _ in range(9):
        level.play()
    assert level.ranking == ((0, 1, 2),)


def test_the_scorecard_lists_what_each_did_best_first():
    floor = Floor(points=1)
    floor.play(), floor.play(0)
    card = GAME.scorecard(floor.state)
    assert card.rows == ((1, ("1", "1", "0", "1", "1.0 s")), (0, ("0", "0", "1", "0", "–")))


def test_every_choice_and_practice_of_the_menus_is_a_valid_option():
    default = read_options(GAME, ())
    for choice in GAME.choices:
        offered = {read_options(GAME, [(choice.key, text)]) for text in choice.values if text}
        assert len(offered | {default}) == len(choice.values)
    modes = [read_options(GAME, p.options.items()).mode.value for p in GAME.practices]
    assert modes == ["lead", "follow", "duel", "duel"]
    assert [(p.players, p.cpus) for p in GAME.practices] == [(1, 1)] * 3 + [(2, 0)]


@pytest.mark.parametrize(("key", "text"), [("length", "13"), ("points", "0"), ("mode", "tango")])
def test_a_bad_option_is_refused_by_name(key, text):
    with pytest.raises(ValueError, match=f"{key} cannot be '{text}'"):
        read_options(GAME, [(key, text)])


def test_the_lessons_fit_their_panels():
    for lesson in GAME.lessons:
        picture = sprites.library()[lesson.picture]
        assert (picture.width, picture.height) == (112, 64)
        assert len(lesson.words) <= 70
