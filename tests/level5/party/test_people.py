"""A person stays the same person, and the room bears with interruptions."""

import pytest
from msgspec.structs import replace

from level5.party import Result
from level5.party.commands import (
    GoOnWithout,
    LeaveForNow,
    PauseMatch,
    PickCup,
    Play,
    Recolour,
    Rename,
    ResumeMatch,
    Say,
    SetReady,
    Sit,
    Stand,
)
from level5.party.pausing import OVERRULED_TICKS, RESUME_TICKS
from level5.party.room import FORMER_PLAYERS_KEPT
from level5.party.waiting import IDLE_TICKS, OVERDUE_TICKS, decider, named
from minigames.follow_my_lead import GAME as FOLLOW
from minigames.follow_my_lead.rules.arrows import Arrow
from minigames.follow_my_lead.rules.commands import Entered
from netcode import Away, Back, Left, encode
from tests.level5.party.test_cup import Court, Verdict
from tests.support.lobby import Lobby
from tests.support.sticks import Take


class Turns(Court):
    """It waits for the last seat."""

    def waits_for(self, state):
        return state.setup.seats[-1:]


class Team(Court):
    def results(self, state):
        return [Result(state.verdict.ranking, is_shared_win=True)] if state.verdict else []


def playing(players, game=None, **plan):
    games = {"court": game or Court()}
    lobby = Lobby(players, games, **{"game": "court", "countdown_ticks": 0} | plan)
    lobby.ready_all()
    return lobby


def decide(lobby, *ranking):
    lobby.send(0, Play(lobby.room.match.number, encode(Verdict(ranking))))


def cards(lobby):
    return {n: (seat.name, seat.colour, seat.wins) for n, seat in lobby.room.taken.items()}


def sticks(players=2):
    lobby = Lobby(2, game="sticks", countdown_ticks=0)
    for _ in range(players - 2):
        lobby.join(wants_seat=False)
    lobby.ready_all()
    return lobby


def test_whoever_returns_has_their_wins_seat_and_colour_and_a_namesake_has_none():
    lobby = playing(3)
    decide(lobby, (2,), (0, 1))
    lobby.send(2, Recolour(2, 1))
    before = cards(lobby)[2]
    lobby.step(Left(1, "quit"), Left(2, "vanished"))
    lobby.join("P2")
    assert cards(lobby)[1] == ("P2 2", 1, 0)
    lobby.join("P2", key_of=2)
    assert cards(lobby)[2] == before == ("P2", 3, 1)


def test_a_colour_that_has_been_taken_stays_with_its_new_wearer():
    lobby = playing(2)
    decide(lobby, (1,), (0,))
    lobby.step(Left(1, "quit"))
    lobby.join("Cy"), lobby.join("P1", key_of=1)
    assert cards(lobby) == {0: ("P0", 0, 0), 1: ("Cy", 1, 0), 2: ("P1", 2, 1)}


def test_a_sofa_comes_back_with_each_players_own_wins():
    lobby = Lobby(2, {"court": Court()}, game="court", countdown_ticks=0)
    lobby.send(1, Sit("Kid"))
    lobby.ready_all()
    decide(lobby, (2,), (0, 1))
    before = cards(lobby)
    lobby.step(Left(1, "quit"))
    lobby.join("P1", key_of=1)
    lobby.send(2, Sit())
    assert cards(lobby) == before


def test_cup_points_follow_the_key_through_a_change_of_name():
    lobby = Lobby(3, {"court": Court()}, game="court", countdown_ticks=0)
    lobby.send(0, PickCup(("court", "court")))
    lobby.ready_all()
    decide(lobby, (2,), (1,), (0,))
    lobby.step(Left(2, "quit"))
    lobby.join("Zoe", key_of=2), lobby.join("P2")
    lobby.ready_all()
    decide(lobby, (2,), (1,), (0,), (3,))
    totals = [(standing.name, standing.total) for standing in lobby.room.cup.standings]
    assert totals == [("Zoe", 20), ("P1", 16), ("P0", 12), ("P2", 4)]


def test_a_name_that_earned_nothing_is_free_and_its_first_bearer_gains_nothing_by_it():
    lobby = Lobby(2, {"court": Court()}, game="court", countdown_ticks=0)
    lobby.step(Left(1, "quit"))
    lobby.join("P1")
    lobby.ready_all()
    decide(lobby, (1,), (0,))
    lobby.step(Left(2, "quit"))
    lobby.join("P1", key_of=1), lobby.join("P1", key_of=2)
    assert [(name, wins) for name, _, wins in cards(lobby).values()][1:] == [("P1 2", 0), ("P1", 1)]
    assert lobby.room.outcomes[-1].ranking[0] == ("P1",)


