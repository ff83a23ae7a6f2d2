"""What a machine does for its player by itself, whether or not its window draws."""

from contextlib import closing

from level5.app.launch import Practising
from level5.app.session.room_session import LocalPlayer, RoomConfig, RoomSession
from level5.party.commands import Play, SetReady
from minigames.othello import GAME
from minigames.othello.records import archive
from minigames.othello.rules.board import squares_in
from minigames.othello.rules.commands import Place, Resign
from netcode import encode
from tests.support.waiting import wait_until

AGAINST_THE_CPU = RoomConfig.to_practise(GAME, options=(("level", "1"),))


def play_and_resign(session):
    """Make a move, wait for the CPU's answer, and give up. Returns the game's moves."""

    def table():
        return session.frame.sealed.state.match.state.tables[0]

    def has_begun():
        session.send(SetReady(0, True))  # Past the card that teaches the game.
        return session.frame and session.frame.sealed.state.match

    wait_until(has_begun)
    (side,) = table().sides_of(session.frame.member)
    wait_until(lambda: table().to_move is side)
    before = table()
    place = Place(before.number, before.turn, next(squares_in(before.position.legal_moves)))
    session.send(Play(1, encode(place)))
    wait_until(lambda: len(table().moves) == len(before.moves) + 2)
    session.send(Play(1, encode(Resign(before.number, side))))
    return wait_until(lambda: table().outcome).moves


def test_the_cpu_moves_and_the_game_is_saved_although_the_window_stops_drawing(table):
    ana = table.launch("Ana", start=Practising(AGAINST_THE_CPU))
    table.until(lambda: ana.app.model and ana.room.match)
    with table.frozen(ana):
        moves = play_and_resign(ana.app.model._session)
        assert [record.moves for record in wait_until(archive.recent)] == [moves]


def test_a_member_without_a_window_saves_no_games():
    with closing(RoomSession.practice(LocalPlayer(name="Ana"), AGAINST_THE_CPU)) as session:
        assert play_and_resign(session)
        tick = session.frame.sealed.tick
        wait_until(lambda: session.frame.sealed.tick > tick + 1)
    assert not archive.folder().exists()
