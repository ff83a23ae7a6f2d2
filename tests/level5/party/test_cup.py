"""The cup, the lesson card, and what else a room does for a game between its ticks."""

from itertools import product

import pytest
from msgspec import Struct
from msgspec.structs import replace

from level5.party import Game, Lesson, Presence, Result, Setup
from level5.party.commands import EndCup, EndMatch, Pick, PickCup, Play, Say, SetReady, Sit, Stand
from level5.party.cup import PODIUM_TICKS, POINTS, STANDINGS_TICKS, points_for
from level5.party.room import COUNTDOWN_TICKS, LESSON_TICKS
from level5.party.text import unique_name
from level5.platformer.rules.gear import Powerup
from netcode import Away, Hosting, Left, encode
from tests.support.lobby import Lobby


class Verdict(Struct, frozen=True):
    ranking: tuple[tuple[int, ...], ...]


class Hearing(Struct, frozen=True):
    setup: Setup
    verdict: Verdict | None = None
    news: tuple = ()


class Court(Game):
    """It ends as any member says, and notes all that the room tells it."""

    id, title, blurb, version, min_players = "court", "Court", "", 1, 2
    state_type, command_type, lessons = Hearing, Verdict, (Lesson("star", "Say who wins"),)

    def initial(self, setup):
        return Hearing(setup)

    def step(self, state, buttons, orders):
        return replace(state, verdict=orders[0].body) if orders else state, ()

    def presence(self, state, seat, presence):
        return state

    def attendance(self, state, attendee, presence):
        return replace(state, news=(*state.news, (attendee.name, attendee.seats, presence)))

    def new_host(self, state):
        return replace(state, news=(*state.news, "new host"))

    def may_chat(self, state, seats):
        return 0 not in seats

    def hear_chat(self, state, seats, text):
        return replace(state, news=(*state.news, (seats, text)))

    def memory(self, state):
        return state.setup.memory + b"!"

    def results(self, state):
        return [Result(state.verdict.ranking)] if state.verdict else []

    def is_over(self, state):
        return state.verdict is not None

    def cpu(self, seat, seed):
        raise NotImplementedError


class Evening(Lobby):
    def __init__(self, players=3, *cup, **plan):
        super().__init__(players, {"court": Court()}, game="court", **plan)
        if cup:
            self.send(0, PickCup(cup))
            self.start()

    def decide(self, *ranking):
        self.send(
            self.room.people[0].member, Play(self.room.match.number, encode(Verdict(ranking)))
        )

    @property
    def totals(self):
        return [(standing.name, standing.total) for standing in self.room.cup.standings]


def test_places_score_ten_down_to_two_and_ties_share_their_points():
    assert points_for([["A", "B"], ["C"], ["D", "E"]]) == {"A": 9, "B": 9, "C": 6, "D": 3, "E": 3}


@pytest.mark.parametrize("breaks", list(product(" |", repeat=4)))
def test_no_tie_loses_or_makes_a_point(breaks):
    places = "A{}B{}C{}D{}E".format(*breaks).split("|")
    assert sum(points_for([place.split() for place in places]).values()) == sum(POINTS)


def test_a_cup_plays_its_games_in_one_go_with_standings_between_and_a_podium_after():
    evening = Evening(3, "court", "court")
    evening.decide((1,), (0,), (2,))
    assert evening.room.interlude.kind == "standings"
    assert evening.totals == [("P1", 10), ("P0", 8), ("P2", 6)]
    evening.step(ticks=STANDINGS_TICKS)
    evening.decide((0,), (2,), (1,))
    evening.step(ticks=STANDINGS_TICKS)
    assert evening.room.interlude.kind == "podium"
    assert evening.totals == [("P0", 18), ("P1", 16), ("P2", 14)]
    evening.step(ticks=PODIUM_TICKS)
    assert evening.room.is_in_lobby
    assert [seat.wins for seat in evening.room.taken.values()] == [1, 0, 0]


def test_the_standings_end_early_when_everyone_is_ready():
    evening = Evening(2, "court", "court")
    evening.decide((0, 1))
    evening.send(0, SetReady(0, True))
    assert not evening.room.running
    evening.send(1, SetReady(1, True))
    assert evening.room.running.number == 2


def test_a_second_cup_starts_from_nothing():
    evening = Evening(2, "court")
    evening.decide((0,), (1,))
    evening.ready_all(), evening.ready_all()
    evening.start()
    evening.decide((1,), (0,))
    assert evening.totals == [("P1", 10), ("P0", 8)]


def test_minigame_winners_start_the_short_finale_with_a_powerup():
    evening = Evening(4, "court", "court", "court", "level5")
    for ranking in [((2,), (0, 1, 3)), ((0, 1, 2, 3),), ((1,), (0, 2, 3))]:
        assert evening.room.match.state.setup.favoured == ()
        evening.decide(*ranking)
        evening.ready_all()
    state = evening.room.running.state
    assert [p.gear.powerup for p in state.players] == [None, Powerup.SHIELD, Powerup.SHIELD, None]
    assert state.levels_to_win == 3