def test_a_crowd_that_comes_and_goes_does_not_make_the_room_forget_a_winner():
    lobby = playing(2)
    decide(lobby, (1,), (0,))
    for _ in range(FORMER_PLAYERS_KEPT + 5):
        lobby.step(Left(lobby.members - 1, "quit"))
        lobby.join()
    lobby.join("P1", key_of=1)
    assert cards(lobby)[2] == ("P1", 2, 1)
    assert lobby.rules.load(encode(replace(lobby.room, match=None))).former_players


def test_a_new_name_shows_in_the_chat_and_the_results_and_keeps_the_wins():
    lobby = playing(2)
    decide(lobby, (1,), (0,))
    lobby.send(1, Rename(1, "Bo")), lobby.send(1, Say("hi"))
    assert (lobby.room.chat[-1].name, cards(lobby)[1]) == ("Bo", ("Bo", 1, 1))
    assert lobby.room.outcomes[-1].ranking == (("Bo",), ("P0",))


def test_a_members_own_seat_comes_before_a_partners_lower_one():
    lobby = Lobby(2)
    lobby.step(Left(0, "quit"))
    lobby.send(1, Sit())
    assert lobby.room.seats_of(lobby.room.senior) == (1, 0)


@pytest.mark.parametrize(("game", "wins"), [(Court(), [0, 0]), (Team(), [1, 1])])
def test_nobody_wins_a_draw_and_everyone_wins_as_a_team(game, wins):
    lobby = playing(2, game)
    decide(lobby, (0, 1))
    assert [seat.wins for seat in lobby.room.taken.values()] == wins


def test_a_game_that_knows_nothing_of_pauses_stands_still_until_the_count_of_three_is_over():
    lobby = sticks()
    lobby.send(1, PauseMatch())
    pile = lobby.room.match.state
    lobby.step(ticks=700)
    assert (lobby.room.pause.name, lobby.room.chat[-1].text) == ("P1", "P1 paused")
    lobby.send(1, ResumeMatch())
    lobby.step(ticks=RESUME_TICKS - 1)
    assert lobby.room.match.state == pile
    lobby.step()
    assert (lobby.room.pause, lobby.room.match.state.ticks_left) == (None, pile.ticks_left - 1)


def test_a_move_that_crossed_the_pause_is_made_after_it():
    lobby = sticks()
    lobby.send(1, PauseMatch())
    lobby.send(0, Play(1, encode(Take(3, 10))))
    assert lobby.rules.load(encode(lobby.room)) == lobby.room
    lobby.send(1, ResumeMatch())
    assert lobby.room.match.state.sticks == 10
    lobby.step(ticks=RESUME_TICKS)
    assert lobby.room.match.state.sticks == 7


def test_a_pause_waits_for_the_end_of_a_display_so_that_nobody_gets_a_second_look():
    games = {FOLLOW.id: FOLLOW}
    lobby = Lobby(2, games, game=FOLLOW.id, countdown_ticks=0)
    lobby.ready_all()
    lead = Entered(0, lobby.room.match.state.turn, 0, (Arrow.UP,) * 4, 100)
    lobby.send(0, Play(1, encode(lead))), lobby.send(1, PauseMatch())
    lobby.step(ticks=3 * 60)
    assert not lobby.room.pause
    lobby.step(ticks=10 * 60)
    assert (lobby.room.pause.name, lobby.room.match.state.awaited) == ("P1", [1])


def test_an_observer_can_neither_pause_nor_resume():
    lobby = sticks(3)
    lobby.send(2, PauseMatch())
    assert not lobby.room.pause
    lobby.send(1, PauseMatch()), lobby.send(2, ResumeMatch())
    assert lobby.room.pause.resumes_in is None


def test_only_the_leader_ends_anothers_pause_and_that_holds_for_a_while():
    lobby = playing(3)
    lobby.send(1, PauseMatch()), lobby.send(2, ResumeMatch())
    assert lobby.room.pause.resumes_in is None
    lobby.send(0, ResumeMatch()), lobby.send(1, PauseMatch())
    lobby.step(ticks=OVERRULED_TICKS - 2)
    assert not lobby.room.pause
    lobby.send(1, PauseMatch())
    assert lobby.room.pause.name == "P1"


