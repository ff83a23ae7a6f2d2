import pytest

from level5.party.dice import Dice
from level5.platformer.rules import cues, tuning
from level5.platformer.rules.buttons import DOWN, JUMP, LEFT, RIGHT
from level5.platformer.rules.level import Platform
from level5.platformer.rules.tuning import FLOOR_Y, px
from tests.level5.platformer.stage import LEDGE, Stage, player, start, triangle


def on_ledge(**fields):
    return Stage(player(y=72, **fields), platforms=[LEDGE])


def jump_height(hold_ticks):
    stage = Stage()
    return max(me.y for me in stage.run(hold_ticks, JUMP) + stage.run(60)) - FLOOR_Y


@pytest.mark.parametrize(("button", "way"), [(LEFT, -1), (RIGHT, 1)])
def test_a_press_moves_and_turns_the_player_in_the_same_tick(button, way):
    [me] = Stage(player(facing=-way)).run(1, button)
    assert (me.x - px(320)) * way > 0
    assert me.facing == way


def test_a_run_starts_and_stops_within_a_tenth_of_a_second():
    stage = Stage()
    assert stage.until(lambda: stage.me.vx == tuning.RUN_SPEED, RIGHT) <= 6
    assert stage.until(lambda: stage.me.vx == 0) <= 6


def test_left_and_right_together_cancel():
    assert Stage().run(10, LEFT | RIGHT)[-1].x == px(320)


def test_a_jump_goes_higher_the_longer_it_is_held():
    tap, short, full = jump_height(1), jump_height(5), jump_height(30)
    assert px(16) < tap < short < full
    assert full > 2 * tap


def test_a_held_jump_floats_at_its_apex():
    def ticks_near_the_top(path):
        top = max(me.y for me in path)
        return sum(me.y > top - px(3) for me in path)

    held, released = Stage(), Stage()
    released.run(12, JUMP)
    assert ticks_near_the_top(held.run(60, JUMP)) >= ticks_near_the_top(released.run(48)) + 3


def test_holding_jump_jumps_only_once():
    assert Stage().run(120, JUMP)[-1].jumps == 1


def test_there_is_no_second_jump_in_the_air():
    stage = Stage()
    for buttons in (JUMP, 0, JUMP, 0, JUMP):
        stage.run(1, buttons)
    assert stage.me.jumps == 1


@pytest.mark.parametrize(("late_ticks", "jumps"), [(1, 1), (6, 1), (7, 0)])
def test_coyote_time_lasts_a_tenth_of_a_second(late_ticks, jumps):
    stage = on_ledge()
    stage.until(lambda: not stage.me.grounded, RIGHT)
    stage.run(late_ticks - 1, RIGHT)
    assert stage.run(1, RIGHT | JUMP)[-1].jumps == jumps


@pytest.mark.parametrize(("early_ticks", "jumps"), [(1, 1), (6, 1), (7, 0)])
def test_a_jump_pressed_just_before_landing_is_buffered(early_ticks, jumps):
    trial, stage = (Stage(player(y=200, grounded=False)) for _ in range(2))
    stage.run(trial.until(lambda: trial.me.grounded) - early_ticks)
    assert stage.run(early_ticks + 5, JUMP)[-1].jumps == jumps


def test_a_platform_lets_a_jump_through_from_below_and_then_holds():
    stage = Stage(platforms=[LEDGE])
    stage.run(60, JUMP)
    assert {(me.y, me.grounded) for me in stage.run(60)} == {(LEDGE.y, True)}


def test_down_drops_through_a_yellow_platform():
    stage = on_ledge()
    stage.run(1, DOWN)
    assert stage.run(30)[-1].y == FLOOR_Y
    assert len(stage.heard(cues.DROP)) == 1


def test_a_tap_of_down_drops_one_platform_and_holding_it_drops_them_all():
    upper = Platform(LEDGE.left, LEDGE.right, px(120))
    tapped, held = (Stage(player(y=120), platforms=[LEDGE, upper]) for _ in range(2))
    tapped.run(15, DOWN)
    assert tapped.run(45)[-1].y == LEDGE.y
    assert held.run(60, DOWN)[-1].y == FLOOR_Y


def test_down_does_not_drop_through_the_floor():
    assert {(me.y, me.drops) for me in Stage().run(30, DOWN)} == {(FLOOR_Y, 0)}


@pytest.mark.parametrize("height", range(280, 288))
@pytest.mark.parametrize(("platforms", "surface"), [([], FLOOR_Y), ([LEDGE], LEDGE.y)])
def test_a_hard_landing_neither_sinks_nor_bounces(height, platforms, surface):
    stage = Stage(player(y=height, grounded=False), platforms=platforms)
    stage.until(lambda: stage.me.grounded, DOWN)
    assert {me.y for me in [stage.me, *stage.run(20)]} == {surface}
    [landing] = stage.heard(cues.LAND)
    assert landing.data == (px(320), surface, tuning.FAST_FALL_SPEED)


@pytest.mark.parametrize("take_off_x", range(180, 290, 7))
def test_the_edge_of_a_platform_never_slows_a_run(take_off_x):
    stage = Stage(player(take_off_x, vx=tuning.RUN_SPEED), platforms=[LEDGE])
    assert {me.vx for me in stage.run(80, RIGHT | JUMP)} == {tuning.RUN_SPEED}


@pytest.mark.parametrize(("short_by", "lands"), [(3, True), (6, False)])
def test_a_jump_that_just_misses_a_ledge_is_helped_onto_it(short_by, lands):
    ledge = Platform(LEDGE.left, LEDGE.right, FLOOR_Y + jump_height(60) + px(short_by))
    assert (Stage(platforms=[ledge]).run(60, JUMP)[-1].y == ledge.y) is lands


@pytest.mark.parametrize(("button", "x"), [(LEFT, 8), (RIGHT, 632)])
def test_the_walls_stop_a_run(button, x):
    assert {(me.x, me.vx) for me in Stage().run(130, button)[-20:]} == {(px(x), 0)}


def test_a_jump_stays_under_the_hud():
    stage = Stage(player(y=300), platforms=[Platform(LEDGE.left, LEDGE.right, px(300))])
    assert max(me.y for me in stage.run(40, JUMP)) + tuning.PLAYER_HEIGHT == tuning.CEILING_Y


def test_players_pass_through_each_other():
    alone, crowd = Stage(), Stage(player(), player(322, seat=1), player(316, seat=2))
    assert alone.run(40, RIGHT | JUMP) == crowd.run(40, RIGHT | JUMP)


@pytest.mark.parametrize(("x", "y", "hit"), [(332, 34, False), (320, 48, False), (330, 34, True)])
def test_the_hurtbox_is_smaller_than_the_sprite(x, y, hit):
    # Each of these triangles overlaps the 20 px sprite by 6 px or more.
    assert Stage(hazards=(triangle(x, y),)).run()[-1].hits == hit


def test_the_other_ten_bits_do_nothing_to_the_living():
    dice, platforms = Dice(1), start(level=3).level.platforms
    plain, noisy = Stage(platforms=platforms), Stage(platforms=platforms)
    for _ in range(100):
        buttons = dice.between(0, 0xFFFF)
        assert plain.run(5, buttons & 0x3F) == noisy.run(5, buttons)
