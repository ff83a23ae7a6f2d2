from itertools import pairwise

import pytest
from msgspec.structs import replace

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.buttons import DOWN, JUMP, LEFT, RIGHT
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.level import Floor, Kind, Platform
from level5.platformer.rules.player import Launcher
from level5.platformer.rules.terrain import FIRST_CRATE, FLOOR
from level5.platformer.rules.tuning import FLOOR_Y, px
from tests.level5.platformer import mishaps
from tests.level5.platformer.stage import (
    LEDGE,
    Stage,
    ball,
    loot,
    part,
    player,
    rider,
    shard,
    shot,
    spike,
    triangle,
)

TRAVELLERS = (Kind.LIFT, Kind.SHUTTLE, Kind.SWING)
SEESAW = part(Kind.SEESAW, left=px(256), right=px(384))
SPRING = Platform(px(308), px(332), FLOOR_Y + tuning.SPRING_HEIGHT, Kind.SPRING)


def falling(x, y, **fields):
    return player(x, y, grounded=False, **fields)


def extent(values):
    values = list(values)
    return max(values) - min(values)


@pytest.mark.parametrize(
    ("kind", "across", "up"), [(Kind.LIFT, 0, 40), (Kind.SHUTTLE, 96, 0), (Kind.SWING, 96, 10)]
)
def test_a_moving_platform_carries_a_player_all_along_its_path(kind, across, up):
    states = list(Stage(rider(), platforms=[part(kind)]).follow(tuning.LIFT_PERIOD_TICKS))
    path = [state.players[0] for state in states]
    assert extent(me.x for me in path) == pytest.approx(px(across), abs=px(1))
    assert extent(me.y for me in path) == pytest.approx(px(up), abs=px(1))
    for me, state in zip(path, states, strict=True):
        assert (me.grounded, me.x, me.y) == (True, state.platforms[0].middle, state.platforms[0].y)


@pytest.mark.parametrize("kind", TRAVELLERS)
def test_a_run_on_a_moving_platform_is_as_fast_as_on_the_floor(kind):
    riding, plain = Stage(rider(290), platforms=[part(kind)]), Stage(player(290))
    assert [me.vx for me in riding.run(15, RIGHT)] == [me.vx for me in plain.run(15, RIGHT)]


