"""Whatever a peer sends, the rules go on, and other peers can load the state they reach."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from level5.party import Order, Presence, Setup, Sight, sync_test
from minigames.othello import GAME
from minigames.othello.rules import commands, seating
from minigames.othello.rules.board import Side, squares_in
from minigames.othello.rules.state import Mode, Options, Pace, Timing, Wish
from netcode import encode
from tests.minigames.othello.club import ANA, BO, CY, DI, ED, WIPE_OUT, Club

members, tables, levels = st.integers(0, 4), st.integers(0, 2), st.integers(1, 5)
sides, wishes = st.sampled_from(Side), st.sampled_from(Wish)
names = st.sampled_from(["", "a", "A", "Game 1", "\u202e"]) | st.text(max_size=16)
anything = st.one_of(
    st.builds(commands.Join, names, names),
    st.builds(commands.Observe, names, names),
    st.builds(commands.Leave, st.booleans()),
    st.builds(commands.Talk, st.text(max_size=110)),
    st.builds(commands.Invite, tables, st.none() | levels),
    st.builds(commands.SetPace, tables, st.builds(Pace, st.sampled_from(Timing))),
    st.builds(commands.SetLevel, tables, levels),
    st.builds(commands.Place, tables, st.integers(1, 3), st.sampled_from([0, 18, 19, 37, 43])),
    st.builds(commands.Resign, tables, sides),
    st.builds(commands.Ask, tables, sides, wishes),
    st.builds(commands.Answer, tables, wishes, st.booleans()),
    st.sampled_from(Presence),
    st.sampled_from([3, 4]),
)


def reloaded(state):
    return GAME.load(msgspec.msgpack.decode(encode(state)))


def live_on(club):
    """Everything that a peer does with a state."""
    club.wait(0.05)
    state = club.state
    GAME.results(state)[0:], GAME.report(state), GAME.summary(state), GAME.scorecard(state)
    GAME.bests(state, club.people[ANA])
    for seat in range(5):
        GAME.cpu(seat, 0).act(Sight(state, state))


def do(club, member, deed):
    if isinstance(deed, Presence):
        club.attend(member, deed)
    elif isinstance(deed, int):
        club.state = GAME.presence(club.state, deed, Presence.GONE)
    else:
        club.send(member, deed)


@settings(max_examples=60)
@given(st.sampled_from(Mode), st.lists(st.tuples(members, anything), min_size=8, max_size=25))
def test_no_commands_or_comings_and_goings_lead_to_a_state_that_peers_refuse(mode, deeds):
    club = Club([(0,), (1, 2), (), (), ()], [3, 4], mode=mode.value, level=1)
    for member, deed in deeds:
        do(club, member, deed)
        assert reloaded(club.state) == club.state
    live_on(club)


def busy_club():
    club = Club([(0,), (1,), (2,), (), ()], [3], time="timer", level=1)
    for member in (ANA, BO, CY):
        club.send(member, commands.Join())
    club.send(CY, commands.Invite(1, 1))
    club.send(DI, commands.Observe("Game 1"))
    club.play(WIPE_OUT), club.play("F5D6", 1)
    club.send(club.black, commands.Ask(0, Side.BLACK, Wish.REMATCH))
    return club


def places_in(data, path=()):
    yield path
    items = (
        data.items()
        if isinstance(data, dict)
        else enumerate(data)
        if isinstance(data, list)
        else ()
    )
    for key, value in items:
        yield from places_in(value, (*path, key))


def test_a_snapshot_with_any_one_value_changed_is_refused_or_survived():
    club = busy_club()
    snapshot, accepted = encode(club.state), 0
    deeds = [commands.Ask(1, side, Wish.TAKE_BACK) for side in Side]
    deeds += [commands.Answer(0, Wish.REMATCH, True), commands.Invite(0, None), commands.Join()]
    for *path, last in list(places_in(msgspec.msgpack.decode(snapshot)))[1:]:
        for value in (None, 0, 1, 2, -7, 2**40 - 1, "", b"", b"\x00", b"\xff", [], "cup"):
            data = inner = msgspec.msgpack.decode(snapshot)
            for key in path:
                inner = inner[key]
            inner[last] = value
            try:
                club.state = GAME.load(data)
            except ValueError:
                continue
            accepted += 1
            for member in (ANA, BO, CY, ED):
                for deed in (*deeds, Presence.GONE):
                    do(club, member, deed)
            club.state = GAME.load(data)
            live_on(club)
    assert accepted > 100


@pytest.mark.parametrize(
    "command", [[0, "x" * 21, ""], [3, "x" * 111], [7, 0, 1, 64], [4, 0, 6], [5, 0, ["clock", 0]]]
)
def test_a_command_with_a_field_out_of_bounds_does_not_decode(command):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(command, GAME.command_type)


def test_one_member_cannot_fill_the_hall_with_tables():
    club = Club()
    for number in range(50):
        club.send(ANA, commands.Join(f"Table {number}"))
    assert len(club.state.tables) == 1


def test_a_full_hall_opens_no_more_tables(monkeypatch):
    monkeypatch.setattr(seating, "MAX_TABLES", 2)
    club = Club()
    for member in (ANA, BO, CY):
        club.send(member, commands.Join(f"Table {member}"))
    assert (len(club.state.tables), club.state.guest(CY).table) == (2, None)


def test_the_rules_pass_the_sync_test():
    def orders(state):
        table = state.tables[0]
        if table.to_move is None or table.clocks.move > 177:
            return []
        square = next(squares_in(table.position.legal_moves))
        place = commands.Place(table.number, table.turn, square)
        return [Order(0, "", (table.players[table.to_move].seat,), place, by_cpu=True)]

    options = Options(Timing.TIMER, 1, 3, mode=Mode.CUP)
    state = sync_test(GAME, Setup(1, (0, 1, 2), options), ticks=400, orders=orders)
    assert state.tables[1].moves
