from itertools import groupby, pairwise

import pytest
from msgspec.structs import replace

from level5.party.cpu import Sight
from level5.platformer import GAME
from level5.platformer.cpu.player import PlatformerCpu
from level5.platformer.rules import cues, generator, tuning
from level5.platformer.rules.boss import Act, Attack, Crest, Hand, Movement, damage, design
from level5.platformer.rules.buttons import JUMP, RIGHT, USE
from level5.platformer.rules.gear import REFLECTORS, Powerup
from level5.platformer.rules.items import Loot
from level5.platformer.rules.player import Stats
from level5.platformer.rules.state import Phase
from level5.platformer.rules.tuning import FLOOR_Y, px
from tests.level5.platformer.stage import (
    LEDGE,
    Arena,
    armed,
    ball,
    boss,
    player,
    shot,
    start,
    watch,
)

SWORD, SHIELD, BOOTS, BOW, BOMB = Powerup


def fight(ticks, *players, **choices):
    """The states of a fight in which nobody moves or can be hurt."""
    return list(watch(Arena(*players, boss=boss(act=Act.ENTERING, **choices)).state, ticks))


def first_volley(attack, *players, **choices):
    arena = Arena(*players, boss=boss(attacks=(attack,), act=Act.WINDING_UP, **choices))
    arena.until(lambda: arena.state.shots)
    return arena


def test_level_5_is_a_boss_fight_with_no_timer():
    state = replace(start(level=5), phase=Phase.READY, play_ticks=tuning.seconds(45))
    *_, last = watch(state, tuning.BOSS_READY_TICKS + 60)
    assert (last.phase, last.ticks_left, last.boss.solid) == (Phase.PLAY, 0, True)
    assert [n for n in range(1, 16) if generator.generate(0, n).has_boss] == [5, 10, 15]


def test_he_enters_harmless_under_his_name_card():
    state = replace(start(level=5), phase=Phase.READY)
    state, heard = GAME.step(state, [0] * 5, ())
    assert cues.BOSS_ENTER in [cue.kind for cue in heard]
    assert GAME.report(state)[0]["bosses"] == [state.boss.design.name]
    assert not any(seen.boss.solid or seen.shots for seen in watch(state, tuning.seconds(3)))


def test_the_same_boss_never_comes_twice_in_a_row():
    for seed in range(30):
        for a, b in pairwise(design.generate(seed, cycle, seed % 4) for cycle in range(1, 12)):
            assert not {a.name.split()[0], a.name.split()[-1]} & set(b.name.split())
            assert a.movement is not b.movement
            assert all(getattr(a.look, p) != getattr(b.look, p) for p in a.look.__struct_fields__)


def test_bosses_vary_in_everything():
    bosses = [design.generate(seed, 1) for seed in range(100)]
    assert min(len({b.name for b in bosses}), len({b.look for b in bosses})) > 90
    assert {b.size for b in bosses} == {0, 1, 2}
    assert {b.movement for b in bosses} == set(Movement)
    assert len({b.attacks for b in bosses}) == 12
    assert len({(b.agility_percent, b.power_percent, b.toughness_percent) for b in bosses}) > 90


def test_later_bosses_know_more_attacks():
    assert [len(set(design.generate(3, cycle).attacks)) for cycle in (1, 2, 4, 9)] == [2, 3, 4, 4]


def test_his_health_scales_with_the_number_of_players():
    def health(players):
        state = replace(start(range(players), level=5), phase=Phase.READY)
        return GAME.step(state, [0] * 5, ())[0].boss.health

    assert all(health(n) < health(n + 1) for n in range(1, 5))


def test_a_walker_is_the_frailest_against_a_pair_and_not_against_a_crowd():
    def health(movement, players):
        return damage.full_health(replace(boss().design, movement=movement), players)

    assert health(Movement.WALKER, 2) < health(Movement.HOPPER, 2)
    assert health(Movement.WALKER, 5) > health(Movement.HOPPER, 5)


