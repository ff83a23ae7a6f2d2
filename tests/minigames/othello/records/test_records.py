import codecs
import io
from datetime import datetime

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from level5.party import plain
from minigames.othello.cli import main
from minigames.othello.records import archive
from minigames.othello.records.reading import read_bytes, read_text
from minigames.othello.records.record import Record, RecordError, pgn, transcript
from minigames.othello.rules.commands import Resign
from tests.minigames.othello.club import DATA, WIPE_OUT, Club, moves_of, needs_data, random_game

TAGS = '[Event "Café"]\n[Black "Zoë"]\n[Result "64-0"]\n'
GAME = TAGS + "1. F5 D6\n2. C5 F6\n3. E7 F4\n4. G5 E6\n5. E3\n"
NOON = datetime(2030, 1, 2, 12)


def transcripts(text):
    return [record.fault or transcript(record.moves) for record in read_text(text)]


@pytest.fixture
def replay(tmp_path, capsys):
    def replay(text):
        (tmp_path / "games").write_text(text)
        return main(["replay", str(tmp_path / "games")]), capsys.readouterr().out.splitlines()

    return replay


@pytest.mark.parametrize(
    "text",
    [
        WIPE_OUT.lower(),
        "F5 d6 C5 f6 E7 f4 G5 e6 E3",
        "f5,d6,c5;f6; e7\tf4-g5 e6.e3",
        "1.f5 2.d6 3.c5 4.f6 5.e7 6.f4 7.g5 8.e6 9.e3 64-0",
        "1 f5 d6 2) c5 f6 3... e7 f4 4: g5 e6 5e3",
        "1. f5-d6 2. c5-f6 3. e7-f4 4. g5-e6 5. e3 -- pass",
        "F5D6C5\nF6E7F4\nG5E6E3",
        "\n".join(WIPE_OUT[n : n + 2] for n in range(0, 18, 2)),
        "My game\n\n# b2 tempts\nf5 d6! {c3\nis usual} c5 (c3 d3) f6?? $4 e7 f4 g5 e6 e3",
        '"F5\u00a0D6\u200bC5F6E7F4G5E6Ｅ３"',
        f"Ana (Black) v Bo (White)\n{WIPE_OUT}",
        f"Shared from my phone\n\nMoves: {WIPE_OUT}",
        f"#1 Game1 R2 2030-01-02 {WIPE_OUT} 64-0 Tiger, variation B",
        f"Ana;Bo;{WIPE_OUT};64-0",
        f"Ana v Bo ({WIPE_OUT})",
        "Ana v Bo (F5D6C5\nF6E7F4\nG5E6E3)",
        f"棋譜{WIPE_OUT}黒勝ち",
        "1. F5 D6; 2. C5 F6; 3. E7 F4; 4. G5 E6; 5. E3",
        "1.f52.d63.c54.f65.e76.f47.g58.e69.e3",
        "f5 (d3 c3 c4) d6 {the tiger is f5 d6 c3} c5 f6 ; better is c3\ne7 f4 g5 e6 e3",
        GAME.replace("D6", "D6 (too bold) (see move 2) :( {1) odd; (really}"),
        GAME.replace("D6", "D6 (2. C3 (or not)\n\nD3)"),
        GAME + "Black wins. A short game!",
        GAME.replace("\n", " "),
        GAME.replace("\n", "\r"),
        GAME.replace("\n", "\n\n"),
    ],
)
def test_moves_read_the_same_however_they_are_typed(text):
    assert transcripts(text) == [WIPE_OUT]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_file_reads_the_same_however_it_is_encoded(encoding):
    data = GAME.replace("\n", "\r\n").encode(encoding)
    assert read_bytes(io.BytesIO(data)) == read_text(GAME)
    assert read_text(GAME)[0].tags["Black"] == "Zoë"


def test_files_that_were_joined_keep_their_games_apart():
    data = 2 * (codecs.BOM_UTF8 + GAME.strip().encode())
    assert [transcript(record.moves) for record in read_bytes(io.BytesIO(data))] == [WIPE_OUT] * 2


def test_each_line_that_opens_a_game_is_one():
    lines = ["F5D6C3", "F5D6", WIPE_OUT, "D3", "F5F6E6", "F5"]
    assert transcripts("\n".join(lines)) == lines


def test_an_openings_name_ends_its_line():
    text = "f5d6c3   My favourite\nf5f6e6   The other one\nd3 The third"
    assert transcripts(text) == ["F5D6C3", "F5F6E6", "D3"]


@given(st.lists(st.text("(){};: \nRun=-*1", max_size=8), min_size=4, max_size=4))
@example(["Round 1", "Round 2 (replay)", "Round 3", ""])
@example(["lost :(", "won :)", "{", "}"])
def test_no_text_between_games_drops_one(titles):
    assert transcripts(f"\n{WIPE_OUT}\n".join(titles)) == [WIPE_OUT] * 3


