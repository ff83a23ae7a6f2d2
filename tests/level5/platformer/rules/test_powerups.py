import pytest
from msgspec.structs import replace

from level5.party.dice import Dice
from level5.platformer.rules import cues, tuning
from level5.platformer.rules.buttons import DROP, JUMP, USE
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.hazards import (
    HAZARD_KINDS,
    Beam,
    Bounder,
)
from level5.platformer.rules.intent import Verb, intent
from level5.platformer.rules.items import Loot
from level5.platformer.rules.player import Stats
from level5.platformer.rules.thing import Site
from level5.platformer.rules.tuning import FLOOR_Y, px
from tests.level5.platformer.stage import (
    LEDGE,
    PLACED_ID,
    Stage,
    armed,
    ball,
    beam,
    bounder,
    chaser,
    diamond,
    loot,
    player,
    shard,
    spike,
    start,
    triangle,
    watch,
    zigzag,
)

SWORD, SHIELD, BOOTS, BOW, BOMB = Powerup


def lying(stage):
    return [item.powerup for item in stage.state.items]


def loot_of(level, seeds=60):
    stage = start(level=level)
    site = Site(stage.level, stage.players, ())
    return {Loot.spawn(0, Dice(seed), site).powerup for seed in range(seeds)}


def test_swords_and_shields_appear_from_level_1():
    assert any(isinstance(item, Loot) for item in list(watch(start(), 620))[-1].items)
    assert loot_of(1) == loot_of(5) == {SWORD, SHIELD}


def test_boots_the_bow_and_the_bomb_join_the_loot_in_the_second_cycle():
    assert loot_of(6) == set(Powerup)


def test_use_picks_up_the_powerup_underfoot_and_touch_does_not():
    stage = Stage(items=(loot(SWORD),))
    assert stage.run(10)[-1].gear.powerup is None
    assert stage.run(10, USE)[-1].gear.powerup is SWORD
    assert (lying(stage), stage.heard(cues.SWING), stage.me.stats.powerups_taken) == ([], [], 1)


def test_taking_a_second_powerup_drops_the_first():
    stage = Stage(armed(SWORD), items=(loot(BOW),))
    assert stage.run(30, USE)[-1].gear.powerup is BOW
    assert lying(stage) == [SWORD]


def test_one_powerup_goes_to_one_of_two_who_reach_for_it():
    stage = Stage(player(), player(seat=1), items=(loot(SWORD),))
    stage.run(1, USE)
    assert [p.gear.powerup for p in stage.state.players] == [SWORD, None]


def test_a_dropped_powerup_falls_to_the_surface_below():
    stage = Stage(armed(SHIELD, y=200, grounded=False), platforms=[LEDGE])
    assert stage.run(60, DROP)[-1].gear.powerup is None
    assert [(i.powerup, i.y - i.radius) for i in stage.state.items] == [(SHIELD, LEDGE.y)]


@pytest.mark.parametrize(
    ("held", "underfoot", "verb", "cue"),
    [
        (None, None, None, None),
        (BOOTS, None, None, None),
        (None, BOW, Verb.PICK_UP, cues.PICK_UP),
        (SWORD, BOW, Verb.PICK_UP, cues.PICK_UP),
        (SWORD, SWORD, Verb.SWING, cues.SWING),
        (SHIELD, None, Verb.BLOCK, cues.RAISE),
        (BOW, None, Verb.SHOOT, cues.SHOOT),
        (BOMB, None, Verb.BLAST, cues.BLAST),
    ],
)
def test_the_prompt_says_what_use_then_does(held, underfoot, verb, cue):
    stage = Stage(armed(held), items=(loot(underfoot),) if underfoot else ())
    wish = intent(stage.state, stage.me)
    stage.run(1, USE)
    assert (wish and wish.verb, stage.cues[-1].kind if stage.cues else None) == (verb, cue)


