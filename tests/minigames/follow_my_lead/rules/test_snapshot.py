"""A peer may send any command and any snapshot."""

import subprocess
import sys
from functools import cache

import msgspec
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from level5.party import Attendee, Order, Presence, Sight, sync_test
from minigames.follow_my_lead import GAME
from minigames.follow_my_lead.rules.arrows import Arrow, Modifier
from minigames.follow_my_lead.rules.commands import Entered, Learnt, Progress, Restart
from minigames.follow_my_lead.rules.state import (
    MAX_COUNT,
    MAX_TICKS,
    Mode,
    Outcome,
    Phase,
    Scoring,
    Status,
)
from netcode import encode
from tests.minigames.follow_my_lead.floor import NAMES, Floor, Screen, arrows, setup
from tests.support.properties import accepts_some_and_refuses_some

seats = st.integers(0, 4)
WORDS = [item.value for kind in (Phase, Status, Outcome, Scoring, Mode, Modifier) for item in kind]
VALUES = [*WORDS, *range(-1, 13), MAX_COUNT, MAX_TICKS, 2**40, None, True, False, [], [0] * 4, [[]]]


def wire(state):
    return msgspec.msgpack.decode(encode(state))


@cache
def samples():
    floor, states = Floor(1, cpus=2, novices=True, points=2), {}
    while not GAME.is_over(floor.state):
        floor.run(0.5)
        states[floor.state.phase, floor.state.is_decided] = floor.state
    return list(states.values())


def spots(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from spots(value)


def use(state, screen):
    """All that a peer does with a state."""
    assert GAME.load(wire(state)) == state
    GAME.results(state), GAME.summary(state), GAME.scorecard(state), GAME.report(state)
    GAME.bests(state, Attendee(0, "Ana", (0,)))
    for seat in range(5):
        GAME.cpu(seat, 1).act(Sight(state, state))
    screen.update(state, dict(enumerate(NAMES[:4])))
    assert screen.words


def skip_to_deadline(state):
    return GAME.step(msgspec.structs.replace(state, ticks=state.deadline), (), ())[0]


@accepts_some_and_refuses_some(st.data(), examples=400)
def test_a_snapshot_is_refused_or_can_be_played_on(data):
    snapshot = wire(data.draw(st.sampled_from(samples())))
    for _ in range(data.draw(st.integers(1, 3))):
        holder, key = data.draw(st.sampled_from(list(spots(snapshot))))
        like = [value for value in VALUES if type(value) is type(holder[key])]
        holder[key] = wire(data.draw(st.sampled_from(like or VALUES) | st.sampled_from(VALUES)))
    try:
        state = GAME.load(snapshot)
    except ValueError:
        return False
    assume(state not in samples())
    screen = Screen([].append, (0,))
    for _ in range(4):
        use(state, screen)
        state = skip_to_deadline(state)
    use(GAME.presence(state, data.draw(seats), Presence.GONE), screen)
    return True


@settings(max_examples=35)
@given(st.sampled_from(Mode), st.integers(2, 5), st.data())
def test_no_commands_or_comings_and_goings_lead_to_a_state_that_peers_refuse(mode, players, data):
    state, screen = GAME.initial(setup(players, mode=mode.value, points=2)), Screen([].append, (0,))
    moves = st.lists(st.sampled_from([Arrow.UP, Arrow.LEFT]), min_size=3, max_size=5).map(tuple)
    for _ in range(25):
        where = seat, _, _ = data.draw(seats), state.turn, state.take
        event = data.draw(
            st.builds(Entered, *map(st.just, where), moves, st.integers(0, 6000))
            | st.builds(Progress, *map(st.just, where), moves)
            | st.sampled_from([Restart(), Restart(False), Learnt(tuple(Modifier))])
            | st.sampled_from(Presence)
            | st.none()
        )
        if isinstance(event, Presence):
            state = GAME.presence(state, seat, event)
        elif event:
            state, _ = GAME.step(state, (), [Order(0, "", (seat, 0), event)])
        else:
            state = skip_to_deadline(state)
        use(state, screen)


def test_restarting_decided_matches_cannot_grow_the_state_for_ever():
    floor = Floor(points=1)
    for _ in range(120):
        floor.enter(0, "WWWW"), floor.enter(1, "SSSS"), floor.send(Restart(), 0, 1)
    assert len(GAME.results(GAME.load(wire(floor.state)))) == 100


def test_the_rules_pass_the_sync_test():
    def orders(state):
        lead = arrows("WDSAWDSAWDSA")[: state.length]
        due = state.awaited[:1] if state.ticks % 20 == 9 else []
        return [Order(0, "", (s,), Entered(s, state.turn, state.take, lead, 9)) for s in due]

    assert sync_test(GAME, setup(0, 3, mode="marathon"), ticks=800, orders=orders).round > 2


def test_the_game_loads_without_its_view():
    code = "import sys, minigames.follow_my_lead; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "minigames.follow_my_lead.game" in loaded
    assert not [name for name in loaded if name.startswith(("arcade", "level5.ui"))]
