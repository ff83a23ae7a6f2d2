import pytest

from level5.party import Presence, Result
from minigames.othello import GAME
from minigames.othello.rules.board import SQUARE_NAMED, Side, position_after
from minigames.othello.rules.chat import REMARKS_KEPT_AT_A_TABLE
from minigames.othello.rules.commands import (
    Answer,
    Ask,
    Invite,
    Join,
    Leave,
    Observe,
    Place,
    Resign,
    SetLevel,
    SetPace,
    Talk,
)
from minigames.othello.rules.state import OUTCOMES_KEPT, Ending, Pace, Timing, Wish
from tests.minigames.othello.club import (
    ANA,
    BLACK_MUST_PASS,
    BO,
    CY,
    DI,
    ED,
    WIPE_OUT,
    Club,
    moves_of,
    random_game,
)


def test_five_friends_play_two_boards_with_one_watching():
    club = Club([(seat,) for seat in range(5)])
    for member, name in ((ANA, "One"), (BO, "Two"), (CY, " one "), (DI, "TWO")):
        club.send(member, Join(name))
    club.send(ED, Observe("Two"))
    club.play("F5", 1)
    one, two = club.state.tables
    assert [{p.name for p in table.players} for table in (one, two)] == [
        {"Ana", "Cy"},
        {"Bo", "Di"},
    ]
    assert (len(one.moves), len(two.moves)) == (0, 1)
    assert [guest.name for guest in club.state.observers(two)] == ["Ed"]


def test_colours_are_assigned_at_random():
    assert 8 <= sum(Club.playing(seed=seed).black == ANA for seed in range(30)) <= 22


def test_a_third_player_is_not_let_in():
    club = Club.playing()
    before = club.state
    club.send(CY, Join("Duel", "Intruder"))
    assert club.state == before


def test_an_observer_can_do_nothing_to_the_game():
    club = Club.playing()
    club.send(CY, Observe("Duel"))
    club.play("F5")
    club.send(club.black, Ask(0, Side.BLACK, Wish.TAKE_BACK))
    before = club.state
    for command in (
        Place(0, club.table.turn, SQUARE_NAMED["d6"]),
        *(Resign(0, side) for side in Side),
        Ask(0, Side.WHITE, Wish.TAKE_BACK),
        Answer(0, Wish.TAKE_BACK, accepts=True),
        Invite(0, 1),
        SetLevel(0, 1),
        SetPace(0, Pace(Timing.CLOCK)),
    ):
        club.send(CY, command)
        assert club.state == before
    club.send(CY, Leave(resigns=True))
    assert club.table == before.tables[0]


def test_a_game_can_be_observed_before_anyone_plays_it():
    club = Club()
    club.send(CY, Observe("Final"))
    club.send(CY, Invite(0, 1))
    club.send(ANA, Join("Final"))
    assert [player.name for player in club.table.players] == ["Ana"]
    assert club.state.observers(club.table) == [club.state.guest(CY)]


def test_only_a_legal_move_in_turn_for_the_present_board_counts():
    club = Club.playing()
    club.place(club.white, "f5")
    club.place(club.black, "a1")
    club.send(club.black, Place(0, club.table.turn + 1, SQUARE_NAMED["f5"]))
    club.send(club.white, Resign(0, Side.BLACK))
    assert (club.table.moves, club.table.is_running) == (b"", True)


def test_a_pass_is_announced_at_the_table():
    club = Club.playing()
    club.play(BLACK_MUST_PASS)
    assert club.table.to_move is Side.WHITE
    assert club.talk[-1] == f"{club.table.players[0].name} has no move and passes"


def test_each_finished_game_reports_a_result_and_the_match_goes_on():
    club = Club.playing()
    club.play(WIPE_OUT)
    assert list(GAME.results(club.state)) == [Result(((club.black,), (club.white,)))]
    assert club.talk[-1].endswith("wins 13–0")
    assert not GAME.is_over(club.state)


def test_a_draw_is_a_draw():
    seed = next(n for n in range(500) if position_after(random_game(n)).leader is None)
    club = Club.playing()
    club.play(random_game(seed))
    assert GAME.results(club.state)[0] == Result(((club.black, club.white),))


def test_members_without_a_seat_play_and_are_ranked_by_username():
    club = Club([(), ()])
    club.send(ANA, Join("Duel", "Queen"))
    club.send(BO, Join("Duel", "Queen"))
    club.send(BO, Resign(0, club.table.sides_of(BO)[0]))
    assert GAME.results(club.state)[0] == Result((("Queen",), ("Queen 2",)))


