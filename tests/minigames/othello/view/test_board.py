from minigames.othello.rules.board import SIDE
from minigames.othello.view.board import LARGE, Board
from tests.support.stages import FakeAudio

F5 = 4 * SIDE + 5
E5 = F5 - 1


def test_a_coin_sounds_where_it_lands_and_where_it_turns():
    board = Board(0, 0, LARGE, audio := FakeAudio(), b"")
    for _ in range(10):
        board.follow(bytes([F5]), 0.1)
    assert audio.places == [
        ("othello_place", board.centre(F5)[0]),
        ("othello_flip", board.centre(E5)[0]),
    ]
