from itertools import groupby, pairwise

import pytest
from msgspec.structs import replace

from level5.party.dice import Dice
from level5.platformer.rules import cues, generator, tuning
from level5.platformer.rules.buttons import JUMP, RIGHT
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.hazards import (
    Ball,
    Beam,
    Bounder,
    Chaser,
    Shard,
    Spike,
    Triangle,
    Zigzag,
)
from level5.platformer.rules.level import Platform
from level5.platformer.rules.roll import Obstacle, Roll, roll
from level5.platformer.rules.state import Phase
from level5.platformer.rules.thing import Site
from level5.platformer.rules.tuning import FLOOR_Y, px
from tests.level5.platformer.stage import (
    LEDGE,
    PLACED_ID,
    Stage,
    armed,
    beam,
    bounder,
    chaser,
    player,
    spike,
    start,
    watch,
    zigzag,
)

KINDS = dict(zip(Obstacle, (Spike, Beam, Bounder, Zigzag, Chaser, Shard), strict=True))
PERCH = Platform(px(0), px(40), px(280))


def track(hazard, ticks):
    """The hazard after each tick of its life, with the player out of its way."""
    stage = Stage(player(20, 280), platforms=[PERCH], hazards=(hazard,))
    return [h for _ in range(ticks) if stage.run() for h in stage.state.hazards]


def rolled(roll, ticks):
    """Every hazard of the first ticks of a level that has this roll, as it was announced."""
    state = start(level=4)
    state = replace(state, level=replace(state.level, roll=roll, formations=()), phase=Phase.PLAY)
    first_seen = {}
    for seen in watch(state, ticks):
        first_seen = {hazard.id: hazard for hazard in seen.hazards} | first_seen
    return list(first_seen.values())


def test_each_cycle_rolls_its_own_speed_and_obstacles():
    for cycle in (2, 3, 4):
        rolls = [roll(seed, cycle) for seed in range(60)]
        assert len({r.speed_percent for r in rolls}) == 5
        assert {len(r.obstacles) for r in rolls} == {cycle}
        assert {obstacle for r in rolls for obstacle in r.obstacles} == set(Obstacle)


def test_no_two_cycles_in_a_row_have_the_same_obstacles():
    for seed in range(20):
        assert all(a != b for a, b in pairwise(roll(seed, c).obstacles for c in range(1, 12)))


def test_a_roll_holds_for_its_whole_cycle_but_the_first_cycle_has_none():
    rolls = [generator.generate(7, number).roll for number in range(1, 11)]
    assert rolls == [Roll()] * 5 + [roll(7, 2)] * 5


@pytest.mark.parametrize(("level", "card"), [(1, False), (2, False), (5, True), (6, False)])
def test_a_card_announces_each_new_roll(level, card):
    stage = Stage()
    stage.state = replace(start(level=level), phase=Phase.CLEARED, phase_ticks=999)
    stage.until(lambda: stage.state.phase is Phase.PLAY)
    expected = [cues.CARD] * card + [cues.LEVEL, cues.GO]
    assert [cue.kind for cue in stage.cues] == expected


@pytest.mark.parametrize("obstacle", Obstacle)
def test_a_level_has_the_obstacles_that_were_rolled_and_no_others(obstacle):
    hazards = rolled(Roll(100, (obstacle,)), 600)
    assert {type(hazard) for hazard in hazards} == {Triangle, Ball, KINDS[obstacle]}
    assert all(hazard.warning_ticks >= tuning.seconds(1) for hazard in hazards)


def test_speed_changes_the_rates_of_hazards_but_not_the_timer_or_the_players():
    slow, fast = (rolled(Roll(percent), 900) for percent in (100, 150))
    assert len(fast) > 1.3 * len(slow)
    assert min(abs(h.vx) + abs(h.vy) for h in fast) > 1.3 * min(abs(h.vx) + abs(h.vy) for h in slow)
    plain, hasty = Stage(), Stage()
    hasty.state = replace(hasty.state, level=replace(hasty.state.level, roll=Roll(150)))
    assert plain.run(40, RIGHT | JUMP) == hasty.run(40, RIGHT | JUMP)
    assert plain.state.ticks_left == hasty.state.ticks_left


