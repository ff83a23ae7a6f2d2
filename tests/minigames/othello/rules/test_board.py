import pytest

from benchmarks.othello_answers import check_games, check_perft
from minigames.othello.rules.board import (
    SQUARE_NAMED,
    SQUARES,
    START,
    Position,
    Side,
    history,
    passer,
    position_after,
    square_name,
    squares_in,
)
from tests.minigames.othello.club import (
    BLACK_MUST_PASS,
    DATA,
    WIPE_OUT,
    moves_of,
    needs_data,
    random_game,
)


def flips_by_walking(position, square):
    flipped = set()
    for down, right in ((d, r) for d in (-1, 0, 1) for r in (-1, 0, 1) if d or r):
        (row, column), run = divmod(square, 8), []
        while 0 <= (row := row + down) < 8 and 0 <= (column := column + right) < 8:
            owner = position.owner(row * 8 + column)
            if owner is not position.turn.other:
                flipped |= set(run) if owner is position.turn else set()
                break
            run.append(row * 8 + column)
    return flipped if position.owner(square) is None else set()


def test_four_coins_start_chequered_and_black_moves_first():
    assert [square_name(n) for n in squares_in(START.black)] == ["e4", "d5"]
    assert [square_name(n) for n in squares_in(START.white)] == ["d4", "e5"]
    assert START.turn is Side.BLACK
    assert [square_name(n) for n in squares_in(START.legal_moves)] == ["d3", "c4", "f5", "e6"]


@pytest.mark.parametrize("seed", range(4))
def test_flips_and_legal_moves_agree_with_walking_the_board(seed):
    for position in history(random_game(seed))[:-1]:
        for square in range(SQUARES):
            expected = flips_by_walking(position, square)
            assert set(squares_in(position.flips(square))) == expected
            assert bool(position.legal_moves >> square & 1) == bool(expected)


def test_a_side_with_no_move_passes():
    moves = moves_of(BLACK_MUST_PASS)
    assert (passer(moves), position_after(moves).turn) == (Side.BLACK, Side.WHITE)
    assert passer(moves[:-1]) is passer(b"") is None


def test_a_game_ends_when_neither_can_move_and_the_winner_gets_the_empty_squares():
    end = position_after(moves_of(WIPE_OUT))
    assert (end.turn, end.score(Side.BLACK), end.final_score) == (None, 13, (64, 0))


def test_a_draw_splits_the_empty_squares():
    assert Position(1, 1 << 63, None).final_score == (32, 32)


@pytest.mark.parametrize("name", ["a1", "d4"])
def test_a_move_must_be_on_an_empty_square_and_flip_something(name):
    with pytest.raises(ValueError, match=f"{name} is not a legal move"):
        START.play(SQUARE_NAMED[name])


def test_perft_gives_the_published_counts():
    checks = list(check_perft(7))
    assert [ours for _, ours, _ in checks] == [published for _, _, published in checks]
    assert len(checks) == 7


def test_a_game_s_score_is_checked_against_the_result_in_its_record(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text(f'[Result "64-0"]\n{WIPE_OUT}\n\n[Result "40-24"]\n{WIPE_OUT[:-2]}\n')
    assert [check[1:] for check in check_games(path)] == [("64-0", "64-0"), ("unfinished", "40-24")]


@needs_data
def test_every_tournament_game_ends_with_its_published_score():
    checks = check_games(DATA / "wthor_finished.pgn")
    assert [ours == published for _, ours, published in checks] == [True] * 469