def test_a_lift_carries_a_ball_up():
    lift = part(Kind.LIFT, phase_ticks=tuning.LIFT_PERIOD_TICKS // 2)
    stage = Stage(player(50), platforms=[lift], hazards=(ball(320, 44, vx=0),))
    for state in stage.follow(tuning.LIFT_PERIOD_TICKS // 2):
        assert 0 <= state.hazards[0].y - px(12) - state.platforms[0].y < px(2)
    assert stage.state.hazards[0].y >= px(84)


def test_a_swing_carries_a_ball_along():
    def drift(kind):
        stage = Stage(player(50), platforms=[part(kind)], hazards=(ball(320, 84, vx=0),))
        stage.run(30)
        return stage.state.hazards[0].x - px(320), stage.state.hazards[0].y - px(84)

    assert drift(Kind.FIXED) == (0, 0)
    assert min(drift(Kind.SWING)) > px(4)


@pytest.mark.parametrize("kind", TRAVELLERS)
def test_a_moving_platform_carries_crates_and_powerups(kind):
    sword = replace(loot(Powerup.SWORD, 290), y=px(80), footing=0)
    stage = Stage(player(50), platforms=[part(kind)], crates=[(330, 72)], items=(sword,))
    for state in stage.follow(tuning.LIFT_PERIOD_TICKS):
        [surface], [crate], [item] = state.platforms, state.crates, state.items
        assert (item.x - surface.left, item.y - surface.y) == (px(10), px(8))
        assert 0 <= crate.y - surface.y < px(1)
        assert abs(crate.x - surface.middle - px(10)) < px(16)


@pytest.mark.parametrize(("x", "way"), [(270, 1), (370, -1)])
def test_a_seesaw_tips_under_a_player_and_levels_once_empty(x, way):
    stage = Stage(rider(x), platforms=[SEESAW])
    assert all(me.grounded for me in stage.run(90))
    assert stage.state.platforms[0].tilt * way > 0
    assert px(5) < SEESAW.y - stage.me.y <= px(14)
    stage.run(1, DOWN)
    stage.run(240)
    assert stage.state.platforms[0].tilt == 0


def test_two_players_balance_a_seesaw():
    stage = Stage(rider(280), rider(360, seat=1), platforms=[SEESAW])
    stage.run(60)
    assert all(abs(p.y - SEESAW.y) < px(3) for p in stage.state.players)


@pytest.mark.parametrize("weight", [{"crates": [(270, 72)]}, {"hazards": (ball(280, 84, vx=0),)}])
def test_a_seesaw_tips_under_a_crate_or_a_ball(weight):
    stage = Stage(player(50), platforms=[SEESAW], **weight)
    stage.run(25)
    assert stage.state.platforms[0].height(SEESAW.left) < SEESAW.y - px(4)


@pytest.mark.parametrize("half", [32, 48, 64, 80])
@pytest.mark.parametrize("short_of_the_end", [0, 8])
def test_a_landing_on_a_seesaw_flings_whoever_is_on_the_other_end(half, short_of_the_end):
    seesaw = part(Kind.SEESAW, left=px(320 - half), right=px(320 + half))
    team = rider(332 - half), falling(320 + half - short_of_the_end, 260, seat=1)
    stage = Stage(*team, platforms=[seesaw])
    assert max(me.y for me in stage.run(70)) > SEESAW.y + px(63)
    assert (stage.me.launcher, stage.heard(cues.LAUNCH)[0].entity) == (Launcher.SEESAW, 0)


@pytest.mark.parametrize("buttons", [LEFT, RIGHT, JUMP])
def test_nobody_flings_themselves(buttons):
    stage = Stage(rider(300), platforms=[SEESAW])
    for _ in range(6):
        stage.run(8, buttons)
        stage.run(12)
    assert stage.me.launches == 0


def test_a_platform_crumbles_a_second_after_it_is_stood_on_and_then_returns():
    stage = Stage(falling(320, 200), platforms=[part(Kind.CRUMBLING)])
    stage.until(lambda: stage.me.grounded)
    assert stage.until(lambda: not stage.me.grounded) == tuning.CRUMBLE_TICKS
    assert stage.until(lambda: stage.state.platforms[0].solid) == tuning.CRUMBLED_TICKS
    assert stage.me.y == FLOOR_Y
    told = (cues.CRACK, cues.CRUMBLE, cues.RESTORE)
    assert tuple(cue.kind for cue in stage.cues if cue.kind in told) == told
    assert stage.run(40, JUMP)[-1].y == LEDGE.y


def test_a_crumbling_platform_that_nobody_stands_on_stays():
    stage = Stage(platforms=[part(Kind.CRUMBLING)])
    assert all(state.platforms[0].solid for state in stage.follow(2 * tuning.CRUMBLE_TICKS))


def test_nothing_crumbles_over_a_red_floor():
    stage = Stage(rider(), platforms=[part(Kind.CRUMBLING)], floor_warnings=[30])
    stage.until(lambda: stage.state.floor is Floor.COOLING)
    assert (stage.me.y, stage.me.hits) == (LEDGE.y, 0)


def test_a_spring_throws_a_player_higher_than_two_platforms():
    stage = Stage(falling(320, 40), platforms=[SPRING])
    assert max(me.y for me in stage.run(40)) > FLOOR_Y + 2 * max(tuning.TIER_HEIGHTS)
    assert (stage.me.launcher, len(stage.heard(cues.LAUNCH))) == (Launcher.SPRING, 1)


def test_a_run_along_the_floor_passes_a_spring():
    assert {me.y for me in Stage(player(280), platforms=[SPRING]).run(30, RIGHT)} == {FLOOR_Y}


def test_a_ball_bounces_higher_off_a_spring():
    def rebound(kind):
        stage = Stage(
            player(50), platforms=[replace(SPRING, kind=kind)], hazards=(ball(320, 140, vx=0),)
        )
        return max(state.hazards[0].vy for state in stage.follow(40))

    assert rebound(Kind.SPRING) > 2 * rebound(Kind.FIXED) > 0


@pytest.mark.parametrize("kind", [Kind.FIXED, Kind.SEESAW, Kind.CRUMBLING, *TRAVELLERS])
@pytest.mark.parametrize("sideways", [0, LEFT, RIGHT])
def test_down_drops_through_every_kind_of_platform_wherever_it_is_on_its_way(kind, sideways):
    travel = max(tuning.LIFT_TRAVELS) if kind is Kind.LIFT else part(kind).travel
    stage = Stage(rider(305, 130), platforms=[part(kind, y=px(130), travel=travel)])
    for _ in range(8 if travel else 1):
        stage.run(30)
        riding = stage.state
        stage.run(4, sideways)
        stage.run(1, sideways | DOWN)
        stage.until(lambda: stage.me.grounded, sideways)
        assert (stage.me.footing, stage.me.drops) == (FLOOR, 1)
        stage.state = riding


def test_down_drops_through_a_spring():
    stage = Stage(falling(320, 60), platforms=[SPRING])
    assert (stage.run(30, DOWN)[-1].y, stage.me.launches) == (FLOOR_Y, 0)


def test_a_crate_is_pushed_along_slower_than_a_run():
    stage = Stage(player(290), crates=[(320, 24)])
    path = stage.run(60, RIGHT)
    assert px(60) < stage.state.crates[0].x - px(320) < px(160)
    assert {me.y for me in path} == {FLOOR_Y}
    assert stage.state.crates[0].x - stage.me.x >= px(20)


def test_a_crate_can_be_stood_on_and_carries_whoever_does():
    stage = Stage(falling(320, 80), player(290, seat=1), crates=[(320, 24)])
    stage.run(30)
    assert (stage.me.y, stage.me.footing) == (px(48), FIRST_CRATE)
    stage.run(40, [DOWN, RIGHT])
    assert stage.me.y == pytest.approx(px(48), abs=px(1))
    assert stage.me.x == pytest.approx(stage.state.crates[0].x, abs=px(8))
    assert stage.me.x > px(335)


def test_a_crate_is_a_way_off_the_red_floor():
    stage = Stage(falling(320, 60), crates=[(320, 24)], floor_warnings=[1])
    stage.until(lambda: stage.state.floor is Floor.COOLING)
    assert stage.me.hits == 0


@pytest.mark.parametrize(
    "threat",
    [
        {"hazards": (triangle(400, 36, vx=-3),)},
        {"hazards": (ball(400, 32, vx=-2, radius=8),)},
        {"hazards": (spike(400, -3),)},
        {"shots": (shot(400, 34, vx=-3),)},
    ],
    ids=["triangle", "ball", "spike", "shot"],
)
def test_a_crate_shelters_whoever_is_behind_it(threat):
    assert Stage(**threat).run(50)[-1].hits == 1
    assert Stage(crates=[(345, 24)], **threat).run(50)[-1].hits == 0


@pytest.mark.parametrize(("solid", "hits"), [(True, 0), (False, 1)])
def test_a_platform_is_a_roof_only_while_it_is_there(solid, hits):
    stage = Stage(platforms=[LEDGE], hazards=(replace(shard(320, 100), end_y=LEDGE.y),))
    terrain = stage.state.terrain.with_platform(0, solid=solid, gone_ticks=100 * (not solid))
    stage.state = replace(stage.state, terrain=terrain)
    assert stage.run(40)[-1].hits == hits


@pytest.mark.parametrize("x", [320, 310, 301, 300.1, 300, 299.98])
def test_a_crate_on_a_platform_does_not_bar_the_way_up(x):
    stage = Stage(player(x), platforms=[LEDGE], crates=[(320, 72)])
    for _ in range(2):
        stage.run(40, JUMP)
        stage.run()
    assert stage.me.y >= LEDGE.y


def test_whoever_stands_on_the_edge_of_a_crate_goes_up_with_it_when_it_meets_a_head():
    stage = Stage(falling(339, 74), player(seat=1), crates=[(320, 50)])
    assert not [mishap for state in stage.follow(20) for mishap in mishaps.of_state(state)]


def test_a_powerup_is_never_hidden_in_a_crate():
    stage = Stage(player(290), crates=[(320, 24)], items=(loot(Powerup.SWORD, 350),))
    stage.run(40, RIGHT)
    assert stage.state.items[0].y == stage.state.crates[0].top + tuning.LOOT_RADIUS


@pytest.mark.parametrize(
    ("team", "crates", "buttons"),
    [
        ([player(320)], [(322, 200)], 0),
        ([player(8)], [(12, 200)], JUMP),
        ([player(632), player(560, seat=1)], [(590, 24)], [0, RIGHT]),
        (
            [player(320), player(260, seat=1), player(380, seat=2)],
            [(290, 24), (350, 24)],
            [0, RIGHT, LEFT],
        ),
        ([player(320)], [(320, 24), (320, 48)], 0),
    ],
    ids=["from above", "in a corner", "against a wall", "between two", "begun inside"],
)
def test_a_crate_neither_crushes_nor_traps_a_player(team, crates, buttons):
    stage = Stage(*team, crates=crates)
    for before, after in pairwise(stage.follow(90, buttons)):
        assert not list(mishaps.of_step(before, after))
    x = stage.me.x
    for _ in range(2):
        stage.run(30, [JUMP | (LEFT if x > px(300) else RIGHT)])
        stage.run()
    assert (abs(stage.me.x - x) > px(48), stage.me.hits) == (True, 0)
