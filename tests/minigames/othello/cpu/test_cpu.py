from concurrent.futures import BrokenExecutor, Executor, Future
from itertools import islice

import pytest

from benchmarks.othello_answers import check_problems
from level5.party import Dice
from minigames.othello.cpu import evaluation, search
from minigames.othello.cpu.background_job import BackgroundJob
from minigames.othello.cpu.budget import Budget, ExhaustedError
from minigames.othello.cpu.endgame import Solver
from minigames.othello.cpu.evaluation import COIN, evaluate
from minigames.othello.cpu.levels import LEVELS, Strength, choose, judge
from minigames.othello.cpu.review import Opinion, assess, losing_move
from minigames.othello.rules.board import Side, final_margin, history, position_after, squares_in
from tests.minigames.othello.club import DATA, WIPE_OUT, moves_of, needs_data, random_game


def minimax(position, depth=64):
    """Black's lead in `COIN`s, with no pruning at all."""
    if position.turn is None:
        return final_margin(position.black, position.white) * COIN
    if depth == 0:
        return evaluate(*position.sides) * (-1 if position.turn else 1)
    values = [minimax(position.play(n), depth - 1) for n in squares_in(position.legal_moves)]
    return min(values) if position.turn else max(values)


def winner(black, white, seed):
    """Each is a level, or None to move at random."""
    dice, position = Dice(seed), position_after(random_game(seed, 2))
    while position.turn is not None:
        level, squares = (black, white)[position.turn], [*squares_in(position.legal_moves)]
        position = position.play(
            choose(position, level, dice.roll()) if level else dice.pick(squares)
        )
    return position.leader


def wins(level, against, games):
    as_black = sum(winner(level, against, n) is Side.BLACK for n in range(games // 2))
    return as_black + sum(winner(against, level, -n) is Side.WHITE for n in range(games // 2))


@pytest.mark.parametrize("seed", range(8))
def test_the_endgame_is_exact(seed):
    position = position_after(random_game(seed, 53))
    verdict = judge(position, LEVELS[5])
    assert verdict.is_exact
    assert verdict.value * (-1 if position.turn else 1) == minimax(position)
    assert minimax(position.play(verdict.square)) == minimax(position)


def test_a_problem_s_answer_is_checked_against_the_scores_in_its_file(tmp_path):
    path = tmp_path / "problems.obf"
    board = "XO-" + "X" * 61
    path.write_text(f"{board} X; C1:+64;\n{board} X; C1:+62;\n")
    assert [ours == given for _, ours, given in check_problems(path)] == [True, False]


@needs_data
def test_the_first_endgame_problems_have_their_published_answers():
    checks = list(islice(check_problems(DATA / "fforum-1-19.obf"), 2))
    assert [ours for _, ours, _ in checks] == [(18, 18), (10, 10)]


@pytest.mark.parametrize("seed", range(4))
def test_without_its_shortcuts_the_search_agrees_with_minimax(seed, monkeypatch):
    monkeypatch.setattr(search, "_MARGINS", ())
    position = position_after(random_game(seed, 16))
    value = judge(position, Strength("", 3, 0, 0, 10**6)).value
    assert value * (-1 if position.turn else 1) == minimax(position, 3)


def test_the_search_takes_a_win_that_it_can_see():
    moves = moves_of(WIPE_OUT)
    assert judge(position_after(moves[:-1]), LEVELS[3]).value == search.WON + 64 * COIN


def test_a_position_and_its_reflections_have_one_value():
    def reflect(bits, turn):
        return sum(1 << turn(square) for square in squares_in(bits))

    own, other = position_after(random_game(1, 35)).sides
    turns = (lambda n: n, lambda n: n ^ 7, lambda n: n ^ 56, lambda n: n % 8 * 8 + n // 8)
    assert len({evaluate(reflect(own, turn), reflect(other, turn)) for turn in turns}) == 1


def test_no_estimate_can_be_mistaken_for_a_sure_win():
    assert {len(stage) for stage in evaluation._weights()} == {evaluation.feature_count()}
    positions = (position for seed in range(20) for position in history(random_game(seed)))
    assert max(abs(evaluate(*position.sides)) for position in positions) < search.WON


def test_thinking_stops_when_its_nodes_are_spent():
    position = position_after(random_game(2, 40))
    with pytest.raises(ExhaustedError):
        Solver(Budget(2000)).best(*position.sides)
    verdict = judge(position, Strength("", 60, 0, 20, 2000))
    assert position.flips(verdict.square)
    assert not verdict.is_exact


@pytest.mark.parametrize(("level", "against"), [(2, 1), (3, 2), (4, 3)])
def test_each_level_beats_the_one_below(level, against):
    assert wins(level, against, 6) >= 5


def test_the_lowest_level_often_loses_to_random_moves():
    assert 5 <= wins(None, 1, 30) <= 15


def test_work_whose_process_was_killed_is_sent_again():
    class DiesOnce(Executor):
        has_died = False

        def submit(self, work):
            future = Future()
            future.set_result(work()) if self.has_died else future.set_exception(BrokenExecutor())
            self.has_died = True
            return future

    job = BackgroundJob(DiesOnce(), lambda: 7)
    assert [job.poll(), job.poll()] == [None, 7]


def opinions(*leads, is_exact=True):
    return [Opinion(lead * COIN, 0, is_exact) for lead in leads]


def test_the_losing_move_is_the_one_after_which_the_loser_never_recovered():
    moves = random_game(1, 7)
    assert losing_move(moves, opinions(0, -30, -30, -30, 2, -4, -4, -40), Side.BLACK) == 4


def test_a_rough_estimate_of_a_small_deficit_does_not_lose_a_game():
    leads = opinions(0, -1, -1, -2, -2, -20, -20, -20, is_exact=False)
    assert losing_move(random_game(1, 7), leads, Side.BLACK) == 4


def test_a_loss_seen_late_is_blamed_on_the_losers_last_choice_and_never_on_the_winner():
    assert losing_move(random_game(1, 6), opinions(9, 8, 8, 1, -6, -6, -6), Side.BLACK) == 2


def test_no_move_is_blamed_when_the_loser_gave_up_a_good_position():
    assert losing_move(random_game(1, 2), opinions(0, 3, 5), Side.BLACK) is None


def test_the_review_of_a_wipe_out_blames_a_move_of_whites():
    moves = moves_of(WIPE_OUT)
    views = [assess(position) for position in history(moves)]
    assert views[-1].lead == views[-2].lead == 64 * COIN
    assert losing_move(moves, views, Side.WHITE) in (1, 3, 5, 7)
