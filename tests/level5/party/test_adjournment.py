"""No win by absence without a majority, and no change of lead with the host."""

import pytest
from msgspec.structs import replace

from level5.party import adjournment
from level5.party.commands import Play
from minigames.follow_my_lead import GAME as FOLLOW_MY_LEAD
from minigames.othello import GAME as OTHELLO
from minigames.othello.rules.commands import Join
from minigames.wavelength import GAME as WAVELENGTH
from netcode import Away, Back, Hosting, Left, encode
from tests.support.lobby import Lobby

GAMES = {game.id: game for game in (FOLLOW_MY_LEAD, OTHELLO, WAVELENGTH)}


def match_of(game, players=2, observers=0):
    lobby = Lobby(players, GAMES, game=game, countdown_ticks=0)
    for _ in range(observers):
        lobby.join(wants_seat=False)
    lobby.ready_all()
    for member in range(players if game == "othello" else 0):
        lobby.send(member, Play(1, encode(Join())))
    return lobby


def is_kept(lobby, member):
    return lobby.rules.keeps(lobby.room, member)


@pytest.mark.parametrize("game", [*GAMES, "level5"])
def test_half_of_a_room_keeps_the_place_of_a_missing_player(game):
    lobby = match_of(game)
    lobby.step(Away(1))
    assert is_kept(lobby, 1)
    lobby.step(Back(1, ()))
    assert not is_kept(lobby, 1)


def test_a_majority_wins_by_absence_as_ever():
    lobby = match_of("othello", observers=1)
    lobby.step(Away(1))
    assert not is_kept(lobby, 1)
    lobby.step(Left(1, "vanished"))
    assert lobby.room.outcomes[0].ranking == (("P0",), ("P1",))


def test_a_minority_gains_no_majority_from_newcomers_or_by_forgetting_observers():
    lobby = match_of("othello", observers=3)
    lobby.step(Away(1), Away(3), Away(4))
    for _ in range(3):
        lobby.join(wants_seat=False)
    assert [is_kept(lobby, member) for member in (1, 3, 4)] == [True] * 3


def test_nobody_is_kept_for_whom_no_game_waits():
    lobby = Lobby(2)
    lobby.step(Away(1))
    assert not is_kept(lobby, 1)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("how", ["removed", "given up"])
def test_a_game_whose_missing_player_never_returns_has_no_result(game, how):
    lobby = match_of(game)
    lobby.step(Away(1))
    if how == "given up":
        waited = replace(lobby.room.match, absent_ticks=adjournment.GIVE_UP_TICKS - 1)
        lobby.room = replace(lobby.room, match=waited)
        lobby.step()
        assert not is_kept(lobby, 1)
    lobby.step(Left(1, "removed" if how == "removed" else "vanished"))
    lobby.step(ticks=600)
    assert (lobby.room.outcomes, lobby.room.seats[0].wins) == ((), 0)
    assert bool(lobby.room.running) == (game == "othello")


@pytest.mark.parametrize("game", GAMES)
def test_an_adjourned_game_decides_nothing_by_its_clocks(game):
    lobby = match_of(game)
    lobby.step(Away(1))
    lobby.step(ticks=adjournment.ADJOURNED_TICKS)
    state = lobby.room.match.state
    lobby.step(ticks=60)
    assert (lobby.room.outcomes, GAMES[game].report(lobby.room.match.state)) == (
        (),
        GAMES[game].report(state),
    )
    assert adjournment.awaited_names(lobby.room, GAMES[game]) == ["P1"]


def test_whoever_tires_of_waiting_does_not_lose_to_someone_who_is_away():
    lobby = match_of("othello")
    lobby.step(Away(1))
    lobby.step(Left(0, "quit"))
    assert lobby.room.match.state.outcomes == ()


def test_a_match_with_a_stand_in_plays_on_but_counts_no_more_once_its_player_is_removed():
    lobby = match_of("level5")
    lobby.step(Away(1))
    lobby.step(Left(1, "removed"))
    assert lobby.room.running.is_void


def test_a_handover_changes_neither_the_lead_nor_the_round():
    lobby = match_of("wavelength", players=3)
    before = lobby.room
    lobby.step(Hosting(2, 2, is_handover=True))
    assert (lobby.room.host, lobby.room.leader, lobby.room.senior) == (2, 0, 0)
    assert (lobby.room.chat, lobby.room.match.state.deal) == (before.chat, before.match.state.deal)


def test_the_lead_returns_with_a_founder_who_was_taken_over_from():
    lobby = Lobby(3)
    lobby.step(Hosting(1, 2), Away(0))
    assert (lobby.room.leader, lobby.room.senior) == (1, 1)
    lobby.step(Back(0, ()))
    assert (lobby.room.leader, lobby.room.senior) == (0, 0)
