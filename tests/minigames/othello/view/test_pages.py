import itertools

import pytest

from level5.app.screens.menus.game_options import MatchOptionsDialog, describe
from level5.party import Presence
from level5.party.room import Line
from level5.ui.audio import synth
from level5.ui.input.actions import Action
from level5.ui.input.controls import KEYBOARD, Device, Press
from level5.ui.render import sprites
from level5.ui.render.painter import WIDTH
from level5.ui.widgets import Edit
from minigames.othello import GAME
from minigames.othello.records import archive
from minigames.othello.rules.board import Side, squares_in
from minigames.othello.rules.commands import Ask, Invite, Join, Leave, Observe, Resign, Talk
from minigames.othello.rules.state import Wish
from tests.minigames.othello.club import (
    ANA,
    BLACK_MUST_PASS,
    BO,
    CY,
    DI,
    LONG_NAMES,
    WIPE_OUT,
    Club,
    moves_of,
)
from tests.support.stages import lend

PAD = Device(1)


def duel(**options):
    club = Club.playing(**options)
    club.send(CY, Observe("Duel"))
    screens = club.screen(club.black), club.screen(club.white), club.screen(CY)
    club.show()
    return club, *screens


def solo(**options):
    """Ana has black, against a CPU without a seat."""
    clubs = (Club([(0,)], seed=seed, mode="paired", level=1, **options) for seed in range(9))
    club = next(club for club in clubs if club.black == ANA)
    screen = club.screen(ANA)
    club.show()
    return club, screen


def test_one_key_each_seats_five_friends_at_two_boards_and_offers_the_last_to_observe():
    club = Club([(seat,) for seat in range(5)])
    screens = [club.screen(member) for member in range(5)]
    for screen in screens:
        screen.press("confirm")
    assert [table.is_running for table in club.state.tables] == [True, True]
    assert "The game is full" in screens[-1].words
    screens[-1].press("confirm")
    assert "1 watching: Ed" in screens[0].words


def test_the_typed_game_name_and_username_are_used():
    club = Club()
    screen = club.screen(ANA)
    for text, keys in (("Final", ("up", "up")), ("Queen", ("confirm",))):
        screen.press(*keys)
        screen.top.write(text)
    screen.press("confirm", "confirm")
    assert (club.table.name, club.table.players[0].name) == ("Final", "Queen")


def test_whoever_loses_the_race_for_the_last_chair_is_told_that_the_game_is_full():
    club, delayed = Club(), []
    club.send(ANA, Join("Duel"))
    screen = club.screen(CY, send=delayed.append)
    screen.press("confirm")
    club.send(BO, Join("Duel")), club.send(CY, *delayed)
    assert "The game is full" in screen.words


def test_the_list_scrolls_to_any_game_and_enters_it():
    club = Club([()] * 7)
    for member in range(1, 7):
        club.send(member, Join(f"Board {member}"))
    screen = club.screen(ANA)
    assert "Board 6" not in screen.words
    screen.press("left", *["down"] * 5)
    assert screen.words.count("Board 6") == 2
    screen.press("confirm")
    assert club.state.table_named("Board 6").is_running


def test_the_first_page_has_the_rooms_chat():
    club = Club()
    club.room_chat.append(Line(1, "said", "Anyone?", BO, "Bo"))
    screen = club.screen(ANA)
    screen.press("chat")
    screen.top.write("Me")
    screen.press("confirm")
    assert ("Bo: Anyone?" in screen.words, screen.said, club.state.tables) == (True, ["Me"], ())


def test_a_move_is_made_by_mouse_or_by_keys_and_is_heard_by_all():
    club, black, white, observer = duel()
    black.click_square("f5")
    white.press("down", "down", "down", "confirm")
    club.show(2)
    assert observer.board.moves == moves_of("F5D6")
    assert observer.played.count("othello_place") == observer.played.count("othello_flip") == 2
    assert ("Your turn" in black.words, "Your turn" in white.words) == (True, False)


def test_a_click_that_does_nothing_says_why():
    club, black, white, observer = duel()
    for screen, square, why in (
        (observer, "f5", "Observers cannot move"),
        (white, "f5", "Wait for"),
        (black, "d4", "taken"),
        (black, "a1", "flips nothing"),
    ):
        screen.click_square(square)
        assert (why in screen.words, screen.played[-1]) == (True, "error")
    assert club.table.moves == b""


