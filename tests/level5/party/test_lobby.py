"""The room's rules, stepped by hand."""

import pytest

from level5.app.games import installed_games
from level5.party.commands import (
    EndMatch,
    Pick,
    Recolour,
    Say,
    SetCpus,
    SetReady,
    Sit,
    Stand,
    StopWaiting,
)
from level5.party.room import CHAT_LINES_KEPT, COUNTDOWN_TICKS
from level5.party.seating import FULL, NO_OBSERVERS
from level5.party.text import MAX_CHAT_LENGTH, plain
from netcode import MAX_COMMAND_BYTES, Away, Back, Command, Hosting, Left, encode
from tests.support.lobby import Lobby


def test_each_arrival_becomes_a_player_with_the_next_colour():
    assert Lobby(5).colours == ["white", "yellow", "red", "green", "blue"]


def test_a_sixth_is_told_that_the_room_is_full_but_may_observe():
    lobby = Lobby(5)
    assert (lobby.refusal(True), lobby.refusal(False)) == (FULL, None)


def test_the_host_may_limit_observers():
    lobby = Lobby(1, max_observers=1)
    lobby.join(wants_seat=False)
    assert (lobby.refusal(False), lobby.refusal(True)) == (NO_OBSERVERS, None)


def test_left_and_right_skip_colours_that_are_worn():
    lobby = Lobby(3)
    lobby.send(0, Recolour(0, 1))
    assert lobby.colours == ["green", "yellow", "red"]
    lobby.send(1, Recolour(1, -1))
    assert lobby.colours == ["green", "white", "red"]


def test_two_who_reach_for_one_colour_in_one_tick_never_look_alike():
    lobby = Lobby(2)
    lobby.step(*(Command(n, 1, encode(Recolour(n, 1))) for n in range(2)))
    assert lobby.colours == ["red", "green"]


def test_in_a_full_room_colours_are_traded_but_never_with_someone_who_is_ready():
    lobby = Lobby(5)
    lobby.send(1, SetReady(1, True))
    lobby.send(0, Recolour(0, 1))
    assert lobby.colours == ["red", "yellow", "white", "green", "blue"]


@pytest.mark.parametrize("command", [Recolour(0, 1), SetReady(0, True), Stand(0), Pick("sticks")])
def test_nobody_acts_for_another_players_seat_or_for_the_host(command):
    lobby = Lobby(2)
    before = lobby.room
    lobby.send(1, command)
    assert lobby.room == before


def test_the_countdown_starts_when_all_are_ready_and_the_match_three_seconds_later():
    lobby = Lobby(2)
    lobby.send(0, SetReady(0, True))
    assert lobby.room.countdown is None
    lobby.send(1, SetReady(1, True))
    lobby.step(ticks=179)
    assert (lobby.room.countdown, lobby.room.running) == (1, None)
    lobby.step()
    assert lobby.room.running.game == "level5"


@pytest.mark.parametrize(
    "interruption",
    [
        lambda lobby: lobby.send(1, SetReady(1, False)),
        lambda lobby: lobby.join(),
        lambda lobby: lobby.step(Left(2, "quit")),
        lambda lobby: lobby.step(Away(2)),
        lambda lobby: lobby.send(0, Pick("level5", (("level", "2"),))),
    ],
    ids=["unready", "join", "leave", "away", "another game"],
)
def test_the_countdown_is_cancelled_by(interruption):
    lobby = Lobby(3)
    lobby.ready_all()
    lobby.step(ticks=60)
    interruption(lobby)
    lobby.step(ticks=COUNTDOWN_TICKS)
    assert (lobby.room.countdown, lobby.room.match) == (None, None)


def test_observers_come_and_go_without_cancelling_the_countdown():
    lobby = Lobby(2)
    lobby.ready_all()
    lobby.join(wants_seat=False)
    lobby.step(Left(2, "quit"))
    assert lobby.room.countdown == COUNTDOWN_TICKS - 2