def test_an_open_bracket_or_an_error_hides_no_later_game():
    assert transcripts(f"{GAME}({{\n{GAME})}}\n{WIPE_OUT}") == [WIPE_OUT] * 3
    assert transcripts(f"{GAME}64-0\nF5\nD6") == [WIPE_OUT, "F5D6"]
    assert transcripts(f"{TAGS}F5 A1\nC3 D3\n{WIPE_OUT}")[1:] == [WIPE_OUT]


def test_a_slip_in_a_game_of_many_lines_is_one_error():
    text = "1. F5 D6\n2. A1 F6\n3. E7 F4\n1. F5 D6\n2. C3"
    assert transcripts(text) == [
        "game 1, move 3: A1 is illegal for Black: it flips nothing",
        "F5D6C3",
    ]


@pytest.mark.parametrize("width", [2, 4, 20, 80])
def test_a_wrapped_transcript_is_one_game(width):
    for seed in range(20):
        text = transcript(random_game(seed))
        assert transcripts("\n".join(text[n : n + width] for n in range(0, 120, width))) == [text]


@pytest.mark.parametrize(
    ("moves", "fault"),
    [
        ("F5D6A1", "move 3: A1 is illegal for Black: it flips nothing"),
        ("F5F5", "move 2: F5 is illegal for White: it is taken"),
        ("F5 D6 J9", "move 3: 'J9' is not a square"),
        ("F5 D6 oops C3", "move 3: 'oops' is not a square"),
        ("F5D6XXC3D3", "move 3: 'XX' is not a square"),
        ("F5 D6 CC3", "move 3: 'CC3' is not a square"),
        ("F5 D6 C30", "move 3: 'C30' is not a square"),
        ("F5 D6 3C", "move 3: '3C' is not a square"),
        ("F5 D6 (bold C3", "move 3: 'bold' is not a square"),
        ("F5D6C", "move 3: 'C' is not a square"),
        (WIPE_OUT + "A1", "move 10: A1 comes after the end of the game"),
    ],
)
def test_a_bad_move_is_named_with_its_game_and_number_and_the_rest_are_read(replay, moves, fault):
    expected = (1, ["64-0", f"error: game 2, {fault}", "64-0"])
    assert replay(f"{WIPE_OUT}\n{moves}\n{WIPE_OUT}") == expected
    assert replay(f'{GAME}\n[Event "x"]\n{moves}\n\n{GAME}') == expected


def test_replay_scores_the_board_and_not_the_result_tag(replay):
    assert replay(GAME.replace("5. E3", "") + GAME.replace("64-0", "1-0")) == (
        0,
        ["unfinished", "64-0"],
    )


@needs_data
def test_tournament_games_that_stop_early_are_unfinished(capsys):
    assert main(["replay", str(DATA / "wthor_unfinished.pgn")]) == 0
    assert capsys.readouterr().out == "unfinished\n" * 20


@pytest.mark.parametrize(
    ("data", "cause"),
    [(None, "cannot be read"), (b"", "No game"), (b"\x89PNG\0\0\0\rIHDR", "not text")],
)
def test_a_file_without_games_fails_with_the_cause(tmp_path, capsys, data, cause):
    if data is not None:
        (tmp_path / "x.pgn").write_bytes(data)
    assert main(["replay", str(tmp_path / "x.pgn")]) == 1
    assert cause in capsys.readouterr().err


@given(st.binary() | st.text('f5d6c3 \n[]"{}()Event1.-*').map(str.encode))
def test_any_bytes_give_legal_games_or_a_reason(data):
    try:
        records = read_bytes(io.BytesIO(data))
    except RecordError:
        return
    assert all(record.position for record in records)


NAMES = st.text() | st.lists(st.sampled_from([*'"“”[]\\＼＂］{(;) ', "F5", "(;GM["])).map("".join)


@given(NAMES, NAMES)
@example("[“Ace”] Bo", "ｙｕｋｉ＼")
@example("“q”] F5", '(;GM[1]) "] \\')
def test_a_saved_game_reads_back_with_any_names(black, white):
    tags = {"Black": plain(black, 40).strip(), "White": plain(white, 40).strip()}
    record = Record(moves_of(WIPE_OUT), tags)
    expected = Record(record.moves, tags | {"Level5Format": "1"})
    assert read_bytes(io.BytesIO(pgn(record).encode() * 2)) == [expected] * 2


def test_a_game_from_a_newer_format_is_not_guessed_at():
    assert transcripts('[Level5Format "2"] F5') == ["game 1 is from a newer LEVEL 5"]


def test_a_finished_game_is_saved_once_as_pgn(home):
    club = Club.playing(names=("../A", "B:*", "C"))
    club.play("F5D6")
    club.send(club.black, Resign(0, 0))
    archive.save(club.table.outcome, NOON)
    archive.save(club.table.outcome, NOON.replace(hour=13))
    assert len(list((home / "othello").iterdir())) == 1
    (record,) = archive.recent()
    assert record.moves == moves_of("F5D6")
    assert (record.tags["Result"], record.tags["Termination"]) == ("0-64", "resignation")