def test_a_spike_scuttles_along_the_ground_in_dashes_and_leaves():
    path = track(spike(-10, vx=3), 500)
    assert {h.y - h.radius for h in path} == {FLOOR_Y}
    assert {b.x - a.x for a, b in pairwise(path)} == {0, px(3)}
    assert path[-1].x > tuning.STAGE_WIDTH
    assert len(path) < 500


def test_a_tossed_spike_comes_down_and_runs_away():
    stage = Stage(armed(Powerup.SWORD), hazards=(spike(355, vx=-2),))
    stage.tap(100)
    [after] = stage.state.hazards
    assert (after.y - after.radius, after.x > px(400), stage.me.hits) == (FLOOR_Y, True, 0)


@pytest.mark.parametrize("place", [(320, 300, True), (20, 34, False)], ids=["upright", "level"])
def test_a_beam_hurts_only_at_full_opacity(place):
    stage, opacities = Stage(hazards=(beam(*place),)), []
    while not stage.me.hits:
        opacities.append(stage.state.hazards[0].opacity_percent)
        stage.run()
    assert (opacities[0], opacities[-1], opacities) == (0, 98, sorted(opacities))
    assert stage.state.hazards[0].opacity_percent == 100


def test_one_jump_outlasts_a_level_beam():
    stage = Stage(hazards=(beam(20, 34, vertical=False, warning_ticks=6),))
    assert stage.run(60, JUMP)[-1].hits == 0
    assert stage.state.hazards == ()


def test_a_bounding_ball_keeps_bouncing_high_enough_to_run_under():
    path = track(bounder(100, 60, vx=1.5), 300)
    peaks = [b.y for a, b in pairwise(path) if a.vy > 0 >= b.vy]
    assert len(peaks) >= 5
    assert all(peak > FLOOR_Y + px(80) for peak in peaks)


def test_a_zigzag_ricochets_off_the_floor_the_ceiling_and_a_wall():
    path = track(zigzag(300, 200, vx=2, vy=-4), 200)
    turns = [way for way, _ in groupby((h.vx > 0, h.vy > 0) for h in path)]
    assert turns == [(True, False), (True, True), (True, False), (False, False), (False, True)]


def test_a_chaser_homes_in_on_the_nearest_player():
    stage = Stage(player(500), player(60, seat=1), hazards=(chaser(400, 300, vx=-2),))
    stage.until(lambda: stage.heard(cues.HIT), limit_ticks=tuning.CHASER_LIFE_TICKS)
    assert [p.hits for p in stage.state.players] == [1, 0]


def test_a_chaser_can_be_outrun_and_burns_out():
    stage = Stage(player(100), hazards=(chaser(70, 34, vx=tuning.CHASER_TOP_SPEED / 256),))
    assert stage.run(150, RIGHT)[-1].hits == 0
    assert len(track(chaser(400, 300, vx=0.1), 600)) < tuning.CHASER_LIFE_TICKS


def test_shards_rain_across_the_whole_stage_in_showers():
    shards = [h for h in rolled(Roll(100, (Obstacle.SHARDS,)), 470) if isinstance(h, Shard)]
    assert {h.x * 4 // tuning.STAGE_WIDTH for h in shards} == {0, 1, 2, 3}
    assert 8 < len(shards) < 20


def test_a_platform_is_a_roof_against_shards():
    stage = Stage(platforms=[LEDGE])
    site = Site(stage.state.level, (), (), tuning.SHOWER_TICKS // 2)
    drop = Shard.spawn(PLACED_ID, Dice(0), site)
    stage.state = replace(stage.state, hazards=(drop,), players=(player(drop.x / 256),))
    assert stage.run(200)[-1].hits == 0
    assert stage.state.hazards == ()
