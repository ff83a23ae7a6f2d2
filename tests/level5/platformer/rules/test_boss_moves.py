"""What the boss does with his hands, his crest and his weight."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from level5.party.cpu import Sight
from level5.platformer.cpu.player import PlatformerCpu
from level5.platformer.rules import cues, tuning
from level5.platformer.rules.boss import UNBLOCKABLE, Act, Crest, Hand, Movement, damage, design
from level5.platformer.rules.boss.strike import Form
from level5.platformer.rules.buttons import JUMP, USE
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.level import Kind
from level5.platformer.rules.projectiles import Missile
from level5.platformer.rules.state import Phase
from level5.platformer.rules.tuning import FLOOR_Y, px
from level5.platformer.rules.worlds import World
from tests.level5.platformer.stage import (
    LEDGE,
    Arena,
    armed,
    ball,
    boss,
    in_world,
    part,
    player,
    rider,
    shot,
    watch,
    wielding,
)

MOVES = (*Hand, *Crest)
SWORD, SHIELD = Powerup.SWORD, Powerup.SHIELD


def facing(move, *players, movement=Movement.WALKER, **fields):
    return Arena(*players, boss=wielding(move, movement=movement), **fields)


def play_out(arena, buttons=lambda: 0):
    """The states until his move is over and all that it launched has had time to arrive."""
    states, attacks = [], arena.boss.attacks
    while arena.boss.attacks == attacks and arena.me.alive:
        states += arena.follow(1, buttons())
        assert len(states) < 600
    arena.hold_him()
    for _ in range(90):
        states += arena.follow(1, buttons())
    return states


def launched(state):
    return {
        *(s.kind for s in state.shots),
        *(s.form for s in state.strikes),
        *map(type, state.hazards),
    }


def test_each_hand_and_crest_launches_something_of_its_own():
    seen = [set().union(*map(launched, play_out(facing(move)))) for move in MOVES]
    assert [len(things) for things in seen] == [1] * len(MOVES)
    assert len(set().union(*seen)) == len(MOVES)


@pytest.mark.parametrize("move", MOVES)
def test_each_move_has_a_wind_up_of_its_own_in_which_nothing_is_launched(move):
    arena = Arena(boss=replace(wielding(move), act=Act.ENTERING))
    states = list(arena.follow(tuning.seconds(1)))
    assert len(arena.heard(cues.BOSS_WIND_UP)) == 1
    assert {(s.boss.act, s.boss.attack, bool(launched(s))) for s in states} == {
        (Act.WINDING_UP, move, False)
    }


@pytest.mark.parametrize("movement", [Movement.WALKER, Movement.FLYER])
@pytest.mark.parametrize("move", MOVES)
def test_each_move_hits_a_player_who_stands_still(move, movement):
    y = 240 if movement is Movement.FLYER else None
    arena = Arena(boss=wielding(move, movement=movement, x=440, y=y, act=Act.ENTERING))
    states = play_out(arena)
    causes = {Hand.FIST: "shot", Hand.AXE: "shot", Hand.CANNON: "ball", Crest.HORNS: "boss"}
    assert causes.get(move, "strike") in {state.players[0].hit_by for state in states}


@pytest.mark.parametrize("move", MOVES)
def test_a_shield_stops_exactly_the_moves_that_look_blockable(move):
    arena = facing(move, armed(SHIELD))

    def tireless():
        arena.state = arena.state.with_gear(arena.me, stamina=tuning.STAMINA)
        return USE

    play_out(arena, tireless)
    assert (arena.me.hits > 0) == (move in UNBLOCKABLE)


@pytest.mark.parametrize("move", MOVES)
def test_an_unarmed_player_can_dodge_every_move_at_its_angriest(move):
    arena = Arena(player(300), boss=wielding(move, health=1))
    cpu = PlatformerCpu(0, seed=0, lapse_percent=0)
    play_out(arena, lambda: cpu.act(Sight(arena.state, arena.state)).buttons & ~USE)
    assert arena.me.hits == 0


def test_about_one_move_in_three_cannot_be_blocked():
    moves = [
        replace(boss(), design=design.generate(seed, 1), attacks=turn).attack
        for seed in range(100)
        for turn in range(4)
    ]
    assert 0.3 < sum(move in UNBLOCKABLE for move in moves) / len(moves) < 0.4


def test_a_maces_shockwave_runs_along_the_floor_and_spares_a_jump_and_a_platform():
    team = player(), rider(seat=1), player(200, seat=2)
    arena = facing(Hand.MACE, *team, platforms=[LEDGE])

    def jump():
        return [JUMP * any(abs(s.x - arena.me.x) < px(40) for s in arena.state.strikes)]

    play_out(arena, jump)
    assert [p.hits for p in arena.state.players] == [0, 0, 1]


def test_he_comes_down_off_even_the_lowest_lift_to_swing_his_mace():
    him = wielding(Hand.MACE, x=320, y=96, grounded=True, footing=0)
    arena = Arena(player(50), boss=him, platforms=[part(Kind.LIFT)])
    arena.until(lambda: arena.state.strikes, limit_ticks=120)
    assert arena.boss.feet == FLOOR_Y


@pytest.mark.parametrize("kind", [Kind.FIXED, Kind.LIFT, Kind.SWING, Kind.SEESAW])
def test_claws_tear_out_the_platform_that_was_camped_on_longest_until_it_returns(kind):
    other = replace(LEDGE, left=px(60), right=px(140))
    team = rider(100, footing=1), rider(seat=1, camp_ticks=300)
    arena = facing(Hand.CLAW, *team, platforms=[part(kind), other])
    arena.until(lambda: arena.heard(cues.CRUMBLE), limit_ticks=120)
    assert [s.solid for s in arena.state.platforms] == [False, True]
    assert [p.hits for p in arena.state.players] == [0, 1]
    arena.state = replace(arena.state, boss=None)
    assert arena.until(lambda: arena.state.platforms[0].solid) == tuning.TORN_OUT_TICKS


@pytest.mark.parametrize("move", [Crest.FLAME, Crest.SPIKES])
@pytest.mark.parametrize("kind", [Kind.LIFT, Kind.SHUTTLE])
def test_a_moving_platform_carries_nobody_out_of_fire_or_spikes(move, kind):
    arena = facing(move, rider(), platforms=[part(kind)])
    arena.until(lambda: arena.heard(cues.STRIKE), limit_ticks=120)
    [strike, *_], me = arena.state.strikes, arena.me
    assert (me.hits, strike.x, strike.y) == (1, me.x, me.y)


def test_a_cannons_ball_is_swatted_back_for_a_big_hit():
    arena = facing(Hand.CANNON, armed(SWORD))
    arena.until(lambda: any(arena.me.within(h.x, h.y, px(30)) for h in arena.state.hazards))
    arena.hold_him()
    arena.state = replace(arena.state, hazards=arena.state.hazards[:1])
    arena.tap(60)
    assert (100 - arena.boss.health, arena.me.hits) == (tuning.HEAVY_DAMAGE, 0)


def test_an_axe_flies_past_its_prey_and_comes_back():
    arena = facing(Hand.AXE, player(grace_ticks=600))
    path = [s.x for state in play_out(arena) for s in state.shots]
    assert min(path) < px(300) < px(340) < path[-1]


def test_horns_charge_and_leave_him_stunned_and_harmless_at_the_wall():
    arena = facing(Crest.HORNS, rider(), platforms=[LEDGE])
    arena.until(lambda: arena.boss.act is Act.STUNNED, limit_ticks=240)
    assert arena.boss.x <= arena.boss.radius + px(1)
    assert {strike.form for strike in arena.state.strikes} == {Form.ROCK}
    assert not arena.boss.touches(player(24))
    assert arena.until(lambda: arena.boss.act is not Act.STUNNED) == tuning.BOSS_STUN_TICKS


def test_a_ball_between_him_and_a_crate_at_the_wall_does_not_stop_a_charge():
    jam = {"crates": [(12, 24), (36, 24)], "hazards": (ball(64, 40, vx=0, radius=16),)}
    arena = facing(Crest.HORNS, rider(), platforms=[LEDGE], **jam)
    arena.until(lambda: arena.boss.act is Act.STUNNED)
    assert arena.boss.x <= arena.boss.radius + px(1)


def test_a_stomp_hurts_him_while_he_is_stunned():
    arena = Arena(player(560, 90, grounded=False), boss=boss(act=Act.STUNNED))
    arena.run(15)
    assert (100 - arena.boss.health, arena.me.hits, arena.me.launches) == (tuning.SHOT_DAMAGE, 0, 1)


def leaping_at(*players, **fields):
    arena = Arena(*players, boss=boss(Movement.HOPPER, x=440, act=Act.ENTERING), **fields)
    arena.until(lambda: arena.boss.act is Act.LEAPING)
    return arena


def test_he_lands_on_platforms():
    arena = leaping_at(rider(), platforms=[LEDGE])
    arena.until(lambda: arena.boss.grounded)
    assert {state.boss.feet for state in arena.follow(20)} == {LEDGE.y}


def test_he_tips_a_seesaw_and_flings_whoever_is_on_it():
    seesaw = part(Kind.SEESAW, left=px(240), right=px(400))
    arena = leaping_at(rider(380), rider(260, seat=1), platforms=[seesaw])
    arena.until(lambda: arena.boss.grounded)
    arena.run(10)
    assert arena.state.platforms[0].height(seesaw.right) < seesaw.y - px(10)
    assert arena.state.player(1).launches == 1


def test_his_landing_scatters_crates_and_balls():
    arena = leaping_at(player(), crates=[(260, 24)], hazards=(ball(390, vx=0),))
    arena.until(lambda: arena.heard(cues.BOSS_LAND))
    arena.run(12)
    [crate], [rolled] = arena.state.crates, arena.state.hazards
    assert (crate.x < px(230), crate.y > px(48), rolled.y > px(60)) == (True, True, True)


@pytest.mark.parametrize(("kind", "is_knocked"), [(Missile.AIMED, False), (Missile.FIST, True)])
def test_only_a_big_hit_knocks_him_back(kind, is_knocked):
    missile = replace(shot(380, 50, vx=6, reflected_by=0), kind=kind)
    arena = Arena(player(100), boss=boss(x=420), shots=(missile,))
    arena.run(30)
    assert (arena.boss.hits, arena.boss.x > px(450)) == (1, is_knocked)


@pytest.mark.parametrize("movement", [Movement.WALKER, Movement.FLYER])
def test_he_tumbles_when_he_dies(movement):
    arena = Arena(player(50), boss=boss(movement, health=1), shots=(shot(540, 50, 0, 0),))
    path = [state.boss for state in arena.follow(tuning.BOSS_DYING_TICKS)]
    assert len({him.angle * 4 // tuning.TURN for him in path}) > 2
    assert path[0].x - path[-1].x > px(60)
    assert not any(him.solid for him in path[2:])


@pytest.mark.parametrize("world", World)
def test_his_last_third_sets_every_platform_going_without_a_jump(world):
    state = in_world(world, level=5)
    state = replace(state, phase=Phase.PLAY, boss=boss(health=40), phase_ticks=1)
    *_, state = watch(state, 20)
    early, late = (damage.wound(state, 0, amount, 0, 0, []) for amount in (5, 10))
    assert Kind.FIXED in {s.home.kind for s in early.platforms}
    assert Kind.FIXED not in {s.home.kind for s in late.platforms}
    [after] = watch(late, 1)
    for old, new in zip(state.platforms, after.platforms, strict=False):
        assert abs(new.left - old.left) + abs(new.y - old.y) < px(3)


def test_the_fallen_sink_to_the_floor_when_he_tears_out_their_platform():
    team = rider(hit_points=1), player(50, seat=1)
    arena = facing(Hand.CLAW, *team, platforms=[LEDGE], revives_allowed=True)
    arena.until(lambda: arena.me.revivable)
    assert arena.run()[-1].y == FLOOR_Y


def test_two_bosses_with_the_same_movement_have_different_moves_in_late_cycles_too():
    for seed in range(10):
        bosses = [design.generate(seed, cycle) for cycle in range(1, 26)]
        pairs = [(a, b) for a, b in combinations(bosses, 2) if a.movement is b.movement]
        assert len(pairs) > 25
        assert all((a.look.hand, a.look.crest) != (b.look.hand, b.look.crest) for a, b in pairs)