def test_nobody_waits_for_a_player_who_was_ready_before_going_away():
    lobby = Lobby(2)
    lobby.send(1, SetReady(1, True))
    lobby.step(Away(1))
    lobby.send(0, SetReady(0, True))
    assert lobby.room.countdown == COUNTDOWN_TICKS


def test_no_match_starts_until_the_awaited_seats_are_taken_or_the_host_gives_up():
    lobby = Lobby(2, wait_for=3)
    lobby.start()
    assert lobby.room.match is None
    lobby.send(0, StopWaiting())
    assert lobby.room.countdown == COUNTDOWN_TICKS


@pytest.mark.parametrize("players", [1, 3])
def test_no_match_starts_with_too_few_or_too_many_for_the_game(players):
    lobby = Lobby(players)
    lobby.send(0, Pick("sticks"))
    lobby.start()
    assert (lobby.room.game, lobby.room.match) == ("sticks", None)


@pytest.mark.parametrize("pick", [Pick("chess"), Pick("sticks", (("sticks", "0"),))])
def test_an_unknown_game_or_option_cannot_be_picked(pick):
    lobby = Lobby(1)
    lobby.send(0, pick)
    assert lobby.room.game == "level5"


def test_in_a_dedicated_room_the_longest_standing_player_picks():
    lobby = Lobby()
    lobby.join(wants_seat=False), lobby.join(), lobby.join()
    assert lobby.room.leader == 1


def test_one_member_can_hold_several_seats():
    lobby = Lobby(1)
    lobby.send(0, Sit("Sofa"))
    assert lobby.rules.owners(lobby.room) == [0, 0, None, None, None]
    lobby.step(Left(0, "quit"))
    assert lobby.room.taken == {}


def test_an_observer_can_take_a_freed_seat():
    lobby = Lobby(5)
    lobby.join("Fay", wants_seat=False)
    lobby.step(Left(2, "quit"))
    lobby.send(5, Sit())
    assert (lobby.room.seats[2].name, lobby.colours[2]) == ("Fay", "red")


def test_someone_who_is_away_keeps_seat_colour_and_score():
    lobby = Lobby(2)
    lobby.send(1, Recolour(1, 1))
    seat = lobby.room.seats[1]
    lobby.step(Away(1)), lobby.step(Back(1, ()))
    assert lobby.room.seats[1] == seat


def test_comings_and_goings_are_announced():
    lobby = Lobby(3)
    for entry in (Away(1), Back(1, ()), Left(0, "quit"), Hosting(1, 2), Left(2, "vanished")):
        lobby.step(entry)
    assert [line.text for line in lobby.room.chat[2:]] == [
        "P2 joined",
        "P1 is reconnecting",
        "P1 is back",
        "P0 left",
        "P1 is the host now",
        "P2 did not come back",
    ]


def test_the_chat_names_the_host_who_wears_the_crown_whoever_seals_the_log():
    lobby = Lobby(3)
    lobby.step(Hosting(2, 2), Away(0)), lobby.step(Back(0, ())), lobby.step(Hosting(1, 3))
    assert [line.text for line in lobby.room.chat[3:]] == [
        "P0 is reconnecting",
        "P1 is the host now",
        "P0 is back",
        "P0 is the host now",
    ]


def test_when_all_are_gone_everyone_returns_to_the_lobby_unready_with_a_result():
    lobby = Lobby(2)
    lobby.start()
    while lobby.room.running:
        lobby.step()
    (outcome,) = lobby.room.outcomes
    assert sorted(name for place in outcome.ranking for name in place) == ["P0", "P1"]
    assert not any(seat.is_ready for seat in lobby.room.taken.values())
    assert [s.name for s in lobby.room.taken.values() if s.wins] == list(outcome.ranking[0])


def test_the_rest_play_on_when_a_player_quits_and_only_the_host_ends_a_match():
    lobby = Lobby(3)
    lobby.start()
    lobby.step(Left(2, "quit"))
    lobby.send(1, EndMatch())
    assert lobby.room.running
    lobby.send(0, EndMatch())
    assert not lobby.room.running


