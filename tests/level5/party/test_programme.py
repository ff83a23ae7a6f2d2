"""The cup's programme and terms, wishes, the history, and cards that wait."""

from itertools import product
from typing import get_args

import pytest

from level5.app.games import installed_games
from level5.party import history
from level5.party.commands import EndCup, EndMatch, PickCup, Rename, SetCpus, Wish
from level5.party.cup import PROGRAMME_TICKS, options_for
from level5.party.options import read_options
from level5.party.room import LESSON_TICKS, THE_CUP, CpuStrength, Cup, CupLength, PastCup
from netcode import encode
from tests.level5.party.test_cup import Evening


def test_a_cup_opens_with_its_programme_and_shows_the_card_of_a_game_that_the_room_knows():
    evening = Evening(2, lesson_ticks=LESSON_TICKS)
    evening.start(), evening.ready_all(), evening.decide((0,), (1,))
    evening.send(0, PickCup(("court",)))
    evening.start()
    assert evening.room.interlude.kind == "programme"
    evening.step(ticks=PROGRAMME_TICKS)
    assert evening.room.interlude.kind == "lesson"


def test_a_card_waits_for_someone_alone_and_runs_out_once_there_is_company():
    evening = Evening(1, lesson_ticks=5)
    evening.send(0, SetCpus(1))
    evening.start()
    evening.step(ticks=50)
    assert evening.room.interlude.kind == "lesson"
    evening.join()
    evening.step(ticks=5)
    assert evening.room.running


def test_the_length_and_the_strength_hold_for_every_game_of_the_cup():
    evening = Evening(2)
    evening.send(0, PickCup(("court", "level5"), "long", "easy"))
    evening.start(), evening.decide((0,), (1,)), evening.ready_all()
    state = evening.room.running.state
    assert (state.level.number, state.levels_to_win, state.cpu_skill.value) == (1, 5, "weak")


@pytest.mark.parametrize("game", installed_games().values(), ids=installed_games())
def test_every_game_has_three_lengths_and_its_rules_tell_them_apart(game):
    rules = {
        game.cup_rules(read_options(game, options_for(game, Cup((game.id,), False, 0, (), (), *t))))
        for t in product(get_args(CupLength), get_args(CpuStrength))
    }
    assert len(rules) == 3


def test_a_wish_is_ones_own_names_a_real_game_and_stands_until_that_is_played():
    evening = Evening(4)
    for member, seat, game in [(0, 3, "court"), (0, 0, "golf"), (1, 1, "court"), (2, 2, THE_CUP)]:
        evening.send(member, Wish(seat, game))
    assert [seat.wish for seat in evening.room.taken.values()] == ["", "court", THE_CUP, ""]
    evening.start()
    assert [seat.wish for seat in evening.room.taken.values()] == ["", "", THE_CUP, ""]


def test_a_cup_grants_the_wishes_for_its_games():
    evening = Evening(3)
    for seat, game in enumerate(("court", "sticks", THE_CUP)):
        evening.send(seat, Wish(seat, game))
    evening.send(0, PickCup(("court",))), evening.start()
    assert [seat.wish for seat in evening.room.taken.values()] == ["", "sticks", ""]


def test_a_snapshot_with_a_wish_for_an_unknown_game_is_refused():
    evening = Evening(1)
    with pytest.raises(ValueError, match="wishes for a game that is not installed"):
        evening.rules.load(encode(history.wish(evening.room, 0, "golf")))


def test_the_history_keeps_a_cup_above_its_matches_whatever_is_played_next():
    evening = Evening(2, "court")
    evening.decide((1,), (0,)), evening.ready_all(), evening.ready_all()
    for _ in range(10):
        evening.start(), evening.decide((0,), (1,))
        evening.send(0, EndCup())
    *later, cup, first = history.evening(evening.rules.load(encode(evening.room)))
    assert isinstance(cup, PastCup)
    assert (len(later), cup.standings[0].name, first.ranking[0]) == (10, "P1", ("P1",))


def test_a_past_cups_winner_is_renamed_with_their_seat():
    evening = Evening(2, "court")
    evening.decide((1,), (0,)), evening.ready_all(), evening.ready_all()
    evening.send(1, Rename(1, "Bo"))
    assert evening.room.past_cups[0].standings[0].name == "Bo"


def test_a_cup_in_which_nobody_scored_is_no_history():
    evening = Evening(2, "court")
    evening.send(0, EndMatch())
    evening.ready_all()
    assert (evening.room.interlude.kind, history.evening(evening.room)) == ("podium", [])