def test_a_lone_survivor_hits_for_the_whole_team():
    team = player(), player(seat=1, hit_points=0)
    arena = Arena(*team, boss=boss(rivals=2), shots=(shot(540, 50, reflected_by=0),))
    arena.run(5)
    assert arena.me.stats.boss_damage > tuning.SHOT_DAMAGE


def test_a_walker_runs_along_the_floor_and_leaps_at_a_player_above():
    path = [state.boss for state in fight(150, movement=Movement.WALKER)]
    assert all(b.grounded for b in path)
    assert path[0].x - path[-1].x > px(160)
    perched = Arena(player(y=72), platforms=[LEDGE], boss=boss(act=Act.ENTERING))
    assert any(state.boss.y > px(140) for state in watch(perched.state, 260))


@pytest.mark.parametrize("style", Movement)
def test_standing_where_he_enters_does_not_hold_up_the_fight(style):
    arena = Arena(player(560), boss=boss(style, act=Act.ENTERING, goal_x=px(560)))
    arena.until(lambda: arena.boss.solid, limit_ticks=tuning.seconds(2))
    assert not arena.me.hits


def test_a_hopper_crouches_and_then_lands_where_he_meant_to():
    path = [state.boss for state in fight(110, player(450), movement=Movement.HOPPER)]
    acts = [act for act, _ in groupby(b.act for b in path)]
    assert acts[:2] == [Act.CROUCHING, Act.LEAPING]
    assert max(b.y for b in path) > px(140)
    landed = next(b for a, b in pairwise(path) if b.grounded and not a.grounded)
    assert abs(landed.x - px(450)) < px(6)


def test_a_flyer_crosses_the_stage_in_the_air_and_swoops_over_the_heads_on_the_floor():
    states = fight(600, movement=Movement.FLYER, y=200)
    heights = [state.boss.y - state.boss.radius - FLOOR_Y for state in states]
    assert px(10) < min(heights) < px(40) < px(120) < max(heights)
    assert max(s.boss.x for s in states) - min(s.boss.x for s in states) > px(200)
    assert not any(state.boss.touches(state.players[0]) for state in states)


def test_a_teleporter_marks_where_he_will_appear_and_never_appears_on_a_player():
    arena = Arena(boss=boss(Movement.TELEPORTER, act=Act.ENTERING))
    arena.run()
    mark = arena.boss.goal_x, arena.boss.goal_y
    arena.state = replace(arena.state, boss=replace(arena.boss, goal_y=px(48)))
    arena.state = arena.state.with_player(replace(arena.me, x=mark[0]))
    arena.run(tuning.BOSS_VANISH_TICKS + 10)
    assert (arena.boss.act, arena.boss.x > px(550)) == (Act.VANISHING, True)
    arena.until(lambda: arena.heard(cues.BOSS_APPEAR), RIGHT)
    assert (arena.boss.x, arena.me.hits) == (mark[0], 0)


def test_a_teleporter_marks_another_place_when_someone_stays_on_the_first():
    arena = Arena(boss=boss(Movement.TELEPORTER, act=Act.VANISHING, goal_x=px(320)))
    arena.until(lambda: arena.heard(cues.BOSS_APPEAR), limit_ticks=4 * tuning.BOSS_VANISH_TICKS)
    assert abs(arena.boss.x - arena.me.x) >= tuning.TELEPORTER_OFFSETS[0]


def test_a_shield_inside_him_does_not_turn_a_whole_ring():
    arena = Arena(armed(SHIELD, x=560), boss=boss(attacks=(Attack.RING,)))
    arena.run(tuning.BOSS_WIND_UP_TICKS + 20, USE)
    assert arena.heard(cues.BOSS_FIRE)
    assert len(arena.heard(cues.REFLECT)) < tuning.RING_SHOTS[0] // 3
    assert not arena.me.hits


