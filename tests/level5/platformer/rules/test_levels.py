from itertools import pairwise

import pytest
from msgspec.structs import replace

from benchmarks import fairness
from level5.platformer.rules import generator, tuning
from level5.platformer.rules.level import RED_SPELL_TICKS, Kind, Platform
from level5.platformer.rules.tuning import px
from tests.level5.platformer.stage import start, watch


@pytest.fixture(scope="module")
def levels():
    return [generator.generate(seed, number) for seed in range(100) for number in range(1, 11)]


def test_the_timer_runs_for_25_to_40_seconds(levels):
    assert {level.duration_ticks / 60 for level in levels} == set(range(25, 41))


def test_no_two_levels_in_a_row_share_a_layout(levels):
    def cells(level):
        return {
            (x, p.y // px(48))
            for p in level.lasting
            for x in range(p.left // px(16), p.right // px(16))
        }

    for a, b in pairwise(levels):
        if b.number > 1:
            assert len(cells(a) ^ cells(b)) > len(cells(a) | cells(b)) / 4


def test_platforms_stay_on_the_stage_and_apart(levels):
    for level in levels:
        for a in level.platforms:
            assert 0 <= a.left < a.right <= tuning.STAGE_WIDTH
            assert all(a.gap_to(b) >= px(16) for b in level.platforms if b != a and b.y == a.y)


def test_the_floor_sometimes_turns_red_but_never_in_level_1(levels):
    def turns_red(number):
        return {bool(level.floor_warnings) for level in levels if level.number == number}

    assert (turns_red(1), turns_red(2), turns_red(3)) == ({False}, {True}, {False, True})


def test_red_spells_neither_overlap_nor_outlast_the_level(levels):
    for level in levels:
        for start_ticks, next_ticks in pairwise([*level.floor_warnings, level.duration_ticks]):
            assert start_ticks + RED_SPELL_TICKS <= next_ticks


def test_every_red_floor_brings_new_platforms(levels):
    for level in levels:
        assert any(p.kind is Kind.REFUGE for p in level.platforms) == bool(level.floor_warnings)


@pytest.mark.parametrize("check", fairness.CHECKS)
def test_a_sample_of_levels_is_fair(check):
    assert [state.seed for state in fairness.sample(20) if not check(state)] == []


def test_the_way_up_does_not_change_in_mid_jump():
    assert fairness.every_platform_can_be_climbed(start(seed=561, level=2))


def test_a_powerup_is_fetched_from_a_crate_that_juts_out_over_nothing():
    assert fairness.every_pickup_can_be_reached_before_it_goes(start(seed=553, level=14))


def test_the_fairness_checks_notice_a_platform_out_of_reach():
    state = start(seed=1, level=2)
    state = replace(state, level=replace(state.level, platforms=(Platform(0, px(640), px(120)),)))
    assert not fairness.every_platform_can_be_climbed(state)
    assert not fairness.every_pickup_can_be_reached_before_it_goes(state)
    assert not fairness.a_red_floor_can_be_escaped_from_anywhere(state)


def test_each_level_is_harder_than_the_last_and_than_its_like_a_cycle_before():
    dodging = [number for number in range(1, 31) if number % 5]
    pairs = [(n, n + 1) for n in dodging if n + 1 in dodging] + [(n, n + 5) for n in range(1, 26)]
    for easier, harder in (map(tuning.pace, pair) for pair in pairs):
        assert harder.triangle_speed > easier.triangle_speed
        assert harder.triangle_gap_ticks <= easier.triangle_gap_ticks
        assert harder.ball_gap_ticks <= easier.ball_gap_ticks
        assert harder.formations >= easier.formations
        assert harder.formation_grade >= easier.formation_grade
        assert harder.formation_speed_percent >= easier.formation_speed_percent


def test_level_1_is_gentle_and_late_levels_are_no_more_cluttered_than_early_ones():
    assert max(len(state.hazards) for state in watch(start(), 1200)) <= 7
    early, late = tuning.pace(4), tuning.pace(99)
    assert late.triangle_gap_ticks == early.triangle_gap_ticks
    assert late.ball_gap_ticks == early.ball_gap_ticks