def test_both_players_are_told_of_a_pass():
    club, black, white, _ = duel()
    club.play(BLACK_MUST_PASS)
    club.show(0.2)
    assert ("You pass" in black.words, "Black passes" in white.words) == (True, True)


def test_someone_who_looks_back_is_not_pulled_forward_by_a_new_move():
    club, black, _, observer = duel()
    club.play("F5D6C3")
    observer.press("left", "left"), black.press("scroll_up")
    club.play(moves_of("F5D6C3D3")[3:])
    club.show()
    assert (observer.board.moves, black.board.moves) == (moves_of("F5"), moves_of("F5D6"))
    black.press("confirm")
    club.show(2)
    assert black.board.moves == club.table.moves == moves_of("F5D6C3D3")


def test_escape_is_left_to_the_room_unless_there_is_something_to_go_back_from():
    _, black, _, _ = duel()
    assert (black.press("chat", "back"), black.press("back")) == (True, False)


def test_a_take_back_is_asked_for_and_accepted_without_a_mouse():
    club, black, white, _ = duel()
    club.play("F5")
    black.press("use", "confirm")
    assert "Take back a move?" in white.words
    white.press("confirm")  # It was meant for the board.
    assert club.table.moves == moves_of("F5")
    club.show()
    white.press("confirm")
    assert club.table.moves == b""


def test_a_take_backs_dialog_waits_for_a_typed_line_and_goes_with_the_request():
    club, black, white, observer = duel()
    club.play("F5")
    white.press("chat")
    club.send(club.black, Ask(0, Side.BLACK, Wish.TAKE_BACK))
    club.show()
    assert white.dialogs == []
    white.press("confirm")
    club.show()
    assert [len(screen.dialogs) for screen in (black, white, observer)] == [0, 1, 0]
    club.send(club.black, Resign(0, Side.BLACK))
    club.show()
    assert not white.dialogs[0].is_open


def test_after_a_game_the_leader_goes_to_the_lobby_and_a_guest_asks_for_it():
    club, ended = Club.playing(), []
    wiring = {"is_online": True, "end_match": lambda: ended.append(True)}
    ana, bo = club.screen(ANA, **wiring), club.screen(BO, **wiring)
    assert "Lobby" not in ana.words
    club.play(WIPE_OUT)
    bo.click("Lobby"), bo.click("Ask them")
    assert (ended, bo.said) == ([], ["Back to the lobby?"])
    ana.click("Lobby")
    assert ended == [True]


def test_the_leader_is_warned_before_ending_the_games_of_others():
    club, ended = Club(), []
    club.send(BO, Join()), club.send(CY, Join())
    ana = club.screen(ANA, is_online=True, end_match=lambda: ended.append(True))
    ana.click("Lobby")
    assert ("A game is still being played" in ana.words, ended) == (True, [])
    ana.click("End the match")
    assert ended == [True]


def test_a_game_is_abandoned_when_both_players_leave_from_one_sofa():
    club = Club([(0, 1), ()], mode="paired")
    observer = club.screen(BO)
    club.play("F5")
    club.leave(ANA)
    assert ("Abandoned" in observer.words, "wins" in observer.words) == (True, False)
    assert len(GAME.results(club.state)) == 0


def test_a_half_typed_line_goes_on_when_the_page_changes():
    club = Club()
    screen = club.screen(ANA)
    screen.press("chat")
    screen.top.write("good ")
    club.send(ANA, Join("Duel")), screen.update()
    screen.top.write("lu")
    club.send(BO, Join("Duel"))
    screen.press("back", "chat")
    screen.top.write("ck")
    screen.press("confirm")
    assert (club.talk[-1], club.table.moves) == ("good luck", b"")


def test_each_board_of_a_sofa_names_the_key_of_whoever_is_to_move():
    club = Club([(0, 1, 2, 3)], **GAME.short_options)
    first, second = (table.players[Side.BLACK].seat for table in club.state.tables)
    texts = club.screen(ANA, drivers={KEYBOARD: first, PAD: second}).picture.texts
    keys = {text.text: text.left < WIDTH / 2 for text in texts if text.text in ("Enter", "A")}
    assert keys == {"Enter": True, "A": False}


