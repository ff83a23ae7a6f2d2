from collections import deque
from statistics import median

import pytest
from msgspec.structs import replace

from level5.party.cpu import Sight
from level5.party.dice import Dice
from level5.platformer import GAME
from level5.platformer.cpu.forecast import Forecast, imagine
from level5.platformer.cpu.player import PlatformerCpu
from level5.platformer.rules import tuning
from level5.platformer.rules.boss import Movement
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.level import Floor, Kind, Platform
from level5.platformer.rules.player import Ghost
from level5.platformer.rules.state import Mode, Phase, Skill
from level5.platformer.rules.terrain import FIRST_CRATE
from level5.platformer.rules.tuning import px
from tests.level5.platformer.stage import (
    Arena,
    Stage,
    armed,
    cpu_team,
    health,
    loot,
    player,
    start,
    watch,
)


def play(state, seed, delay_ticks=0, told_ticks=None, lapse_percent=None):
    """Let a CPU play seat 0 to the end. `told_ticks` is the delay that it is told of."""
    cpu, on_their_way = PlatformerCpu(0, seed, lapse_percent), deque([0] * delay_ticks)
    told_ticks = delay_ticks if told_ticks is None else told_ticks
    while state.phase is not Phase.OVER:
        on_their_way.append(cpu.act(Sight(state, state, told_ticks)).buttons)
        state, _ = GAME.step(state, [on_their_way.popleft()] * 5, ())
    return state


def drive(stage, seed, until):
    team = cpu_team([0], seed)
    for _ in range(tuning.seconds(12)):
        if until():
            return
        stage.run(1, team(stage.state)[0])
    raise AssertionError("it never happened")


def test_the_cpu_passes_level_1_nine_times_in_ten():
    assert sum(play(start(seed=seed, levels=1), seed, seed % 4).won for seed in range(10)) >= 9


def test_a_player_who_stands_still_rarely_lives_through_level_2():
    survivors = 0
    for seed in range(10):
        state = start(range(5), seed, level=2, levels=1)
        while state.phase is not Phase.OVER:
            state, _ = GAME.step(state, [0] * 5, ())
        survivors += len(state.living)
    assert survivors <= 2


def test_the_cpu_allows_for_its_input_delay():
    def hits(told_ticks):
        runs = (play(start(seed=seed, levels=1), seed, 12, told_ticks) for seed in range(3))
        return sum(state.players[0].hits for state in runs)

    assert 2 * hits(told_ticks=12) < hits(told_ticks=0)


@pytest.mark.parametrize("seed", range(5))
def test_the_cpu_sits_out_a_red_floor_on_a_platform(seed):
    level = start(seed=seed, level=2).level
    stage = Stage(platforms=level.platforms, floor_warnings=[60])
    drive(stage, seed, until=lambda: stage.state.floor is Floor.COOLING)
    assert stage.me.hits == 0


@pytest.mark.parametrize("seed", range(3))
def test_a_hurt_cpu_climbs_to_fetch_health(seed):
    steps = [Platform(px(40), px(120), px(72)), Platform(px(150), px(230), px(120))]
    stage = Stage(player(600, hit_points=1), platforms=steps, items=(health(190, 160),))
    drive(stage, seed, until=lambda: stage.me.hit_points == 2)


def test_an_empty_handed_cpu_fetches_a_powerup():
    stage = Stage(items=(loot(Powerup.SHIELD, x=80),))
    drive(stage, 0, until=lambda: stage.me.gear.powerup)


@pytest.mark.parametrize("x", [40, 200])
def test_a_cpu_on_a_crate_gets_to_what_lies_below_it(x):
    ledge = Platform(px(x - 40), px(x + 40), px(72))
    on_top = player(x, 96, footing=FIRST_CRATE)
    stage = Stage(on_top, platforms=[ledge], crates=[(x, 72)], items=(loot(Powerup.BOW, x=x),))
    drive(stage, 0, until=lambda: stage.me.gear.powerup)


