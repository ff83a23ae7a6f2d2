from itertools import pairwise

import pytest
from msgspec.structs import replace

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.buttons import LEFT
from level5.platformer.rules.hazards import Ball, Triangle
from level5.platformer.rules.items import Health
from level5.platformer.rules.level import Floor, Kind, Platform
from level5.platformer.rules.tuning import FLOOR_Y, px
from tests.level5.platformer.stage import (
    LEDGE,
    PLACED_ID,
    Stage,
    ball,
    health,
    player,
    start,
    triangle,
    watch,
)

REFUGE = Platform(LEDGE.left, LEDGE.right, LEDGE.y, Kind.REFUGE)
PERCH = Platform(px(280), px(360), px(280))


def track(*hazards, ticks, platforms=()):
    """The hazards after each tick, with the player out of their way."""
    stage = Stage(player(y=280), platforms=[PERCH, *platforms], hazards=hazards)
    return [stage.state.hazards for _ in range(ticks) if stage.run()]


@pytest.fixture(scope="module")
def busy_level():
    return list(watch(start(range(5), seed=3, level=8), 1800))


def test_triangles_patrol_vertically_or_horizontally(busy_level):
    triangles = [h for state in busy_level for h in state.hazards if isinstance(h, Triangle)]
    assert {(t.vx != 0, t.vy != 0) for t in triangles} == {(True, False), (False, True)}


def test_a_triangle_turns_round_at_the_edges_of_the_stage():
    across = [h.x for (h,) in track(triangle(100, 100, vx=4), ticks=320)]
    assert (min(across), max(across)) == (px(10), px(630))
    down = [h.y for (h,) in track(triangle(100, 100, vy=4), ticks=160)]
    assert (min(down), max(down)) == (px(34), px(326))


def test_a_ball_rolls_across_the_stage_and_leaves():
    path = [hazards[0] for hazards in track(ball(-20), ticks=400) if hazards]
    assert all(a.x < b.x for a, b in pairwise(path))
    assert path[-1].x - path[-1].radius > tuning.STAGE_WIDTH
    assert len(path) < 400
    assert {b.y for b in path} == {FLOOR_Y + px(12)}


def test_friction_makes_a_ball_turn_as_fast_as_it_rolls():
    (before,), (after,) = track(ball(0), ticks=100)[-2:]
    clockwise_turns = (before.angle - after.angle) % tuning.TURN / tuning.TURN
    assert clockwise_turns * 6.2832 * after.radius == pytest.approx(after.x - before.x, rel=0.02)


def test_balls_bounce_off_each_other():
    left, right = track(ball(200), ball(400, vx=-2, id=PLACED_ID + 1), ticks=120)[-1]
    assert left.x < right.x
    assert left.vx < 0 < right.vx
    assert left.bounces == right.bounces == 1


def test_a_falling_ball_bounces_on_a_platform_without_sinking_and_rolls_off():
    shelf = Platform(px(0), px(300), px(100))
    path = [h for (h,) in track(ball(20, y=250), ticks=250, platforms=[shelf])]
    assert min(h.y for h in path if h.x < shelf.right) == shelf.y + px(12)
    assert any(h.vy > px(2) for h in path)
    assert path[-1].y == FLOOR_Y + px(12)


@pytest.mark.parametrize("hazard", [triangle(200, 34, vx=2), ball(200)], ids=["triangle", "ball"])
def test_a_hazard_costs_one_hit_point(hazard):
    assert Stage(hazards=(hazard,)).run(100)[-1].hit_points == 2


def test_a_hit_gives_about_a_second_of_safety():
    stage = Stage(hazards=(triangle(320, 34),))
    stage.until(lambda: stage.me.hit_points == 2)
    assert stage.until(lambda: stage.me.hit_points == 1) == 60


def test_hit_points_show_for_a_moment_after_a_hit():
    stage = Stage(hazards=(triangle(300, 34, vx=3),))
    assert not stage.me.shows_hit_points
    stage.until(lambda: stage.me.hits)
    assert 60 <= stage.until(lambda: not stage.me.shows_hit_points) <= 180


