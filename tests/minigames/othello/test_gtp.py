import subprocess
import sysconfig
from pathlib import Path

import pytest

from minigames.othello.gtp import Engine
from minigames.othello.rules.board import history, square_name
from tests.minigames.othello.club import BLACK_MUST_PASS, WIPE_OUT, moves_of


def answers(*lines, after=None):
    engine, moves = Engine(1, 0), moves_of(after) if after else b""
    for before, square in zip(history(moves), moves, strict=False):
        assert list(engine.serve([f"play {before.turn.label} {square_name(square)}"])) == ["=\n\n"]
    return [response.strip() for response in engine.serve(lines)]


@pytest.mark.parametrize(
    ("command", "response"),
    [
        ("protocol_version", "= 2"),
        ("7 known_command genmove # a remark\r", "=7 true"),
        ("known_command fly", "= false"),
        ("3 fly", "?3 unknown command"),
        ("boardsize 8", "="),
        ("boardsize 10", "? unacceptable size"),
        ("boardsize big", "? syntax error"),
        ("set_game Othello", "="),
        ("set_game Go", "? unsupported game"),
        ("komi 0.0", "="),
        ("time_settings 300 0 0", "="),
        ("play\tB\tF5", "="),
        ("play white f5", "? illegal move"),
        ("play black a1", "? illegal move"),
        ("play black pass", "? illegal move"),
        ("play black z9", "? syntax error"),
        ("play red f5", "? syntax error"),
        ("play black", "? syntax error"),
        ("undo", "? cannot undo"),
        ("final_score", "? cannot score"),
    ],
)
def test_each_command_has_its_response(command, response):
    assert answers(command) == [response]


def test_a_pass_may_be_spoken_or_left_out():
    for pass_ in (["genmove b"], ["play b PASS"], []):
        *passed, move = answers(*pass_, "genmove w", after=BLACK_MUST_PASS)
        assert passed in (["= pass"], ["="], [])
        assert move in ("= E3", "= F6")


def test_undo_and_reg_genmove_leave_the_board_as_it_was():
    before, *_, after = answers("showboard", "genmove b", "undo", "reg_genmove b", "showboard")
    assert before == after
    assert "4 . . . O X . . ." in after


def test_the_final_score_gives_the_empty_squares_to_the_winner():
    assert answers("genmove w", "final_score", after=WIPE_OUT) == ["= pass", "= B+64"]


def test_the_command_answers_each_line_at_once_and_stops_at_quit():
    command = [Path(sysconfig.get_path("scripts"), "level5-othello"), "gtp", "--level", "2"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
        engine.stdin.write(b"\n1 genmove black\n")
        engine.stdin.flush()
        assert engine.stdout.readline() in (b"=1 D3\n", b"=1 C4\n", b"=1 F5\n", b"=1 E6\n")
        engine.stdin.write(b"quit\nname\n")
        engine.stdin.flush()
        assert engine.stdout.read() == b"\n=\n\n"
    assert engine.returncode == 0