def test_he_is_a_pymunk_body_that_balls_bounce_off():
    arena = Arena(hazards=(ball(480, vx=3),))
    arena.run(40)
    assert arena.state.hazards[0].vx < 0


@pytest.mark.parametrize(("powerup", "hits"), [(None, 1), (SHIELD, 0)])
def test_touching_him_hurts_unless_a_shield_is_up(powerup, hits):
    assert Arena(armed(powerup, x=545)).run(10, USE)[-1].hits == hits


def test_a_held_jump_clears_the_biggest_boss():
    arena = Arena(player(250), boss=boss(x=400, size=2, act=Act.ROAMING, goal_x=px(40)))
    arena.until(lambda: arena.boss.x - arena.me.x < px(85), RIGHT)
    assert arena.run(50, RIGHT | JUMP)[-1].hits == 0
    assert arena.me.x > arena.boss.x


@pytest.mark.parametrize("movement", Movement)
def test_he_winds_up_before_each_attack_and_follows_each_pattern_with_his_crest_or_hand(movement):
    states = fight(1300, movement=movement, attacks=(Attack.RING, Attack.RAIN))
    acts = [
        (key, len(list(run))) for key, run in groupby((s.boss.act, s.boss.attack) for s in states)
    ]
    attacks = [(before, key[1]) for before, (key, _) in pairwise(acts) if key[0] is Act.ATTACKING]
    order = (Attack.RING, Crest.FLAME, Attack.RAIN, Hand.FIST)
    wind_ups = (tuning.BOSS_WIND_UP_TICKS, tuning.SPECIAL_WIND_UP_TICKS) * 2
    assert attacks[:4] == [
        (((Act.WINDING_UP, attack), ticks), attack)
        for attack, ticks in zip(order, wind_ups, strict=True)
    ]


def test_aimed_shots_go_at_every_player():
    team = player(100), player(y=72, seat=1)
    arena = first_volley(Attack.AIMED, *team)
    assert len(arena.state.shots) == 2
    assert len({s.vy for s in arena.state.shots}) == 2


def test_a_spread_fans_out_towards_a_player():
    shots = first_volley(Attack.SPREAD).state.shots
    assert len({s.vy for s in shots}) == 3
    assert all(s.vx < -abs(s.vy) for s in shots)


def test_a_ring_goes_out_in_every_direction():
    shots = first_volley(Attack.RING).state.shots
    assert len({(s.vx > 0, s.vy > 0) for s in shots}) == 4
    assert len({round((s.vx**2 + s.vy**2) ** 0.5 / 10) for s in shots}) == 1


def test_rain_is_announced_at_the_ceiling_with_room_between_the_drops():
    shots = first_volley(Attack.RAIN).state.shots
    assert all(s.y > px(320) and s.vy < 0 == s.vx and not s.dangerous for s in shots)
    assert all(b - a >= px(32) for a, b in pairwise(sorted(s.x for s in shots)))


@pytest.mark.parametrize("attack", Attack)
def test_every_attack_hits_a_player_who_stands_still(attack):
    arena = first_volley(attack)
    arena.until(lambda: arena.me.hits, limit_ticks=200)


@pytest.mark.parametrize("attack", Attack)
def test_an_unarmed_player_can_dodge_every_attack_at_its_angriest(attack):
    arena = Arena(player(400), boss=boss(attacks=(attack,), health=1))
    cpu = PlatformerCpu(0, seed=0, lapse_percent=0)
    while not arena.boss.attacks or arena.state.shots:
        arena.run(1, cpu.act(Sight(arena.state, arena.state)).buttons)
        if arena.boss.attacks:
            arena.hold_him()
    assert len(arena.heard(cues.BOSS_FIRE)) == 4
    assert (arena.me.hits, arena.me.gear.powerup) == (0, None)


def test_a_shot_in_the_air_cannot_fell_a_boss_who_has_won():
    shots = shot(320, 34), shot(450, 50, reflected_by=0)
    arena = Arena(player(hit_points=1), boss=boss(health=1), shots=shots)
    arena.run(60)
    assert (arena.state.phase, arena.boss.health) == (Phase.OVER, 1)


