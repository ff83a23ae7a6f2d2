"""A snapshot comes from a peer, so any of its values may be wrong."""

import msgspec
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from level5.party.cpu import Sight
from level5.platformer import GAME
from level5.platformer.rules import fields, tuning
from level5.platformer.rules.boss import Act
from level5.platformer.rules.boss.strike import Form, Strike
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.level import Kind, Platform
from level5.platformer.rules.player import Ghost
from level5.platformer.rules.state import Mode, Phase, State
from level5.platformer.rules.terrain import Crate, Surface
from level5.platformer.rules.tuning import px
from netcode import encode
from tests.level5.platformer.stage import (
    LEDGE,
    Arena,
    armed,
    ball,
    beam,
    boss,
    bounder,
    chaser,
    health,
    loot,
    part,
    player,
    rider,
    shard,
    shot,
    spike,
    start,
    triangle,
    watch,
    zigzag,
)
from tests.support.properties import accepts_some_and_refuses_some

BUSY = Arena(
    armed(Powerup.SWORD),
    player(
        310, seat=1, hit_points=0, revivable=True, ghost=Ghost(px(300), px(80), wisp=(0, px(90)))
    ),
    armed(Powerup.BOMB, x=300, y=72, seat=2, hit_points=1),
    armed(Powerup.BOW, x=100, seat=3),
    rider(200, 120, footing=2, seat=4),
    platforms=[
        LEDGE,
        Platform(px(40), px(104), px(72), Kind.REFUGE),
        part(Kind.SEESAW, left=px(160), right=px(260), y=px(120)),
        part(Kind.LIFT, left=px(500), right=px(600)),
        part(Kind.SWING, y=px(160)),
    ],
    crates=[(120, 24), (550, 72)],
    strikes=(Strike(9, Form.SLASH, px(550), px(72), px(50), px(28), 2, 9, footing=3),),
    mode=Mode.PARTY,
    floor_warnings=[3],
    hazards=(
        triangle(90, 90, vx=2),
        ball(300, 90),
        ball(330, vx=-2),
        triangle(9, 40, 1, 0, 2),
        spike(300, 2),
        beam(290),
        bounder(200, 90, 2),
        zigzag(280, 90, 1, 2),
        chaser(340, 60, 1),
        shard(300, 120),
    ),
    items=(health(310, 100), loot(Powerup.SHIELD, 200)),
    boss=boss(act=Act.ATTACKING),
    bosses=("Test",),
    shots=(shot(340, 40, -2), shot(530, 50, 2, reflected_by=0)),
    revives_allowed=True,
).state
JUNK = st.one_of(
    st.integers(-(2**63), 2**63 - 1),
    st.integers(-px(700), px(700)),
    st.integers(-2, 6),
    st.sampled_from([None, True, 0.5, "over", "ball", b"", [], {}, [[]]]),
)


def decoded(state):
    return msgspec.msgpack.decode(encode(state))


def places(node):
    """Every (container, key) in a decoded snapshot."""
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from places(node[key])


def assert_playable(state, buttons=0):
    """It steps, a CPU can play it, and what comes of it can be sent on to the next peer."""
    cpu = GAME.cpu(0, 0)
    for _ in range(4):
        cpu.act(Sight(state, state, 1))
        state, cues = GAME.step(state, [buttons] * 5, ())
        assert GAME.load(decoded(state)) == state
        encode([cues, GAME.results(state), GAME.summary(state), GAME.report(state)])


def values(info):
    """Every value that a type's bounds admit, with the bounds themselves to the fore."""
    types = msgspec.inspect
    match info:
        case types.IntType():
            high = info.le if info.lt is None else info.lt - 1
            return st.sampled_from([info.ge, high]) | st.integers(info.ge, high)
        case types.NoneType():
            return st.none()
        case types.StrType():
            return (
                st.from_regex(info.pattern) if info.pattern else st.text(max_size=info.max_length)
            )
        case types.BoolType():
            return st.booleans()
        case types.LiteralType():
            return st.sampled_from(info.values)
        case types.EnumType():
            return st.sampled_from(info.cls)
        case types.UnionType():
            return st.one_of([values(member) for member in info.types])
        case types.VarTupleType():
            sizes = {"min_size": info.min_length or 0, "max_size": min(4, info.max_length)}
            return st.lists(values(info.item_type), **sizes).map(tuple)
        case types.TupleType():
            return st.tuples(*map(values, info.item_types))
        case types.StructType():
            return st.builds(info.cls, **{field.name: values(field.type) for field in info.fields})
    raise AssertionError(f"{info} has no bounds")


