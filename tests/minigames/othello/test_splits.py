"""A room that splits in the middle of a game, and meets again."""

from level5.party import adjournment
from level5.party.commands import Play
from level5.party.room import Room
from level5.party.rules import RoomRules
from minigames.othello import GAME
from minigames.othello.rules.board import squares_in
from minigames.othello.rules.commands import Join, Place
from netcode import encode
from tests.level5.party.test_online import add, playing
from tests.minigames.othello.test_online import state_of
from tests.support.rooms import LAN, FakeRoom


def send(room, member, command):
    member.peer.send(encode(Play(1, encode(command))))
    room.run(0.2)


def move(room, players):
    """Whichever of these two is to move makes a legal one."""
    table = next(t for t in state_of(players[0]).tables if t.has_player(players[0].id))
    mover = next(member for member in players if member.id == table.mover_for(table.to_move))
    square = next(squares_in(table.position.legal_moves))
    send(room, mover, Place(table.number, table.turn, square))


def test_four_unseated_members_outweigh_two_seated_ones():
    state = Room(GAME.id, (), 3, wait_for=2, countdown_ticks=0, starts_itself=True)
    room = FakeRoom(rules=lambda: RoomRules({GAME.id: GAME}), state=state)
    server = add(room, "Server", wants_seat=False)
    housemates = [add(room, name) for name in ("Ana", "Bo")]
    room.run_until(lambda: server.state.running, 1)
    four = [add(room, f"Guest {number}", wants_seat=False) for number in range(4)]
    for member in four:
        send(room, member, Join())
    room.isolate(*housemates)
    room.run(1.6)
    for _ in range(15):
        move(room, four[:2]), move(room, four[2:])
    room.run(2.4)
    assert len(room.hosts) == 2
    room.heal()
    room.run_until(room.is_whole, 5)
    assert room.hosts == [server]
    assert [len(table.moves) for table in state_of(housemates[0]).tables] == [15, 15]


def test_after_a_long_outage_between_two_players_neither_has_won_and_the_game_resumes():
    room = playing(lambda: GAME, LAN)
    for member in room.members:
        send(room, member, Join())
    move(room, room.members)
    room.isolate(room.members[0])
    room.run(65)
    assert [adjournment.awaited_names(m.state, GAME) for m in room.members] == [["P1"], ["P0"]]
    room.heal()
    room.run_until(room.is_whole, 5)
    move(room, room.members)
    for member in room.members:
        assert (state_of(member).outcomes, len(state_of(member).tables[0].moves)) == ((), 2)
        assert adjournment.awaited_names(member.state, GAME) == []
