"""GGF, SGF, WTHOR and bare positions."""

import io
import struct

import pytest

from minigames.othello.cli import main
from minigames.othello.records.reading import read_bytes, read_text
from minigames.othello.records.record import RecordError, transcript
from tests.minigames.othello.club import DATA, needs_data

MOVES = "D3C3B3D2E1D6D7E3F4"
BOARD = "---------------------------O*------*O---------------------------"
GGF = (
    f"(;GM[Othello]PB[Ana]PW[Bo]TY[8]BO[8 {BOARD} *]B[d3//0.01]W[C3/-1.00/2]B[b3]W[d2]B[e1]W[d6]"
    "B[d7]W[e3]B[f4]W[PA];)"
)
SGF = "(;GM[2]FF[4]SZ[8]PB[Ana]PW[Bo]\n;B[dc];W[cc];B[bc];W[db];B[ea];W[df];B[dg];W[ec];B[fd])"


def told(records):
    return [record.fault or transcript(record.moves) for record in records]


def base(*games, count=None, side=8):
    header = struct.pack("<4BIHHBB2x", 20, 30, 1, 2, count or len(games), 0, 2029, side, 0)
    moves = (
        bytes(10 * int(row) + ord(c) - 64 for c, row in zip(g[::2], g[1::2], strict=True))
        for g in games
    )
    return header + b"".join(struct.pack("<3HBB60s", 1, 2, 3, 64, 64, game) for game in moves)


@pytest.mark.parametrize(
    "text",
    [
        GGF,
        f"1 {GGF}\n",
        SGF,
        SGF.replace("SZ[8]", "SZ[8]\nAB[ed][de]\nAW[dd]\n[ee]PL[B]C[a (remark\\] ;B[aa\\]]"),
        SGF.replace(";W[cc]", "(;W[cc]") + "(;W[ec];B[fe]))",
    ],
)
def test_ggf_and_sgf_give_the_main_line_and_the_names(text):
    (record,) = read_text(text)
    assert (told([record]), record.tags) == ([MOVES], {"Black": "Ana", "White": "Bo"})


def test_formats_may_share_a_file():
    assert told(read_text(f"F5D6\n{GGF}{SGF}\nF5F6")) == ["F5D6", MOVES, MOVES, "F5F6"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (SGF.replace("GM[2]", "GM[1]"), "it is a game of Go"),
        (SGF.replace("SZ[8]", "SZ[10]"), "its board is not 8 by 8"),
        (SGF.replace("SZ[8]", "AB[aa]"), "it starts from a position of its own"),
        (GGF.replace("O*-", "O**"), "it starts from a position of its own"),
        (SGF.replace("W[cc]", "B[cc]"), "move 2: it is not Black's turn"),
        (GGF.replace("b3", "z9"), "move 3: 'z9' is not a square"),
        (GGF[: GGF.index("B[b3]")], "move 3: the record is cut off"),
        (f"{BOARD} X; D3:+0; C4:+0;", "it starts from a position of its own"),
    ],
)
def test_a_game_that_cannot_be_followed_says_why_and_the_next_is_read(text, fault):
    first, second = told(read_text(f"{text}\n{GGF}"))
    assert (first[: len(fault) + 8], second) == (f"game 1, {fault}", MOVES)


@pytest.mark.parametrize(
    "text",
    [f"{BOARD} X", "\n".join(f"{n + 1} {' '.join(BOARD[8 * n :][:8])}" for n in range(8))],
)
def test_a_bare_position_is_called_one(text):
    with pytest.raises(RecordError, match="a position, and not a game"):
        read_text(text)


def test_a_wthor_base_gives_its_games_and_says_if_it_is_cut_off():
    assert told(read_bytes(io.BytesIO(base(MOVES, "F5D6")))) == [MOVES, "F5D6"]
    assert told(read_bytes(io.BytesIO(base(MOVES, "F5D6")[:-1]))) == [
        MOVES,
        "game 2, the file is cut off: it should hold 2 games",
    ]
    with pytest.raises(RecordError, match="10 by 10"):
        read_bytes(io.BytesIO(base(MOVES, side=10)))


@needs_data
def test_a_year_of_wthor_gives_its_recorded_scores(capsys):
    path = DATA / "WTH_2025.wtb"
    assert main(["replay", str(path)]) == 0
    lines, scores = capsys.readouterr().out.splitlines(), path.read_bytes()[22::68]
    assert len(lines) == 2010
    assert all(
        line in (f"{n}-{64 - n}", "unfinished") for line, n in zip(lines, scores, strict=True)
    )
    assert lines.count("unfinished") < 20