def test_a_take_back_needs_the_opponent_and_undoes_the_reply_too():
    club = Club.playing()
    club.play("F5D6C3D3")
    club.send(club.black, Ask(0, Side.BLACK, Wish.TAKE_BACK))
    club.send(club.black, Answer(0, Wish.TAKE_BACK, accepts=True))
    assert len(club.table.moves) == 4
    club.send(club.white, Answer(0, Wish.TAKE_BACK, accepts=True))
    assert (club.table.moves, club.table.to_move) == (moves_of("F5D6"), Side.BLACK)


def test_a_declined_take_back_cannot_be_asked_for_again_before_the_next_move():
    club = Club.playing()
    club.play("F5")
    ask = Ask(0, Side.BLACK, Wish.TAKE_BACK)
    club.send(club.black, ask)
    club.send(club.white, Answer(0, Wish.TAKE_BACK, accepts=False))
    club.send(club.black, ask)
    assert club.table.offer.is_declined
    club.place(club.white, "d6")
    club.send(club.black, ask)
    assert not club.table.offer.is_declined


@pytest.mark.parametrize("reply", [Answer(0, Wish.REMATCH, True), Ask(0, Side.WHITE, Wish.REMATCH)])
def test_a_rematch_swaps_the_colours_once_both_want_it(reply):
    club = Club.playing()
    black, white = club.black, club.white
    club.play(WIPE_OUT)
    club.send(black, Ask(0, Side.BLACK, Wish.REMATCH))
    assert not club.table.is_running
    club.send(white, reply)
    assert (club.black, club.white, club.table.moves) == (white, black, b"")


def test_walking_away_from_a_game_takes_saying_so_and_loses_it():
    club = Club.playing()
    for command in (Leave(), Join("Other"), Observe("Other")):
        club.send(ANA, command)
        assert club.table.is_running
    club.send(ANA, Leave(resigns=True))
    assert GAME.results(club.state)[0] == Result(((BO,), (ANA,)))


def test_someone_who_leaves_the_room_loses_and_the_chair_is_free():
    club = Club.playing()
    club.play("F5")
    club.leave(BO)
    assert club.table.outcome.ending is Ending.LEFT
    club.attend(DI, Presence.HERE)
    club.send(DI, Join())
    assert ({club.black, club.white}, club.table.moves) == ({ANA, DI}, b"")


def test_a_table_and_its_chat_go_with_the_last_guest():
    club = Club.playing()
    club.send(CY, Observe("Duel"))
    club.leave(ANA), club.leave(BO)
    assert club.table.name == "Duel"
    club.send(CY, Leave())
    assert club.state.tables == club.state.remarks == ()


def test_chat_is_plain_text_under_the_username_and_a_flood_stays_at_its_table():
    club = Club.playing()
    club.send(CY, Observe("Other", "Owl"))
    club.send(CY, Talk("hoo\u202e\nhoo"))
    for _ in range(400):
        club.send(ANA, Talk("spam"))
    (line,) = (remark.line for remark in club.state.remarks if remark.line.member == CY)
    assert (line.name, line.text) == ("Owl", "hoo hoo")
    assert club.talk.count("spam") == REMARKS_KEPT_AT_A_TABLE


def test_the_opponents_machine_moves_for_a_cpu_without_a_seat_which_grants_any_undo():
    club = Club()
    club.send(ANA, Join("Solo"))
    club.send(ANA, Invite(0, 2))
    club.place(ANA, "f5"), club.place(ANA, "d6")
    (side,) = club.table.sides_of(ANA)
    club.send(ANA, Resign(0, side.other))
    club.send(ANA, Ask(0, side, Wish.TAKE_BACK))
    assert (len(club.table.moves), club.table.to_move) == (side, side)


def test_two_on_a_sofa_share_a_board_under_their_own_seats():
    club = Club([(0, 3)])
    club.send(ANA, Join())
    club.send(ANA, Invite(0, None))
    club.play(WIPE_OUT)
    assert {player.name for player in club.table.players} == {"Ana", "Gus"}
    assert sorted(GAME.results(club.state)[0].ranking) == [(0,), (3,)]


def test_a_hall_forgets_old_games_but_still_counts_each_result_once():
    club, counted = Club([(0, 1)], mode="paired"), 0
    for _ in range(OUTCOMES_KEPT + 5):
        club.send(ANA, Resign(0, Side.BLACK))
        results = GAME.results(club.state)
        assert results[counted:] == [Result(tuple((p.seat,) for p in club.table.players[::-1]))]
        counted = len(results)
        club.send(ANA, Ask(0, Side.BLACK, Wish.REMATCH))
    assert (counted, len(club.state.outcomes)) == (OUTCOMES_KEPT + 5, OUTCOMES_KEPT)


def test_a_personal_best_is_a_game_played_out_and_won_against_someone_else():
    club = Club.playing()
    club.play(WIPE_OUT)
    assert GAME.bests(club.state, club.people[club.black]) == {"coins in a win": 13}
    assert GAME.bests(club.state, club.people[club.white]) == {}