def test_clock_options_are_dimmed_and_unlisted_while_the_time_does_not_use_them():
    dialog = MatchOptionsDialog(lend().kit, GAME, ("", "Go"), ((), 0), 1, print)
    lit = []
    for _ in range(3):
        lit.append([row[0].caption for row in dialog.rows[1:4] if row[0].is_enabled])
        dialog.press(Press(KEYBOARD, Action.RIGHT))
    assert lit == [[], ["Minutes", "Move limit"], ["Minutes", "Increment"]]
    assert describe(GAME, (("increment", "5"), ("time", "timer"))) == "Time: Game timer"


def test_resigning_is_confirmed_and_a_stray_press_starts_no_rematch():
    club, black, white, _ = duel()
    black.click("Resign")
    assert club.table.is_running
    black.press("left", "confirm", "confirm")
    assert (club.table.outcome.winner, club.table.offer) == (Side.WHITE, None)
    club.show()
    black.press("confirm"), white.press("confirm")
    assert "You play White" in black.words


def test_a_tables_chat_says_why_someone_is_missing():
    club, black, _, _ = duel()
    news = {"away": "Bo left for now", "back": "Bo is back", "left": "Bo sits this one out"}
    club.room_chat += [Line(n, *line) for n, line in enumerate(news.items(), start=1)]
    club.show()
    assert all(words in black.words for words in news.values())


def test_a_tables_chat_shows_its_own_and_the_rooms_lines_but_not_muted_ones():
    club, black, white, observer = duel()
    observer.press("chat")
    observer.top.write("Go on")
    observer.press("confirm")
    club.room_chat.append(Line(1, "said", "Pizza", DI, "Di"))
    white.muted.add(CY)
    assert "Cy: Go on Di (room): Pizza" in " ".join(
        text.text for text in sorted(black.picture.texts, key=lambda t: -t.y) if text.left > 456
    )
    assert ("Go on" in white.words, "chat" in white.played) == (False, False)


def test_solo_play_has_a_cpu_that_moves_and_hints_and_undo():
    club, screen = solo()
    club.play(WIPE_OUT[:-2])
    screen.click("Hint")
    assert "othello_star" in screen.picture.sprites
    screen.click("Undo")
    assert club.table.moves == moves_of(WIPE_OUT)[:6]
    screen.click_square("g5")
    club.show()
    assert len(club.table.moves) == 8


def test_there_are_no_hints_and_no_reviews_in_a_game_against_a_person():
    _, black, _, _ = duel()
    black.clipboard.text = WIPE_OUT
    assert not next(w for row in black.top.rows for w in row[1:] if w.label == "Paste").is_enabled
    black.top.edit(Edit.PASTE)
    assert ("Hint" in black.words, "Finish your game first" in black.words) == (False, True)


def test_on_a_shared_board_each_device_moves_for_its_own_player():
    club = Club([(0, 1)], mode="paired")
    black, white = (player.seat for player in club.table.players)
    screen = club.screen(ANA, drivers={KEYBOARD: white, PAD: black})
    screen.press("confirm")
    assert club.table.moves == b""
    screen.press("confirm", device=PAD)
    screen.press("left", "confirm")
    assert club.table.moves == moves_of("D3C3")


def test_one_keyboard_is_passed_around_a_sofa_with_three_boards():
    club = Club([(0, 1, 2, 3, 4)], **GAME.short_options)
    screen = club.screen(ANA)
    for _ in range(5):
        club.show(2)
        for board in screen.view.page.boards:
            board.cursor = next(squares_in(board.table.position.legal_moves))
        screen.press("confirm")
    assert all(table.moves for table in club.state.tables)


def test_a_pad_of_ones_own_moves_on_ones_own_board():
    club = Club([(0, 1, 2, 3)], **GAME.short_options)
    first, second = (table.players[Side.BLACK].seat for table in club.state.tables)
    club.screen(ANA, drivers={KEYBOARD: first, PAD: second}).press("confirm", device=PAD)
    assert [table.moves for table in club.state.tables] == [b"", moves_of("D3")]


def test_a_finished_game_is_saved_by_a_player_whose_program_restarts_and_can_be_reviewed():
    club = Club.playing()
    club.play(WIPE_OUT)
    club.screen(CY)
    assert archive.recent() == []
    club.screen(ANA), club.screen(ANA)
    assert [record.moves for record in archive.recent()] == [moves_of(WIPE_OUT)]
    club.screens[0].click("Review saved games")
    assert "Review · Duel" in club.screens[0].words