def test_chat_is_bounded_and_signed():
    lobby = Lobby(2)
    for number in range(200):
        lobby.send(1, Say(f"{number} " + "x" * 300))
    line = lobby.room.chat[-1]
    assert (line.name, line.colour, len(line.text)) == ("P1", 1, MAX_CHAT_LENGTH)
    assert len(lobby.room.chat) == CHAT_LINES_KEPT


def test_the_longest_chat_line_fits_into_one_command():
    assert len(encode(Say("😀" * MAX_CHAT_LENGTH))) <= MAX_COMMAND_BYTES


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("  Zoë \n 李 ", "Zoë 李"), ("a\u202eb\x00c\x1b", "abc"), ("\ud800x", "x"), ("\u200b", "")],
)
def test_text_stays_plain(typed, kept):
    assert plain(typed, 16) == kept


def test_duplicate_and_empty_names_are_told_apart():
    lobby = Lobby()
    for name in ("A" * 20, "A" * 16, " ", ""):
        lobby.join(name)
    names = [seat.name for seat in lobby.room.taken.values()]
    assert names == ["A" * 16, "A" * 14 + " 2", "Player", "Player 2"]


def test_the_leader_fills_empty_seats_with_cpus_which_are_always_ready():
    lobby = Lobby(2)
    lobby.send(1, SetCpus(1))
    assert lobby.room.cpu_seats == []
    lobby.send(0, SetCpus(9))
    assert [seat.name for seat in lobby.room.taken.values()][2:] == ["CPU", "CPU 2", "CPU 3"]
    lobby.send(0, SetCpus(1))
    lobby.send(0, SetReady(0, True)), lobby.send(1, SetReady(1, True))
    lobby.step(ticks=COUNTDOWN_TICKS)
    assert [player.seat for player in lobby.room.running.state.players] == [0, 1, 2]


def test_cpus_alone_start_no_match():
    lobby = Lobby()
    lobby.join(wants_seat=False)
    lobby.send(0, SetCpus(2))
    lobby.step(ticks=COUNTDOWN_TICKS + 1)
    assert (lobby.room.cpu_seats, lobby.room.match) == ([0, 1], None)


def test_a_cpu_gives_way_to_a_newcomer_even_during_a_match():
    lobby = Lobby(1)
    lobby.send(0, SetCpus(4))
    lobby.start()
    assert lobby.refusal(True) is None
    lobby.join("Late")
    assert (lobby.room.cpu_seats, lobby.room.running.names[4]) == ([1, 2, 3], "Late")
    assert lobby.room.running.state.players[4].hit_points == 0


def test_cpus_run_on_whoever_hosts():
    lobby = Lobby(2)
    lobby.send(0, SetCpus(1))
    lobby.step(Left(0, "quit"), Hosting(1, 2))
    assert lobby.rules.owners(lobby.room) == [None, 1, 1, None, None]
    assert lobby.room.seats_of(1) == (1,)


def test_playing_alone_counts_as_no_win():
    lobby = Lobby(1)
    lobby.start()
    while lobby.room.running:
        lobby.step()
    assert (lobby.room.outcomes[0].ranking, lobby.room.seats[0].wins) == ((("P0",),), 0)


@pytest.mark.parametrize(
    ("game", "modes", "cards"),
    [
        ("level5", ("", "versus", "party", "classic", "versus"), [1, 1, 1, 0, 0]),
        ("follow-my-lead", ("", "marathon", "duel"), [1, 1, 0]),
        ("wavelength", ("", "clue", "talk"), [1, 1, 0]),
        ("othello", ("", "paired"), [1, 0]),
    ],
)
def test_a_card_is_shown_once_for_each_mode_that_has_rules_of_its_own(game, modes, cards):
    lobby, shown = Lobby(2, dict(installed_games()), lesson_ticks=60, countdown_ticks=0), []
    for mode in modes:
        lobby.send(0, Pick(game, (("mode", mode),) if mode else ()))
        lobby.ready_all()
        shown.append(bool(lobby.room.interlude))
        lobby.step(ticks=60)
        assert lobby.room.running
        lobby.send(0, EndMatch())
    assert shown == cards