def test_every_hazard_waits_out_a_warning_clear_of_the_players(busy_level):
    announced = {}
    for tick, state in enumerate(busy_level):
        for hazard in state.hazards:
            first_tick, first = announced.setdefault(hazard.id, (tick, hazard))
            if tick - first_tick < tuning.seconds(1):
                assert not hazard.dangerous
                assert (hazard.x, hazard.y) == (first.x, first.y)
                assert not any(p.within(hazard.x, hazard.y, hazard.radius) for p in state.players)
    assert {type(hazard) for _, hazard in announced.values()} > {Triangle, Ball}


def test_no_triangle_is_announced_next_to_a_player_at_the_wall():
    state = replace(start(level=19), players=(player(8), player(632, seat=1)))
    state = replace(state, level=replace(state.level, formations=()))
    warnings = {
        (h.x, h.y)
        for seen in watch(state, 2000)
        for h in seen.hazards
        if isinstance(h, Triangle) and not h.dangerous
    }
    assert len(warnings) > 10
    assert not any(p.within(x, y, px(60)) for p in state.players for x, y in warnings)


def test_a_hazard_does_not_wake_on_a_player_who_stands_in_its_warning():
    stage = Stage(hazards=(triangle(320, 34, vx=2, warning_ticks=10),))
    stage.run(100)
    assert not stage.state.hazards[0].dangerous
    stage.run(20, LEFT)
    assert stage.state.hazards[0].dangerous
    assert stage.me.hits == 0
    assert len(stage.heard(cues.WAKE)) == 1


def test_no_perch_is_safe_for_a_whole_level():
    for seed in range(4):
        state = start(seed=seed, level=2)
        top = max(state.platforms, key=lambda p: p.y)
        perched = (player((top.left + top.right) / 512, top.y / 256),)
        states = watch(replace(state, players=perched), state.level.duration_ticks)
        assert any(h.touches(s.players[0]) for s in states for h in s.hazards)


def test_the_floor_turns_red_only_after_a_warning():
    stage = Stage(floor_warnings=[10])
    stage.until(lambda: stage.state.floor is Floor.WARNING)
    assert stage.until(lambda: stage.me.hits) >= tuning.seconds(2)
    assert (stage.state.floor, stage.state.floor_ticks) == (Floor.RED, 0)
    kinds = [cue.kind for cue in stage.cues if cue.kind.startswith("floor")]
    assert kinds == [cues.FLOOR_WARNING, cues.FLOOR_RED]


def test_the_red_floor_spares_a_player_on_a_platform():
    stage = Stage(player(y=72), player(100, seat=1), platforms=[LEDGE], floor_warnings=[1])
    stage.until(lambda: stage.state.floor is Floor.COOLING)
    assert [p.hit_points for p in stage.state.players] == [3, 0]


def test_yellow_platforms_appear_with_the_warning_and_go_once_the_floor_is_safe():
    stage = Stage(player(y=300, grounded=False), platforms=[REFUGE], floor_warnings=[10])
    assert [s.solid for s in stage.state.platforms] == [False]
    stage.until(lambda: stage.state.floor is Floor.WARNING)
    stage.run()
    assert [s.solid for s in stage.state.platforms] == [True]
    stage.until(lambda: stage.state.floor is Floor.SAFE)
    assert stage.me.y == REFUGE.y
    assert stage.run(30)[-1].y == FLOOR_Y
    assert stage.me.hits == 0


@pytest.mark.parametrize(("level", "any_health"), [(1, False), (2, True), (6, True)])
def test_health_floats_about_from_level_2(level, any_health):
    items = [item for state in watch(start(level=level), 1500) for item in state.items]
    places = {(item.x, item.y) for item in items if isinstance(item, Health)}
    assert len(places) > 100 if any_health else not places


def test_health_restores_one_point_to_a_hurt_player():
    stage = Stage(player(hit_points=1), items=(health(320, 40),))
    assert stage.run(5)[-1].hit_points == 2
    assert (stage.state.items, stage.me.stats.health_taken) == ((), 1)
    assert len(stage.heard(cues.HEAL)) == 1


def test_an_unhurt_player_leaves_health_for_the_others():
    stage = Stage(items=(health(320, 40),))
    assert stage.run(5)[-1].hit_points == 3
    assert stage.state.items


def test_one_cross_heals_one_player_and_never_the_dead():
    team = [player(seat=seat, hit_points=points) for seat, points in enumerate((0, 1, 1))]
    stage = Stage(*team, items=(health(320, 40),))
    stage.run(5)
    assert [p.hit_points for p in stage.state.players] == [0, 2, 1]
