"""What players do to and for each other, and what a knock does."""

import pytest
from msgspec.structs import replace

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.buttons import DOWN, DROP, JUMP, LEFT, RIGHT, USE
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.player import Launcher
from level5.platformer.rules.state import Phase
from level5.platformer.rules.tuning import FLOOR_Y, px
from tests.level5.platformer.stage import (
    PLACED_ID,
    Arena,
    Stage,
    armed,
    ball,
    player,
    shot,
    triangle,
)

SWORD, SHIELD = Powerup.SWORD, Powerup.SHIELD


def onto(friend, mine=0):
    """Drops onto a friend who holds Use. Returns the stage, and the top of the bounce."""
    stage = Stage(player(y=70, grounded=False), friend)
    return stage, max(me.y for me in stage.run(50, [mine, USE])[14:])


def test_a_player_bounces_off_a_friends_head_and_does_them_no_harm():
    stage, top = onto(player(325, seat=1))
    assert top > px(44 + 16)
    assert stage.me.launcher is Launcher.HEAD
    friend = stage.state.player(1)
    assert (friend.x, friend.y, friend.hits) == (px(325), FLOOR_Y, 0)


def test_holding_jump_makes_a_bounce_a_full_jump():
    assert onto(player(seat=1), JUMP)[1] > px(44 + 56)


def test_a_raised_shield_springs_a_friend_higher_than_any_bounce():
    stage, top = onto(armed(SHIELD, seat=1))
    assert top > onto(player(seat=1), JUMP)[1] + px(32)
    assert stage.me.launcher is Launcher.SHIELD


@pytest.mark.parametrize(
    ("friend", "buttons"),
    [(player(340, seat=1), 0), (player(seat=1), DOWN), (player(seat=1, hit_points=0), 0)],
    ids=["beside", "holding down", "fallen"],
)
def test_there_is_no_bounce_beside_a_friend_or_with_down_held_or_off_the_fallen(friend, buttons):
    stage, _ = onto(friend, buttons)
    assert (stage.me.launches, stage.me.y) == (0, FLOOR_Y)


def test_friends_run_through_each_other_and_through_a_raised_shield():
    crowd = Stage(player(280), player(seat=1), armed(SHIELD, x=360, seat=2))
    assert crowd.run(40, [RIGHT, LEFT, USE]) == Stage(player(280)).run(40, RIGHT)


def throw(*friends, phase=Phase.PLAY):
    stage = Stage(armed(SWORD, x=100), *friends)
    stage.state = replace(stage.state, phase=phase)
    stage.run(5, [RIGHT])
    stage.run(1, [RIGHT | DROP])
    stage.run(60)
    return stage


def test_drop_at_a_run_throws_the_powerup_and_at_rest_puts_it_down():
    thrown, put_down = throw(), Stage(armed(SWORD, x=100))
    put_down.run(30, DROP)
    assert thrown.state.items[0].x - thrown.me.x > px(150)
    assert put_down.state.items[0].x == put_down.me.x
    assert (len(thrown.heard(cues.THROW)), len(put_down.heard(cues.THROW))) == (1, 0)


@pytest.mark.parametrize("phase", [Phase.PLAY, Phase.READY])
def test_a_friend_with_empty_hands_catches_a_throw(phase):
    stage = throw(player(290, seat=1), phase=phase)
    assert [p.gear.powerup for p in stage.state.players] == [None, SWORD]
    assert ([cue.entity for cue in stage.heard(cues.CATCH)], stage.state.items) == ([1], ())


def test_a_friend_with_full_hands_keeps_what_they_hold():
    stage = throw(armed(SHIELD, x=290, seat=1))
    assert (stage.state.player(1).gear.powerup, len(stage.state.items)) == (SHIELD, 1)


@pytest.mark.parametrize(("friends", "factor"), [(0, 1), (1, 3), (2, 3)])
def test_a_reflected_shot_that_a_second_player_strikes_does_triple_damage(friends, factor):
    line = [armed(SHIELD, x=300 + 80 * seat, y=24, seat=seat) for seat in range(1, 1 + friends)]
    arena = Arena(armed(SHIELD, x=200), *line, shots=(shot(230, 34, vx=-3),))
    arena.hold_him()
    arena.until(lambda: not arena.state.shots, USE, limit_ticks=90)
    assert 100 - arena.boss.health == factor * tuning.SHOT_DAMAGE
    assert len(arena.heard(cues.RELAY)) == min(1, friends)


def test_nobody_relays_their_own_shot():
    arena = Arena(armed(SHIELD), shots=(shot(250, 34, vx=6, reflected_by=0),))
    arena.until(lambda: not arena.state.shots, USE, limit_ticks=90)
    assert 100 - arena.boss.health == tuning.SHOT_DAMAGE


def test_a_knocked_hazard_wears_its_knockers_mark_and_a_hit_on_a_friend_is_told():
    team = player(420), armed(SHIELD, seat=3)
    stage = Stage(*team, hazards=(triangle(370, 34, vx=-3),))
    stage.until(lambda: stage.me.hits, USE, limit_ticks=60)
    assert stage.state.hazards[0].knocked_by == 3
    [told] = stage.heard(cues.FRIENDLY_FIRE)
    assert (told.entity, told.data[2], stage.state.player(3).stats.friends_hit) == (0, 3, 1)


@pytest.mark.parametrize("mark", [None, 0])
def test_a_hit_by_an_unmarked_hazard_or_ones_own_blames_nobody(mark):
    stage = Stage(hazards=(replace(triangle(350, 34, vx=-3), knocked_by=mark),))
    assert (stage.run(20)[-1].hits, stage.heard(cues.FRIENDLY_FIRE)) == (1, [])


@pytest.mark.parametrize(("powerup", "left"), [(SWORD, 1), (SHIELD, 2)])
def test_a_swatted_ball_smashes_triangles_and_one_that_is_only_turned_does_not(powerup, left):
    hazards = ball(355, vx=-2), triangle(420, 48, id=PLACED_ID + 1)
    stage = Stage(armed(powerup), hazards=hazards)
    stage.run(60, USE)
    assert (len(stage.state.hazards), len(stage.heard(cues.SMASH))) == (left, 2 - left)


@pytest.mark.parametrize(("powerup", "damage"), [(SWORD, tuning.HEAVY_DAMAGE), (SHIELD, 0)])
def test_a_swatted_ball_hurts_the_boss_once(powerup, damage):
    arena = Arena(armed(powerup), hazards=(ball(355, vx=-2),))
    arena.hold_him()
    arena.run(110, USE)
    assert (100 - arena.boss.health, arena.me.stats.boss_damage) == (damage, damage)


@pytest.mark.parametrize("way", [-1, 1])
def test_a_hit_knocks_a_player_up_and_away_against_their_steering(way):
    stage = Stage(hazards=(triangle(320 - 10 * way, 34),))
    stage.run()
    path = stage.run(tuning.STAGGER_TICKS, LEFT if way > 0 else RIGHT)
    assert (path[-1].x - px(320)) * way > px(20)
    assert max(me.y for me in path) > FLOOR_Y + px(8)
    assert stage.run(12, LEFT if way > 0 else RIGHT)[-1].vx * way < 0


def test_a_hit_freezes_nothing_in_the_rules():
    stage = Stage(hazards=(triangle(330, 34, vx=-1),))
    assert [state.hazards[0].x for state in stage.follow(5)] == [px(329 - n) for n in range(5)]
    assert stage.me.hits == 1