def test_a_powerup_carries_over_between_levels():
    stage = Stage(armed(SWORD), play_ticks=tuning.seconds(30) - 1)
    stage.until(lambda: stage.state.level.number == 2)
    assert stage.me.gear.powerup is SWORD


def test_a_powerup_is_lost_on_death():
    team = armed(SWORD, hit_points=1), player(100, seat=1)
    stage = Stage(*team, hazards=(triangle(320, 34),), play_ticks=tuning.seconds(30) - 5)
    stage.run()
    assert lying(stage) == []
    stage.until(lambda: stage.me.alive)
    assert stage.me.gear.powerup is None
    assert stage.me.stats == Stats(hits_taken=1, deaths=1)


@pytest.mark.parametrize(
    ("powerup", "kind", "uses"),
    [(SWORD, cues.SWING, 8), (BOW, cues.SHOOT, 5), (BOMB, cues.BLAST, 2)],
)
def test_mashing_use_cannot_beat_the_cooldown(powerup, kind, uses):
    stage = Stage(armed(powerup))
    for _ in range(90):
        stage.run(1, USE)
        stage.run(1)
    assert len(stage.heard(kind)) == uses


def test_a_press_just_before_the_cooldown_ends_still_swings():
    stage = Stage(armed(SWORD))
    stage.tap(tuning.SWORD_COOLDOWN_TICKS - 4)
    stage.tap(10)
    assert len(stage.heard(cues.SWING)) == 2


def test_the_shield_is_up_only_while_use_is_held():
    stage = Stage(armed(SHIELD))
    assert all(me.gear.blocking for me in stage.run(30, USE))
    assert not stage.run()[-1].gear.blocking


def test_the_shield_tires_and_recovers():
    stage = Stage(armed(SHIELD))
    assert 100 < stage.until(lambda: stage.me.gear.winded, USE) <= 120
    assert stage.until(lambda: stage.me.gear.blocking, USE) == tuning.SECOND_WIND
    stage.until(lambda: stage.me.gear.stamina == tuning.STAMINA)
    assert len(stage.heard(cues.WINDED)) == 1


@pytest.mark.parametrize("rhythm", [(USE,), (USE, 0), (USE,) * 20 + (0,) * 5])
def test_the_shield_cannot_be_up_for_half_a_level(rhythm):
    stage = Stage(armed(SHIELD))
    up = [stage.run(1, rhythm[tick % len(rhythm)])[0].gear.blocking for tick in range(1500)]
    assert 0 < sum(up) < len(up) * 0.4


def test_the_shield_does_not_block_the_red_floor():
    stage = Stage(armed(SHIELD), floor_warnings=[0], play_ticks=tuning.FLOOR_WARNING_TICKS)
    assert stage.run(2, USE)[-1].hits == 1


@pytest.mark.parametrize(("powerup", "jumps"), [(BOOTS, 1), (None, 0)])
def test_boots_give_one_more_jump_for_each_time_in_the_air(powerup, jumps):
    stage = Stage(armed(powerup))
    for flight in (1, 2):
        path = [me for _ in range(3) for me in stage.run(16, JUMP) + stage.run()][:40]
        stage.until(lambda: stage.me.grounded and not stage.me.buffer_ticks)
        assert len(stage.heard(cues.AIR_JUMP)) == flight * jumps
        assert (max(me.y for me in path) > FLOOR_Y + px(100)) == bool(jumps)


def test_an_arrow_flies_the_way_the_player_faces_and_is_gone_at_the_wall():
    stage = Stage(armed(BOW, facing=-1))
    stage.tap(10)
    assert [(arrow.x < px(260), arrow.y) for arrow in stage.state.arrows] == [(True, px(34))]
    stage.run(60)
    assert stage.state.arrows == ()


def test_a_shockwave_reaches_80_px_and_no_further():
    near, far = triangle(400, 34, vy=0.1), triangle(220, 34, vy=0.1, id=PLACED_ID + 1)
    stage = Stage(armed(BOMB), hazards=(near, far))
    stage.tap(30)
    assert [cue.entity for cue in stage.heard(cues.KNOCK)] == [near.id]
    assert stage.state.shockwaves == ()