def test_a_game_that_cannot_be_saved_can_still_be_copied(home):
    home.write_text("a file where the folder should be")
    club, black, _, _ = duel()
    club.play(WIPE_OUT)
    assert "cannot be saved" in black.words
    black.click("Copy")
    assert black.clipboard.text == WIPE_OUT


def test_the_review_draws_the_evaluation_and_marks_the_losing_move():
    club, _, white, _ = duel()
    club.play(WIPE_OUT)
    white.click("Review")
    club.show(2)
    assert f"lost the game for {club.table.players[1].name}" in white.words
    assert {"cross", "othello_star"} <= set(white.picture.sprites)


def test_a_pasted_game_is_reviewed_but_a_pasted_name_is_typed():
    screen = Club().screen(ANA)
    screen.press("up")
    for screen.clipboard.text in ("F5 fan", "f5 d6 c3 a1"):
        screen.top.edit(Edit.PASTE)
    assert screen.view.page.username.text == "F5 fan"
    assert "Error in game 1, move 4: A1" in screen.words


def test_a_dropped_file_is_reviewed_game_by_game(tmp_path):
    screen, path = Club().screen(ANA), tmp_path / "games.pgn"
    assert screen.top.drop([path])
    assert "games.pgn cannot be read" in screen.words
    path.write_text('[Black "One"] F5\n[Black "Two"] F5 D6', "utf-16")
    screen.top.drop([path])
    screen.press("scroll_down")
    assert {"Two", "Game 2/2"} <= {text.text for text in screen.picture.texts}


def test_a_file_that_a_file_manager_copied_is_pasted_as_its_games(tmp_path):
    screen, path = Club().screen(ANA), tmp_path / "my games.sgf"
    path.write_text("(;GM[2]PB[Quarrier];B[dc])")
    screen.clipboard.text = f"{path.as_uri()}\r\n"
    screen.top.edit(Edit.PASTE)
    assert "Quarrier" in screen.words


def crowded_screens():
    """Every page in its wordiest states, by name."""
    club = Club([(0,), (1,), (2,), (3,), (4,), (), ()], names=LONG_NAMES, time="timer", minutes=60)
    yield "empty", club.screen(ANA)
    club.send(ANA, Join("W" * 20)), club.send(5, Observe("W" * 20)), club.send(6, Observe("W" * 20))
    yield "waiting", club.screen(ANA)
    club.send(BO, Join()), club.send(CY, Join()), club.send(CY, Invite(1, 1))
    club.play(WIPE_OUT[:-2])
    club.send(5, Talk("What a move that was, and what an answer it deserves!"))
    yield "list", club.screen(DI)
    club.screens[-1].click("Move 9")
    club.screens[-1].click("Play the game")
    yield "full", club.screens[-1]
    club.send(club.white, Ask(0, Side.WHITE, Wish.TAKE_BACK))
    yield "asked", club.screen(club.black)
    club.attend(club.white, Presence.AWAY)
    yield "away", club.screen(5)
    yield "robot", club.screen(CY)
    club.send(club.white, Resign(0, Side.WHITE))
    yield "finished", club.screen(club.white)
    club.send(BO, Leave())
    yield "left", club.screen(ANA)
    club.screens[-1].click("Review")
    for _ in range(12):
        club.screens[-1].update()
    yield "review", club.screens[-1]
    yield "clocks", Club.playing(names=LONG_NAMES, time="clock", minutes=60).screen(ANA)
    sofa = Club([(0, 1, 2, 3, 4)], names=LONG_NAMES, **GAME.short_options)
    sofa.play(WIPE_OUT), sofa.play("F5D6C3", 1)
    yield "sofa", sofa.screen(ANA)


def test_no_text_overlaps_or_leaves_the_canvas_with_the_longest_names():
    for name, screen in crowded_screens():
        screen.update(3)
        texts = screen.picture.texts
        assert not [
            (name, a.text, b.text) for a, b in itertools.combinations(texts, 2) if a.overlaps(b)
        ]
        assert all(text.left >= 0 and text.right <= WIDTH for text in texts)
        assert all(
            t.text.strip("W,F") == "…" or "watching" in t.text for t in texts if "…" in t.text
        )
        assert set(screen.played) <= set(synth.recipes())


@pytest.mark.parametrize("lesson", GAME.lessons)
def test_each_lesson_fits_its_panel(lesson):
    art = sprites.library()[lesson.picture]
    assert (art.width <= 112, art.height <= 64, len(lesson.words) <= 70) == (True, True, True)