def test_a_cpu_ghost_gathers_its_wisps_and_comes_back():
    fallen = player(hit_points=0, ghost=Ghost(px(320), px(100)))
    stage = Stage(fallen, player(seat=1), mode=Mode.PARTY)
    drive(stage, 0, until=lambda: stage.me.alive)


def test_a_weaker_cpu_is_hit_more_often():
    def hits(skill):
        runs = (play(start(seed=seed, levels=1, cpu=skill), seed, 2) for seed in range(3))
        return sum(state.players[0].hits for state in runs)

    assert hits(Skill.STOCK) < hits(Skill.WEAK)


def test_the_cpu_swaps_its_boots_for_a_weapon_against_the_boss():
    arena = Arena(armed(Powerup.BOOTS), items=(loot(Powerup.SWORD, x=250),))
    drive(arena, 0, until=lambda: arena.me.gear.powerup is Powerup.SWORD)


@pytest.mark.parametrize("powerup", [p for p in Powerup if p is not Powerup.BOOTS])
def test_the_cpu_wounds_the_boss_with_every_weapon(powerup):
    arena = Arena(armed(powerup, facing=-1))
    drive(arena, 0, until=lambda: arena.me.stats.boss_damage >= 20)


def test_the_cpu_revives_a_teammate():
    team = armed(Powerup.SWORD), player(150, seat=1, hit_points=0, revivable=True)
    arena = Arena(*team, revives_allowed=True)
    drive(arena, 0, until=lambda: arena.me.stats.revives)


def test_an_alert_cpu_beats_every_style_of_boss_and_usually_in_one_to_two_minutes():
    def seconds_to_win(style):
        matches = (start(seed=seed, level=5, levels=1, boss=style) for seed in range(3))
        runs = (play(state, 0, 2, lapse_percent=0) for state in matches)
        return next(state for state in runs if state.won).play_ticks / 60

    assert 60 <= median(map(seconds_to_win, Movement)) <= 120


def test_even_a_cpu_team_loses_in_the_end():
    state, team = start(range(2), level=156, levels=4), cpu_team(range(2), seed=0)
    while state.phase is not Phase.OVER:
        state, _ = GAME.step(state, team(state), ())
    assert not state.won


def test_a_cpu_repeats_itself_and_a_team_spreads_out():
    def after_a_while(seed):
        state, team = start(range(5)), cpu_team(range(5), seed)
        for _ in range(200):
            state, _ = GAME.step(state, team(state), ())
        return state

    assert after_a_while(1) == after_a_while(1) != after_a_while(2)
    assert len({(p.x // px(20), p.y // px(20)) for p in after_a_while(1).players}) >= 4


def test_a_cpu_without_a_living_character_presses_nothing():
    state = Stage(player(hit_points=0), player(seat=1)).state
    assert [GAME.cpu(seat, 0).act(Sight(state, state)).buttons for seat in (0, 4)] == [0, 0]


@pytest.mark.parametrize("seed", range(3))
def test_imagined_movement_is_exactly_what_pymunk_does(seed):
    still = [Platform(p.left, p.right, p.y) for p in start(seed=seed, level=4).level.lasting]
    dice, stage = Dice(seed), Stage(platforms=still)
    for _ in range(150):
        buttons = dice.between(0, 15)
        for _ in range(dice.between(1, 20)):
            imagined = imagine(stage.me, buttons, stage.state.terrain)
            [real] = stage.run(1, buttons)
            clocks = {"survived_ticks": real.survived_ticks, "camp_ticks": real.camp_ticks}
            assert replace(imagined, **clocks) == real
    assert stage.me.drops


def test_the_forecast_knows_nothing_that_is_not_on_show():
    state = start(level=2)
    *_, state = watch(state, tuning.READY_TICKS + state.level.floor_warnings[0] - 1)
    future = [Forecast(state)[tick] for tick in (1, tuning.FLOOR_WARNING_TICKS + 10)]
    refuges = [s for at in future for s in at.terrain.platforms if s.home.kind is Kind.REFUGE]
    assert refuges
    assert not any(refuge.solid for refuge in refuges)
    assert not any(moment.red for moment in future)
    assert {h.id for moment in future for h in moment.hazards} <= {h.id for h in state.hazards}
