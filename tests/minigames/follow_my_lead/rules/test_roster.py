import pytest

from level5.party import Presence
from minigames.follow_my_lead import GAME
from minigames.follow_my_lead.rules.commands import Restart
from minigames.follow_my_lead.rules.state import Phase
from tests.minigames.follow_my_lead.floor import Floor


def test_the_clock_stands_while_a_dancer_is_away_and_they_then_answer_without_a_second_look():
    floor = Floor(3)
    floor.lead()
    floor.enter(1, floor.state.expected)
    floor.run(6)
    floor.tell(2, Presence.AWAY)
    floor.run(30)
    floor.tell(2, Presence.HERE)
    assert floor.state.awaited == [2]
    assert floor.reach(Phase.VERDICT) == pytest.approx(7, abs=0.05)
    assert floor.scores == [3, 3, 2]


def test_a_display_that_was_cut_into_is_not_shown_again_and_a_new_sequence_is_led():
    floor = Floor()
    floor.lead()
    floor.run(2)
    floor.tell(1, Presence.AWAY)
    floor.tell(1, Presence.HERE)
    assert (floor.state.phase, floor.state.sequence, floor.state.round) == (Phase.LEAD, (), 1)
    assert GAME.waits_for(floor.state) == [0]
    assert floor.play().rally == 1


def test_time_that_ran_out_on_a_screen_cut_off_from_the_room_costs_nothing():
    floor = Floor()
    floor.lead()
    floor.run(6)
    floor.tell(1, Presence.AWAY)
    floor.enter(1, "W")
    floor.tell(1, Presence.HERE)
    floor.follow()
    assert floor.state.rally == 1


def test_a_player_who_is_out_holds_nobody_up_by_being_away():
    floor = Floor(3, points=1)
    floor.play(2)
    floor.tell(2, Presence.AWAY)
    assert floor.play().rally == 1


def test_whoever_leaves_a_duel_loses_it():
    floor = Floor()
    floor.play(1)
    floor.tell(0, Presence.GONE)
    floor.until(lambda: GAME.is_over(floor.state), 5)
    assert (floor.ranking, GAME.summary(floor.state)) == (((1,), (0,)), "A walkover")


def test_a_winner_who_leaves_during_the_applause_has_still_won():
    floor = Floor(points=1)
    floor.lead(), floor.follow([1])
    floor.tell(0, Presence.GONE)
    floor.until(lambda: GAME.is_over(floor.state), 9)
    assert [result.ranking for result in GAME.results(floor.state)] == [((0,), (1,))]


def test_a_party_goes_on_without_a_leader_or_a_follower_who_leaves():
    floor = Floor(4)
    floor.tell(0, Presence.GONE)
    floor.lead()
    floor.enter(2, floor.state.expected)
    floor.tell(3, Presence.GONE)
    floor.tick()
    assert (floor.state.leader, floor.state.rally) == (1, 1)


def test_a_late_arrival_watches_a_duel_and_dances_after_a_restart():
    floor = Floor()
    floor.tell(2, Presence.HERE)
    floor.play()
    assert len(floor.play().judged) == 1
    floor.send(Restart(), 0, 1)
    assert (len(floor.play().judged), floor.scores) == (2, [3, 3, 3])


def test_a_late_arrival_joins_a_sprint_at_the_next_round_and_is_ranked():
    floor = Floor(mode="sprint")
    floor.tell(4, Presence.HERE)
    assert [len(floor.play().judged) for _ in range(10)] == [1] + [2] * 9
    assert 4 in {seat for place in floor.ranking for seat in place}