def test_a_late_arrival_plays_and_scores_from_the_next_game():
    evening = Evening(2, "court", "court")
    evening.join("Lou")
    evening.decide((0,), (1,))
    evening.ready_all()
    evening.decide((2,), (0,), (1,))
    assert [s.points for s in evening.room.cup.standings] == [(10, 8), (8, 6), (None, 10)]


def test_someone_who_comes_back_into_another_seat_scores_their_better_place():
    evening = Evening(3, "court")
    evening.step(Left(1, "quit"), Left(2, "quit"))
    evening.join("P2", key_of=2)
    evening.send(3, Stand(2)), evening.join("P4"), evening.join("P5")
    evening.send(3, Sit())
    evening.decide((3,), (0,), (3,))
    assert evening.totals[:2] == [("P2", 10), ("P0", 8)]


def test_a_cpu_makes_up_the_numbers_when_the_others_have_gone():
    evening = Evening(2, "court", "court")
    evening.decide((0,), (1,))
    evening.step(Left(1, "quit"))
    evening.ready_all()
    assert (evening.room.running.number, evening.room.cpu_seats) == (2, [1])


def test_the_leader_alone_can_skip_a_game_for_no_points_or_end_the_cup():
    evening = Evening(2, "court", "court")
    evening.send(1, EndCup())
    evening.send(0, EndMatch())
    assert evening.totals == [("P0", 0), ("P1", 0)]
    evening.send(0, Pick("level5"))
    evening.ready_all()
    evening.send(0, EndCup())
    assert evening.room.is_in_lobby
    assert (evening.room.game, evening.room.cup.is_running) == ("court", False)


def test_a_cup_needs_two_players_and_games_that_exist_and_take_everyone():
    evening = Evening(1, "level5")
    assert evening.room.is_in_lobby
    evening.send(0, PickCup(("chess",)))
    assert evening.room.cup.games == ("level5",)
    assert Evening(3, "level5", "sticks").room.is_in_lobby


@pytest.mark.parametrize("damage", [{"played": 2}, {"played": 0}, {"games": ("chess", "court")}])
def test_a_snapshot_with_an_impossible_cup_is_refused(damage):
    evening = Evening(2, "court", "court")
    evening.decide((0,), (1,))
    room = replace(evening.room, match=None)
    assert evening.rules.load(encode(room)) == room
    with pytest.raises(ValueError, match=r"cup|not installed"):
        evening.rules.load(encode(replace(room, cup=replace(room.cup, **damage))))


def test_a_games_first_match_waits_ten_seconds_at_its_lesson_and_the_rematch_does_not():
    evening = Evening(2, lesson_ticks=LESSON_TICKS)
    evening.start()
    evening.step(ticks=10 * 60 - 1)
    assert evening.room.interlude.kind == "lesson"
    evening.step()
    evening.decide((0,), (1,))
    evening.start()
    assert evening.room.running.state.setup.memory == b"!"


def test_a_room_that_starts_itself_readies_everyone_once_and_can_be_stopped():
    evening = Evening(2, starts_itself=True, wait_for=3)
    assert evening.room.countdown is None
    evening.join()
    assert evening.room.countdown == COUNTDOWN_TICKS
    evening.send(1, SetReady(1, False))
    evening.step(ticks=2 * COUNTDOWN_TICKS)
    assert evening.room.is_in_lobby


def test_a_game_hears_of_members_without_a_seat_and_of_a_new_host():
    evening = Evening(2)
    evening.start()
    evening.join("Obi", wants_seat=False)
    evening.send(2, Sit())
    evening.step(Away(2))
    evening.step(Left(2, "vanished"), Hosting(1, 2))
    assert evening.room.match.state.news == (
        ("Obi", (), Presence.HERE),
        ("Obi", (2,), Presence.HERE),
        ("Obi", (2,), Presence.AWAY),
        ("Obi", (2,), Presence.GONE),
        "new host",
    )


def test_a_game_can_keep_a_player_out_of_the_chat():
    evening = Evening(2)
    evening.start()
    evening.send(1, Say("mine"))
    evening.send(0, Say("ninety degrees"))
    assert evening.room.chat[-1].text == "mine"


@pytest.mark.parametrize(
    "name", ["Zoë", "zoë", "Zoe\u0308", "Zo\u200dë", "Z\u043eë", "Ｚoë", "Z oë"]
)
def test_names_that_look_alike_are_told_apart(name):
    assert unique_name(name, ["Zoë"]) == f"{name} 2"


def test_a_name_that_shows_nothing_becomes_player():
    assert unique_name("\u3164\u200d", []) == "Player"


def test_a_game_hears_only_the_lines_that_reach_the_chat_and_as_they_stand_there():
    evening = Evening(2)
    evening.start()
    evening.send(0, Say("silenced")), evening.send(1, Say(" ")), evening.send(1, Say(" hi\x07 "))
    assert evening.room.running.state.news == (((1,), "hi"),)