@accepts_some_and_refuses_some(
    st.lists(st.tuples(st.integers(0, 9999), JUNK), min_size=1, max_size=2),
    st.integers(0, 63),
    examples=400,
)
def test_a_mutated_snapshot_is_refused_or_playable(mutations, buttons):
    data = decoded(BUSY)
    targets = list(places(data))
    for index, junk in mutations:
        container, key = targets[index % len(targets)]
        container[key] = junk
    try:
        state = GAME.load(data)
    except ValueError:
        return False
    assume(state != BUSY)
    assert_playable(state, buttons)
    return True


def on_their_paths(surfaces):
    """Each at some place that it can reach, and otherwise as it is."""
    for s in surfaces:
        left, right = sorted((s.home.left, s.home.right))
        moves = s.home.kind in (Kind.LIFT, Kind.SHUTTLE, Kind.SWING)
        home = replace(s.home, left=left, right=right, travel=s.home.travel * moves)
        turns = {"tilt": s.tilt, "spin": s.spin} if home.kind is Kind.SEESAW else {}
        timers = {"solid": s.solid, "worn_ticks": s.worn_ticks, "gone_ticks": s.gone_ticks}
        surface = replace(Surface.of(home, s.gone_ticks), **turns, **timers)
        if right - left >= px(8) and surface.is_on_its_path:
            yield surface


@settings(max_examples=120, deadline=None, derandomize=True)
@given(values(msgspec.inspect.type_info(State)), st.integers(0, 0xFFFF))
def test_any_state_within_the_bounds_is_playable(state, buttons):
    platforms = tuple(p for p in state.level.platforms if p.right - p.left >= px(8))
    state = replace(
        state,
        terrain=replace(state.terrain, platforms=tuple(on_their_paths(state.platforms))),
        level=replace(state.level, platforms=platforms),
        players=tuple(
            replace(p, seat=seat, **{"revivable": False, "ghost": None} if p.alive else {})
            for seat, p in enumerate(state.players)
        ),
        hazards=tuple(replace(h, radius=tuning.BALL_RADII[h.id % 3]) for h in state.hazards),
    )
    if vote := state.vote:
        state = replace(state, vote=replace(vote, chosen=vote.chosen and vote.offer[0]))
    elif state.phase is Phase.VOTE:
        state = replace(state, phase=Phase.READY)
    assert_playable(GAME.load(decoded(state)), buttons)


@pytest.mark.parametrize(
    "change",
    [
        {"players": (player(), player())},
        {"players": (player(10_000),)},
        {"players": (player(revivable=True),)},
        {"boss": boss(attacks=())},
        {"bosses": ("\x1b[2J",)},
        {"hazards": (ball(100),) * tuning.BALLS_PER_RADIUS + (bounder(100, 90, 2),)},
        {"hazards": (ball(100, radius=13),)},
        {"hazards": (ball(100),) * (tuning.BALLS_PER_RADIUS + 1)},
        {"hazards": (triangle(100, 100),) * (fields.MAX_HAZARDS + 1)},
        {"players": (player(ghost=Ghost(0, px(90))),)},
        {"terrain": BUSY.terrain.with_platform(3, y=px(300))},
        {"terrain": BUSY.terrain.with_platform(0, vx=px(1))},
        {"terrain": BUSY.terrain.with_platform(3, tilt=100)},
        {"terrain": replace(BUSY.terrain, crates=BUSY.crates * fields.MAX_CRATES)},
        {"level": replace(BUSY.level, platforms=(Platform(px(90), px(20), px(72)),))},
    ],
    ids=[
        "shared seat",
        "far away",
        "up and down",
        "no attacks",
        "odd name",
        "too many discs",
        "odd ball",
        "too many balls",
        "too many hazards",
        "living ghost",
        "lift off its path",
        "drifting ledge",
        "tilted lift",
        "too many crates",
        "inside out",
    ],
)
def test_a_snapshot_that_the_rules_could_not_hold_is_refused(change):
    with pytest.raises(ValueError, match=r"seat|Expected|pool|width|fallen|cannot get"):
        GAME.load(decoded(replace(BUSY, **change)))


def test_a_full_pool_of_balls_in_one_spot_is_playable():
    pile = tuple(ball(320, 72, radius=r) for r in (8, 12, 16)) * tuning.BALLS_PER_RADIUS
    assert_playable(GAME.load(decoded(replace(BUSY, hazards=pile))))


def test_a_pile_of_crates_on_a_player_under_the_ceiling_is_playable():
    terrain = replace(BUSY.terrain, crates=(Crate(px(320), px(330)),) * fields.MAX_CRATES)
    state = replace(BUSY, terrain=terrain, players=(player(y=330, footing=25),))
    assert_playable(GAME.load(decoded(state)))


def test_the_most_crowded_level_always_loads():
    states = list(watch(replace(start(level=tuning.LAST_LEVEL), phase=Phase.PLAY), 900))
    assert all(GAME.load(decoded(state)) == state for state in states)
    assert max(len(state.hazards) for state in states) > 25
