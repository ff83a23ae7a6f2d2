"""Othello in a room, over the fake network."""

import pytest

from level5.app.cli.simulate import simulate
from level5.party.commands import EndMatch, Play, SetCpus, SetReady
from level5.party.room import Room
from level5.party.rules import RoomRules
from minigames.othello import GAME
from minigames.othello.rules.commands import Join, Place, Resign
from netcode import encode
from tests.level5.party.test_online import add, playing
from tests.minigames.othello.club import moves_of
from tests.support.rooms import FAR, LAN, FakeRoom

QUICK = (("level", "1"),)


def state_of(member):
    return member.state.match.state


def send(room, member, command):
    member.peer.send(encode(Play(1, encode(command))))
    room.run(0.3)


def test_simulated_cpus_finish_games_and_start_the_next():
    report = simulate(GAME, QUICK, players=2, seed=1, seconds=60, conditions=FAR)
    assert (len(set(report["checksums"])), report["desyncs"]) == (1, 0)
    first, second = report["matches"]
    assert (first["finished"], second["finished"]) == (True, False)
    assert first["players"] == second["players"][::-1]


def test_cpus_take_the_first_open_game_and_the_odd_one_observes():
    room = playing(lambda: GAME, LAN, QUICK, players=5, is_cpu=True)
    room.run(5)
    state = state_of(room.members[0])
    assert [table.is_running for table in state.tables] == [True, True]
    assert len(state.observers(state.tables[0])) == 1


@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
def test_a_game_survives_the_restart_of_either_player(who):
    room = playing(lambda: GAME, LAN, (*QUICK, ("time", "clock")), is_cpu=True)
    room.run(4)
    lost, other = room.members[who], room.members[1 - who]
    lost.kill()
    room.run(5)
    table = state_of(other).tables[0]
    room.run(2)
    assert state_of(other).tables[0].clocks == table.clocks
    assert room.hosts == [other]
    again = add(room, f"P{who}", is_cpu=True, secret=lost.secret)
    room.run_until(lambda: len(state_of(again).tables[0].moves) > len(table.moves) + 4, 10)
    assert state_of(again).tables[0].moves.startswith(table.moves)
    assert room.agrees()
    assert (state_of(again).outcomes, room.total("desyncs")) == ((), 0)


def test_a_member_without_a_seat_plays_and_the_room_counts_the_result():
    room = playing(lambda: GAME, LAN, players=1)
    host, guest = room.members[0], add(room, "Eye", wants_seat=False)
    send(room, host, Join()), send(room, guest, Join("", "Owl"))
    table = state_of(host).tables[0]
    black = host if table.players[0].owner == host.id else guest
    send(room, black, Place(table.number, table.turn, moves_of("F5")[0]))
    send(room, guest, Resign(table.number, table.sides_of(guest.id)[0]))
    assert state_of(guest).outcomes[0].moves == moves_of("F5")
    assert (host.state.outcomes[0].ranking, host.state.seats[0].wins) == ((("P0",), ("Owl",)), 1)
    assert host.state.running
    host.peer.send(encode(EndMatch()))
    room.run(0.3)
    assert not guest.state.running


def test_a_cpu_of_the_lobbys_lets_people_choose_first_and_then_joins_whoever_waits():
    state = Room(GAME.id, QUICK, 3, countdown_ticks=0)
    room = FakeRoom(rules=lambda: RoomRules({GAME.id: GAME}), state=state)
    host = add(room, "Ana")
    host.peer.send(encode(SetCpus(1))), host.peer.send(encode(SetReady(0, True)))
    room.run(3)
    assert state_of(host).tables == ()
    send(room, host, Join("Mine"))
    assert {player.name for player in state_of(host).tables[0].players} == {"Ana", "CPU"}
