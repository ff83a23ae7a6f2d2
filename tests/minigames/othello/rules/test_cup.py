import pytest

from level5.party import Order, Presence, Sight
from minigames.othello import GAME
from minigames.othello.rules.commands import Ask, Join, Leave, Observe, PlayOut, Resign
from minigames.othello.rules.state import Wish
from netcode import TICKS_PER_SECOND
from tests.minigames.othello.club import ANA, BO, CY, DI, FLO, WIPE_OUT, Club, moves_of


def cup(sofas, cpus=(), **changes):
    return Club(sofas, cpus, **{**GAME.short_options, **changes})


def seats_at(table):
    return {player.seat for player in table.players}


def finish(club, played_seats=()):
    """Returns the minutes that it took."""
    cpus, ticks = {seat: GAME.cpu(seat, seat) for seat in played_seats}, 0
    members = {seat: n for n, person in club.people.items() for seat in person.seats}
    while not GAME.is_over(club.state):
        orders = [
            Order(members.get(seat, 0), "", (seat,), command, seat not in members)
            for seat, cpu in cpus.items()
            for command in cpu.act(Sight(club.state, club.state)).commands
        ]
        club.state, ticks = GAME.step(club.state, (), orders)[0], ticks + 1
        assert ticks < 4 * 60 * TICKS_PER_SECOND
    return ticks / 60 / TICKS_PER_SECOND


def test_every_option_that_the_menus_offer_starts_a_match():
    offered = [{choice.key: value} for choice in GAME.choices for value in choice.values if value]
    for options in (*offered, *(practice.options for practice in GAME.practices)):
        assert bool(Club(**options).state.tables) == ("mode" in options)


@pytest.mark.parametrize(("people", "cpus"), [(2, 0), (1, 2), (1, 4), (5, 0)])
def test_a_cup_pairs_everyone_ends_by_itself_and_ranks_every_seat_once(people, cpus):
    seats = range(people + cpus)
    club = cup([(seat,) for seat in range(people)], seats[people:])
    assert all(table.is_running for table in club.state.tables)
    assert 1.8 < finish(club, seats) < 4
    (result,) = GAME.results(club.state)
    assert sorted(seat for place in result.ranking for seat in place) == list(seats)
    assert not any("too long" in line for line in club.talk)
    assert len(GAME.scorecard(club.state).rows) == len(seats)


def test_a_cup_ends_even_if_nobody_moves():
    assert finish(cup([(0,), (1,), (2,)])) < 3.2


def test_the_odd_one_of_five_meets_a_cpu_without_a_seat():
    club = cup([(seat,) for seat in range(5)])
    assert [None in seats_at(table) for table in club.state.tables] == [False, False, True]


def test_people_on_one_sofa_share_a_board_and_people_meet_people_before_cpus():
    club = cup([(0,), (1, 3), (2,)], cpus=[4])
    assert [seats_at(table) for table in club.state.tables] == [{1, 3}, {0, 2}, {4, None}]


def test_winners_share_the_first_place_and_losers_the_last():
    club = cup([(0, 1), (2, 3), ()])
    club.play(WIPE_OUT, 0), club.play(WIPE_OUT, 1)
    assert not GAME.is_over(club.state)
    finish(club)
    black, white = (sorted(t.players[side].seat for t in club.state.tables) for side in (0, 1))
    assert GAME.results(club.state)[0].ranking == (tuple(black), tuple(white))


def test_a_cup_has_no_second_game_but_whoever_is_done_may_watch_another():
    club = cup([(0, 1), (2, 3)], time="none")
    done, busy = club.state.tables
    member = done.players[0].owner
    club.send(member, Resign(done.number, 0))
    before = club.state
    for command in (Ask(done.number, 0, Wish.REMATCH), Join("More"), Leave(), Observe("More")):
        club.send(member, command)
        assert club.state == before
    club.send(member, Observe(busy.name))
    assert [guest.owner for guest in club.state.observers(busy)] == [member]


def test_a_leaver_is_not_ranked_and_a_latecomer_only_watches():
    club = cup([(0,), (1,)])
    club.attend(CY, Presence.HERE, (2,))
    assert club.state.guest(CY).table == club.table.number
    club.leave(BO)
    finish(club)
    assert GAME.results(club.state)[0].ranking == ((ANA,),)


def test_a_latecomer_who_takes_a_cpus_seat_takes_its_game():
    club = cup([(0,)], cpus=[1, 2, 3, 4])
    seat = next(seat for seat in seats_at(club.table) if seat)
    club.state = GAME.presence(club.state, seat, Presence.GONE)
    club.attend(FLO, Presence.HERE, (seat,))
    assert {club.black, club.white} == {ANA, FLO}
    assert club.state.guest(FLO).table == club.table.number


def test_outside_a_cup_a_cpu_that_loses_its_seat_plays_on_without_one():
    club = Club([(0,)], cpus=[1], mode="paired")
    club.state = GAME.presence(club.state, 1, Presence.GONE)
    club.attend(DI, Presence.HERE, (1,))
    assert club.table.is_running
    assert (seats_at(club.table), club.state.guest(DI).table) == ({0, None}, None)


def test_games_between_cpus_end_in_one_tick_and_the_same_way_each_time():
    def after_one_tick():
        club = cup([(0,), ()], cpus=[1, 2, 3, 4], level=5)
        sight = Sight(club.state, club.state)
        theirs = [p.seat for t in club.state.tables[1:] for p in t.players if p.seat is not None]
        orders = [
            Order(0, "", (seat,), command, True)
            for seat in theirs
            for command in GAME.cpu(seat, seat).act(sight).commands
        ]
        return GAME.step(club.state, (), orders)[0]

    state = after_one_tick()
    assert [table.is_running for table in state.tables] == [True, False, False]
    assert state.guest(BO).table == state.tables[0].number
    assert state == after_one_tick()


def test_only_a_whole_legal_game_between_cpus_can_be_played_out():
    club, whole = cup([(0,)], cpus=[1, 2, 3], time="none"), moves_of(WIPE_OUT)
    for index, moves in (
        (0, whole),
        (1, whole[:-1]),
        (1, whole[::-1]),
        (1, b"\xff"),
        (1, whole * 2),
    ):
        table = club.state.tables[index]
        seat = next(player.seat for player in table.players if player.level)
        order = Order(0, "", (seat,), PlayOut(table.number, table.turn, moves), True)
        assert GAME.step(club.state, (), [order])[0] == club.state
