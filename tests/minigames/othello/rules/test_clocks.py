import pytest

from level5.party import Presence
from minigames.othello import GAME
from minigames.othello.rules.board import Side
from minigames.othello.rules.commands import Answer, Ask, Join, SetPace
from minigames.othello.rules.state import Ending, Pace, Timing, Wish
from minigames.othello.view.words import clock
from tests.minigames.othello.club import ANA, BO, WIPE_OUT, Club, moves_of


def test_without_time_a_tick_changes_nothing():
    state = Club.playing().state
    assert GAME.step(state, (), ())[0] is state


def test_when_the_game_timer_runs_out_the_higher_score_wins():
    club = Club.playing(time="timer", minutes=1, move_limit=90)
    club.play("F5")
    club.wait(59)
    assert club.table.is_running
    club.wait(1)
    assert (club.table.outcome.ending, club.table.outcome.winner) == (Ending.TIMER, Side.BLACK)


def test_a_level_score_at_the_end_of_the_timer_is_a_draw():
    club = Club.playing(time="timer", minutes=1, move_limit=90)
    club.wait(64)
    assert club.talk[-1] == "A draw, 2–2 as time runs out"


def test_the_leader_cannot_stall_because_a_move_is_played_at_the_limit():
    club = Club.playing(time="timer", move_limit=5)
    club.play("F5D6")
    club.wait(4.9)
    assert len(club.table.moves) == 2
    club.wait(0.2)
    assert len(club.table.moves) == 3
    assert "took too long" in club.talk[-1]


def test_a_clock_runs_only_on_its_own_turn_and_each_move_adds_the_increment():
    club = Club.playing(time="clock", minutes=1, increment=5)
    club.play("F5")
    club.wait(20)
    assert [clock(ticks) for ticks in club.table.clocks.sides] == ["1:05", "0:40"]


def test_a_player_whose_clock_runs_out_loses_even_when_ahead():
    club = Club.playing(time="clock", minutes=1, increment=0)
    club.play(WIPE_OUT[:-2])
    assert (club.table.position.leader, club.table.to_move) == (Side.BLACK, Side.BLACK)
    club.wait(60)
    assert (club.table.outcome.ending, club.table.outcome.winner) == (Ending.FLAG, Side.WHITE)


def test_clocks_stand_still_while_either_player_is_away():
    club = Club.playing(time="clock", minutes=1)
    club.play("F5")
    club.attend(club.black, Presence.AWAY)
    before = club.table.clocks
    club.wait(70)
    assert club.table.clocks == before
    club.attend(club.black, Presence.HERE)
    club.wait(60)
    assert club.table.outcome.ending is Ending.FLAG


def test_a_tables_time_can_be_chosen_before_its_game_but_not_during_it():
    club, blitz = Club(), Pace(Timing.CLOCK, 3)
    club.send(ANA, Join())
    club.send(ANA, SetPace(0, blitz))
    club.send(BO, Join())
    club.send(BO, SetPace(0, Pace()))
    assert (club.table.pace, clock(club.table.clocks.sides[1])) == (blitz, "3:00")


@pytest.mark.parametrize("time", ["clock", "timer"])
def test_a_take_back_restores_the_clocks_however_often_it_is_asked_for(time):
    club = Club.playing(time=time, minutes=1, increment=30)
    club.play("F5D6")
    before = club.table.clocks
    for _ in range(3):
        club.wait(1), club.play(moves_of("F5D6C3D3")[2:]), club.wait(1)
        club.send(club.black, Ask(0, Side.BLACK, Wish.TAKE_BACK))
        club.send(club.white, Answer(0, Wish.TAKE_BACK, True))
        assert (club.table.moves, club.table.clocks) == (moves_of("F5D6"), before)
