"""No command and no snapshot can crash a peer, or take its state out of bounds."""

from functools import cache

import msgspec
from hypothesis import assume, given
from hypothesis import strategies as st

from level5.party import Attendee, Order, Presence, Sight, sync_test
from minigames.wavelength import GAME
from minigames.wavelength.rules import commands
from minigames.wavelength.rules.secret import commitment_to
from minigames.wavelength.rules.state import Phase, Wish
from netcode import encode
from tests.minigames.wavelength.matches import SECRET, Match
from tests.minigames.wavelength.screens import Bench
from tests.support.properties import accepts_some_and_refuses_some

SEATS = st.integers(0, 4)
EVENTS = st.lists(st.tuples(st.integers(0, 15), SEATS), max_size=60)


def happen(match, kind, seat):
    deal = match.deal
    orders = [
        commands.Commit(deal.number, commitment_to(SECRET), seat > 2),
        commands.Nonce(deal.number, deal.commitment, SECRET),
        commands.Redraw(deal.number),
        commands.Clue(deal.number, "Soup"),
        commands.Lock(deal.number, seat, 450 * seat),
        commands.Reveal(deal.number, SECRET, deal.lock),
        commands.Lost(deal.number),
        commands.Answer(Wish(seat % len(Wish))),
    ]
    if kind < len(orders):
        match.tick(orders=[Order(0, "", (seat, deal.guide), orders[kind])])
    elif kind < 11:
        match.mark(seat, list(Presence)[kind - 8])
    elif kind == 11:
        match.state = GAME.new_host(match.state)
    else:
        match.buttons[seat] = 0xFFFF >> kind % 4
        match.state = msgspec.structs.replace(match.state, clock=min(1, match.state.clock))
        match.tick()


def survives(match, events):
    for event in events:
        happen(match, *event)
        state = match.state
        assert GAME.load(msgspec.msgpack.decode(encode(state))) == state
        assert all(0 <= seat < 5 for r in GAME.results(state) for p in r.ranking for seat in p)
        GAME.summary(state), GAME.report(state), GAME.bests(state, Attendee(0, "", (0,)))
        GAME.cpu(event[1], 0).act(Sight(state, state))


@cache
def snapshots():
    """One of each phase."""
    match = Match(3, mode="clue").play(900, 0, rounds=4)
    steps = [
        match.tick,
        match.commit,
        match.begin,
        lambda: match.clue("Soup"),
        lambda: match.lock(1, 2),
        match.reveal,
        lambda: match.tick(match.state.clock),
    ]
    return [(step(), encode(match.state))[1] for step in steps]


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], list | dict):
            yield from places(data[key])


@given(st.integers(2, 5), st.sampled_from(["talk", "clue"]), st.integers(0, 4), EVENTS)
def test_whatever_happens_the_state_is_one_that_a_peer_would_load(players, mode, rounds, events):
    survives(Match(players, mode=mode, seconds=9).play(0, 0, 0, 0, rounds=rounds), events)


@accepts_some_and_refuses_some(st.data(), EVENTS, examples=300)
def test_a_forged_snapshot_is_refused_or_else_survived(data, events):
    forged = msgspec.msgpack.decode(data.draw(st.sampled_from(snapshots())))
    values = st.integers(-1, 7) | st.sampled_from([None, [], True, b"", "gone", "away", 2**32 - 1])
    for _ in range(data.draw(st.integers(1, 2))):
        spots = list(places(forged))
        holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
        holder[key] = data.draw(values.map(lambda value: [] if value == [] else value))
    match = Match(3)
    try:
        match.state = GAME.load(forged)
    except ValueError:
        return False
    assume(encode(match.state) not in snapshots())
    survives(match, events[:12])
    return True


def test_every_phase_that_a_snapshot_can_be_forced_into_is_refused_or_can_be_shown():
    shown = set()
    for snapshot in (encode(Match(3).state), *snapshots()):
        for phase in Phase:
            match = Match(machines=[(0,), (1, 2)])
            forged = msgspec.msgpack.decode(snapshot)
            forged[match.state.__struct_fields__.index("phase")] = int(phase)
            try:
                match.state = GAME.load(forged)
            except ValueError:
                continue
            assert all("Round" in screen.words for screen in Bench(match).screens)
            shown.add(phase)
    assert shown == set(Phase)


def test_the_rules_pass_the_sync_test():
    def orders(state):
        deal = state.deal
        command = {
            Phase.COMMIT: commands.Commit(deal.number, commitment_to(SECRET)),
            Phase.NONCE: commands.Nonce(deal.number, deal.commitment, SECRET),
            Phase.REVEAL: commands.Reveal(deal.number, SECRET, deal.lock),
        }.get(state.phase)
        return [Order(0, "", (0, 1, 2), command)] if command else []

    assert len(sync_test(GAME, Match(3, seconds=1).setup, ticks=600, orders=orders).rounds) == 2