def test_a_hazard_that_is_only_announced_cannot_be_struck():
    stage = Stage(armed(SWORD), hazards=(triangle(345, 34, vx=-2, warning_ticks=60),))
    stage.tap(20)
    assert not stage.heard(cues.KNOCK)


def test_a_sword_flips_a_vertical_mover_to_horizontal():
    stage = Stage(armed(SWORD), hazards=(triangle(322, 70, vy=-2),))
    stage.tap(20)
    assert [(h.vx, h.vy) for h in stage.state.hazards] == [(px(2), 0)]


def test_a_swing_from_above_does_not_flip_a_hazard_up_into_the_player():
    stage = Stage(armed(SWORD, y=72), platforms=[LEDGE], hazards=(triangle(330, 55, vx=-2),))
    stage.tap(3)
    assert stage.state.hazards[0].vy == -px(2)


# Each comes at a player who stands at x = 320 and faces it.
ONCOMING = {
    "triangle": triangle(360, 34, vx=-2),
    "ball": ball(362, vx=-2),
    "bounder": bounder(350, 70, vx=-2, vy=-2),
    "spike": spike(358, vx=-2),
    "zigzag": zigzag(356, 44, vx=-2, vy=-0.5),
    "chaser": chaser(356, 34, vx=-2),
    "shard": shard(324, 70),
    "beam": beam(324, warning_ticks=10),
    "diamond": diamond(360),
}


def outcome(before, after):
    """In the words of the table in the manual."""
    if after is None:
        return "broken"
    if isinstance(after, Beam):
        return "turned" if after.vertical != before.vertical else "moved"
    if after.vx >= tuning.BALL_SWAT_SPEED:
        return "swatted"
    was_level, is_level = (abs(h.vx) > abs(h.vy) for h in (before, after))
    if was_level != is_level and not isinstance(after, Bounder):
        return "flipped"
    return "away" if after.vx * before.vx + after.vy * before.vy < 0 else "unmoved"


TABLE = {
    "triangle": ("flipped", "away", "away", "away"),
    "ball": ("swatted", "away", "swatted", "swatted"),
    "bounder": ("swatted", "away", "swatted", "swatted"),
    "spike": ("flipped", "away", "away", "away"),
    "zigzag": ("flipped", "away", "away", "away"),
    "chaser": ("flipped", "away", "away", "away"),
    "shard": ("flipped", "broken", "broken", "away"),
    "beam": ("turned", None, None, "moved"),
    "diamond": ("broken", None, "broken", "broken"),
}


def test_the_table_has_every_kind_of_hazard():
    assert {type(ONCOMING[name]) for name in TABLE} == set(HAZARD_KINDS)


@pytest.mark.parametrize("name", TABLE)
@pytest.mark.parametrize("powerup", [SWORD, SHIELD, BOW, BOMB], ids=lambda p: p.value)
def test_what_each_powerup_does_to_each_hazard(powerup, name):
    hazard = ONCOMING[name]
    if powerup is BOW:
        hazard = replace(hazard, x=hazard.x + px(8), y=min(hazard.y, px(44)))
    stage = Stage(armed(powerup), hazards=(hazard,))
    result = None
    for _ in range(30):
        before = stage.state.hazards
        stage.run(1, USE)
        if stage.me.stats.hazards_knocked and not result:
            result = outcome(*before, next(iter(stage.state.hazards), None))
    assert result == TABLE[name][[SWORD, SHIELD, BOW, BOMB].index(powerup)]
    assert stage.me.stats.hazards_knocked == bool(result)
    assert stage.me.hits == (powerup is BOW and name == "beam")


@pytest.mark.parametrize("name", TABLE)
def test_boots_do_nothing_to_any_hazard(name):
    stage = Stage(armed(BOOTS), hazards=(ONCOMING[name],))
    assert stage.run(30, USE)[-1].stats == Stats(hits_taken=1)