def test_any_player_ends_the_pause_of_someone_who_is_away():
    lobby = playing(3)
    lobby.send(1, PauseMatch()), lobby.step(Away(1)), lobby.send(2, ResumeMatch())
    assert lobby.room.pause.resumes_in == RESUME_TICKS


def test_leaving_for_good_forfeits_a_paused_match():
    lobby = sticks()
    lobby.send(1, PauseMatch()), lobby.step(Left(1, "quit"))
    assert (lobby.room.is_in_lobby, lobby.room.taken[0].wins) == (True, 1)


def test_an_idle_player_is_named_and_any_sign_of_life_starts_the_wait_over():
    lobby = playing(3, Turns())
    lobby.step(ticks=IDLE_TICKS)
    assert not named(lobby.room)
    lobby.step()
    assert named(lobby.room) == [2]
    lobby.send(2, Say("thinking"))
    assert not named(lobby.room)


def test_after_twenty_seconds_the_leader_alone_may_go_on_without_them():
    lobby = playing(3, Turns())
    lobby.step(ticks=OVERDUE_TICKS - 1)
    lobby.send(0, GoOnWithout((2,))), lobby.step()
    lobby.send(1, GoOnWithout((2,))), lobby.send(0, GoOnWithout((1,)))
    assert len(lobby.room.taken) == 3
    lobby.send(0, GoOnWithout((2,)))
    assert (list(lobby.room.taken), bool(lobby.room.running)) == ([0, 1], True)
    assert lobby.room.observers[0].name == "P2"


def test_someone_who_is_back_has_their_whole_time_again():
    lobby = playing(3, Turns())
    lobby.step(Away(2)), lobby.step(ticks=OVERDUE_TICKS)
    assert decider(lobby.room) == 0
    lobby.step(Back(2, ()))
    assert (named(lobby.room), decider(lobby.room)) == ([], None)


def test_a_pause_is_no_idleness():
    lobby = playing(3, Turns())
    lobby.send(2, PauseMatch())
    lobby.step(ticks=OVERDUE_TICKS + 1)
    assert (named(lobby.room), decider(lobby.room)) == ([], None)


def test_when_the_leader_is_the_one_away_the_next_decides_and_does_not_win_by_it():
    lobby = sticks(3)
    lobby.step(Away(0))
    assert named(lobby.room) == [0]
    lobby.step(ticks=OVERDUE_TICKS)
    lobby.send(1, GoOnWithout((0,)))
    assert (lobby.room.is_in_lobby, lobby.room.outcomes, lobby.room.taken[1].wins) == (True, (), 0)


def test_no_match_starts_without_an_unready_player_who_is_away_until_the_leader_says_so():
    lobby = Lobby(3, {"court": Court()}, game="court", countdown_ticks=0)
    lobby.step(Away(2))
    lobby.send(0, SetReady(0, True)), lobby.send(1, SetReady(1, True))
    lobby.step(ticks=OVERDUE_TICKS)
    assert not lobby.room.match
    lobby.send(0, GoOnWithout((2,)))
    assert lobby.room.running.state.setup.seats == (0, 1)


def test_a_games_card_keeps_its_time_for_someone_who_is_away():
    lobby = playing(2, lesson_ticks=60)
    lobby.step(Away(1)), lobby.step(ticks=120)
    assert not lobby.room.match
    lobby.step(Back(1, ())), lobby.step(ticks=50)
    assert not lobby.room.match
    lobby.step(ticks=10)
    assert lobby.room.running


def test_standing_up_to_watch_loses_no_wins():
    lobby = playing(2)
    decide(lobby, (1,), (0,))
    lobby.send(1, Stand(1)), lobby.send(1, Sit())
    assert cards(lobby)[1] == ("P1", 1, 1)


@pytest.mark.parametrize("is_missed", [True, False])
def test_leaving_on_purpose_is_told_apart_from_a_lost_connection_until_the_return(is_missed):
    lobby = playing(2)
    told = len(lobby.room.chat)
    lobby.send(1, LeaveForNow()), lobby.send(1, LeaveForNow())
    lobby.step(*[Away(1)] * is_missed), lobby.step(Back(1, ())), lobby.step(Away(1))
    lines = [line.text for line in lobby.room.chat[told:]]
    assert lines == ["P1 left for now", "P1 is back", "P1 is reconnecting"]