def test_he_grows_angrier_when_hurt():
    arena = Arena(boss=boss(health=70), shots=(shot(540, 50, reflected_by=0),))
    arena.run(5)
    assert [cue.data[2] for cue in arena.heard(cues.BOSS_ANGER)] == [1]
    calm, cross, wild = (first_volley(Attack.RING, health=n).state.shots for n in (100, 50, 10))
    assert len(calm) < len(cross) < len(wild)
    assert calm[0].vx > cross[0].vx > wild[0].vx


def test_a_shot_costs_one_hit_point_and_is_spent():
    arena = Arena(shots=(shot(350, 34, vx=-2),))
    assert arena.run(20)[-1].hit_points == 2
    assert arena.state.shots == ()


@pytest.mark.parametrize("powerup", REFLECTORS, ids=lambda p: p.value)
@pytest.mark.parametrize("side", [1, -1], ids=["from the front", "from behind"])
def test_a_reflected_shot_turns_green_and_homes_in_on_him(powerup, side):
    team = armed(powerup), player(440, seat=1)
    arena = Arena(*team, shots=(shot(320 + 35 * side, 34, vx=-3 * side),))
    arena.until(lambda: arena.state.shots[0].reflected, USE, limit_ticks=12)
    arena.hold_him()
    arena.until(lambda: not arena.state.shots, limit_ticks=90)
    assert arena.boss.health == 100 - tuning.SHOT_DAMAGE
    assert [p.hits for p in arena.state.players] == [0, 0]
    assert arena.me.stats == Stats(shots_reflected=1, boss_damage=tuning.SHOT_DAMAGE)


def test_a_swing_may_be_timed_anywhere_within_a_third_of_a_second():
    def reflects(wait_ticks):
        arena = Arena(armed(SWORD), shots=(shot(440, 34, vx=-3.5),))
        arena.run(wait_ticks)
        arena.tap(40 - wait_ticks)
        return arena.me.stats.shots_reflected

    assert 18 <= sum(map(reflects, range(38))) < 26


def test_an_arrow_is_aimed_at_him_and_damages_him():
    arena = Arena(armed(BOW), boss=boss(Movement.FLYER, y=250))
    arena.tap(46)
    assert arena.boss.health == 100 - tuning.ARROW_DAMAGE


def test_a_shot_still_counts_after_its_reflector_has_left():
    arena = Arena(shots=(shot(540, 50, reflected_by=3),))
    arena.run(5)
    assert arena.boss.health < 100


def test_something_that_reflects_is_always_within_reach():
    state = replace(start(range(3), level=10), phase=Phase.READY)
    state = state.with_gear(state.players[0], powerup=BOOTS)
    for seen in list(watch(state, tuning.LOOT_LIFE_TICKS + 100))[3:]:
        lying = [i for i in seen.items if isinstance(i, Loot) and i.powerup in REFLECTORS]
        assert sum(item.y <= FLOOR_Y + tuning.LOOT_DROP_HEIGHT for item in lying) >= 3


def test_emptying_his_bar_wins_and_loops_to_level_1_of_the_next_cycle():
    arena = Arena(boss=boss(health=5), shots=(shot(540, 50, reflected_by=0), shot(100, 200)))
    arena.run(5)
    assert (arena.boss.act, arena.state.phase, arena.state.shots) == (Act.DYING, Phase.CLEARED, ())
    assert arena.me.stats.boss_damage == 5
    arena.until(lambda: arena.state.level.number == 6)
    sealed = [cue.kind for cue in arena.cues if cue.wait_for_seal]
    assert sealed == [cues.BOSS_DOWN, cues.CLEARED, cues.DECIDED, cues.BOSS_BURST]
    assert (arena.boss, arena.state.bosses_beaten) == (None, 1)
    assert GAME.summary(arena.state) == "Reached cycle 2, level 1"
