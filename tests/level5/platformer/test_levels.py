"""Generated levels are fair. The proofs are runs of the real movement, not formulas."""

from itertools import pairwise

import pytest

from level5.party.dice import Dice
from level5.platformer.cpu import goals
from level5.platformer.rules import layout, motion, tuning
from level5.platformer.rules.items import Health
from level5.platformer.rules.level import GROUND, RED_SPELL_TICKS, Floor
from level5.platformer.rules.movement import LEFTMOST_X, RIGHTMOST_X
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Phase, State
from level5.platformer.rules.thing import Site
from level5.platformer.rules.tuning import px
from tests.level5.platformer.stage import start, watch

REACTION_TICKS = tuning.seconds(1)


@pytest.fixture(scope="module")
def levels():
    return [layout.generate(seed, number) for seed in range(100) for number in range(1, 11)]


def walk(state, players, spots):
    """Move up to five players a tick, each straight for its goal."""
    buttons = [0] * 5
    for player in players:
        buttons[player.seat] = goals.pursue(
            player, goals.next_goal(state, player, spots[player.seat])
        )
    return motion.move(state.platforms, players, buttons, ())[0]


def test_the_timer_runs_for_25_to_40_seconds(levels):
    assert {level.duration_ticks / 60 for level in levels} == set(range(25, 41))


def test_no_two_levels_in_a_row_share_a_layout(levels):
    def cells(level):
        return {
            (x, p.y // px(48))
            for p in level.standing(Floor.SAFE)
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
        assert any(p.refuge for p in level.platforms) == bool(level.floor_warnings)


def test_a_platform_can_be_reached_in_time_from_the_worst_spots_on_the_floor(levels):
    spots = [goals.Goal(px(320), GROUND)] * 5
    for level in (level for level in levels if level.floor_warnings):
        row = sorted((p for p in level.platforms if GROUND.leads_to(p)), key=lambda p: p.left)
        gaps = sorted(pairwise(row), key=lambda pair: -pair[0].gap_to(pair[1]))[:3]
        worst = [LEFTMOST_X, RIGHTMOST_X, *((a.right + b.left) // 2 for a, b in gaps)]
        players = [Player(seat, x) for seat, x in enumerate(worst)]
        state = State(0, level, (), Phase.PLAY, play_ticks=level.floor_warnings[0])
        for _ in range(tuning.FLOOR_WARNING_TICKS - REACTION_TICKS):
            players = [p for p in walk(state, players, spots) if not p.grounded or p.y == GROUND.y]
        assert not players, level


def test_every_platform_can_be_climbed(levels):
    for level in levels[::7]:
        state, platforms = State(0, level, ()), level.standing(Floor.SAFE)
        for first in range(0, len(platforms), 5):
            spots = [goals.Goal((p.left + p.right) // 2, p) for p in platforms[first : first + 5]]
            players = [Player(seat, px(320)) for seat in range(len(spots))]
            for _ in range(tuning.seconds(8)):
                players = [
                    p
                    for p in walk(state, players, spots)
                    if not (p.grounded and p.y == (at := spots[p.seat].surface).y and at.spans(p.x))
                ]
            assert not players, level


def test_every_pickup_can_be_reached_before_it_goes(levels):
    spots = [goals.Goal(px(320), GROUND)]
    for level in levels[1::7]:
        player = Player(0, px(320), hit_points=1)
        cross = Health.spawn(0, Dice(level.seed), Site(level, (player,), ()))
        while cross and not cross.taken_by(player):
            [player] = walk(State(0, level, (), items=(cross,)), [player], spots)
            cross = cross.moved()
        assert cross, level


def test_each_level_is_harder_than_the_last():
    for easier, harder in pairwise(tuning.pace(number) for number in range(1, 31)):
        assert harder.triangle_speed > easier.triangle_speed or harder.triangle_speed == px(6)
        assert harder.triangle_gap_ticks <= easier.triangle_gap_ticks
        assert harder.ball_gap_ticks < easier.ball_gap_ticks


def test_level_1_is_gentle_and_later_levels_are_crowded():
    def most_hazards(level):
        return max(len(state.hazards) for state in watch(start(level=level), 1200))

    assert most_hazards(1) <= 7
    assert most_hazards(10) >= 20
