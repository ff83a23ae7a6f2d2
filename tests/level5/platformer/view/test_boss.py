from itertools import combinations, pairwise

import pytest
from msgspec.structs import replace

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.boss import Act, Attack, Crest, Hand, Look, Movement, design
from level5.platformer.rules.projectiles import Shot
from level5.platformer.rules.state import Phase
from level5.platformer.view import hud
from level5.platformer.view.boss.parts import drawings, parts_of
from level5.platformer.view.feedback import MAX_SHAKE, sound_for
from level5.ui.audio import synth
from level5.ui.render.painter import WIDTH
from netcode import Cue
from tests.level5.platformer.view.scenes import FRAME, Watcher, fight, scene, state

PLACE = (tuning.px(500), tuning.px(60), 1, 0)


def test_a_boss_shares_no_part_with_the_one_before():
    for seed in range(20):
        for one, next_one in pairwise(parts_of(design.generate(seed, c)) for c in range(1, 5)):
            for part in ("eyes", "mouth", "crest", "hand"):
                assert getattr(one, part) != getattr(next_one, part)
            assert one.trunk.name.split()[0] != next_one.trunk.name.split()[0]


def test_every_drawing_of_a_part_is_used_by_some_boss():
    used = set()
    for seed in range(200):
        body = parts_of(design.generate(seed, 1))
        used |= {body.eyes, body.mouth, body.crest, body.hand}
        used |= {*body.trunk.name.split(), *body.limb.name.split()}
    kinds = "body hide eyes mouth crest hand leg spring wing cloak"
    assert {art.name for kind in kinds.split() for art in drawings(kind)} <= used


@pytest.mark.parametrize(
    ("movement", "limb"), [*zip(Movement, ("leg", "spring", "wing", "cloak"), strict=True)]
)
@pytest.mark.parametrize("act", Act)
def test_his_limbs_tell_how_he_moves_whatever_he_does(movement, limb, act):
    shown = fight(design={"movement": movement}, act=act, act_ticks=10, vx=300)
    assert Watcher().show(scene(shown)).sprites_named(f"boss_{limb}_")


def test_a_bigger_boss_is_drawn_bigger():
    plan = replace(design.generate(1, 1), look=Look(0, 0, 0, Crest.HORNS, Hand.FIST, 0))
    trunks = [parts_of(replace(plan, size=size)).trunk for size in range(len(tuning.BOSS_RADII))]
    assert all(a.width < b.width and a.height < b.height for a, b in pairwise(trunks))


def test_each_attack_winds_up_with_its_own_pose_marks_and_sound():
    poses, marks, sounds = set(), set(), set()
    for attack in Attack:
        shown = fight(design={"attacks": (attack,)}, act=Act.WINDING_UP, act_ticks=40)
        watcher = Watcher().show(scene(shown, cues=[Cue(cues.BOSS_WIND_UP, data=PLACE)]))
        poses.add(tuple((hand["x"], hand["y"]) for hand in watcher.sprites_named("boss_hand")))
        marks.add(frozenset(watcher.names - Watcher().show(scene(fight())).names))
        sounds.add(watcher.sounds[0][0])
    assert len(poses) == len(marks) == len(sounds & synth.recipes().keys()) == len(Attack)
    assert all(marks)


@pytest.mark.parametrize("act", [Act.CROUCHING, Act.LEAPING, Act.VANISHING])
def test_the_place_where_he_will_come_down_is_marked_from_the_first_tick(act):
    shown = fight(act=act, goal_x=tuning.px(123), goal_y=tuning.px(80))
    assert [mark["x"] for mark in Watcher().show(scene(shown)).sprites_named("warning")] == [123]


def test_his_anger_shows_in_shape_and_in_words():
    watchers = [Watcher().show(scene(fight(health=health))) for health in (90, 50, 10)]
    assert watchers[0].names < watchers[1].names < watchers[2].names
    assert "Furious!" in watchers[2].words


def test_however_often_he_is_hit_he_flashes_at_most_three_times_a_second():
    watcher, blanks = Watcher(), [False]
    for _ in range(60):
        watcher.show(scene(fight(since_hit_ticks=0), cues=[Cue(cues.BOSS_HIT, data=PLACE)]))
        blanks.append(watcher.sprites_named("boss_body")[0]["silhouette"])
    assert 1 <= sum(b > a for a, b in pairwise(blanks)) <= 3
    assert sum(blanks) < 20


def test_he_stays_until_his_bursting_is_sealed_and_then_his_parts_fly():
    dying = replace(fight(health=0, act=Act.DYING, act_ticks=149), phase=Phase.CLEARED)
    gone, watcher = replace(dying, boss=None), Watcher()
    assert watcher.show(scene(gone, sealed=dying)).sprites_named("boss_body")
    watcher.show(scene(gone, cues=[Cue(cues.BOSS_BURST, data=PLACE)]))
    assert not watcher.sprites_named("boss_body")
    assert {parts_of(dying.boss.design).crest, "blast", "confetti"} <= watcher.names


def test_the_cheers_wait_until_he_has_burst():
    falls = [Cue(cues.BOSS_DOWN, data=PLACE), Cue(cues.CLEARED)]
    watcher = Watcher().show(scene(fight(), cues=falls))
    assert [name for name, _ in watcher.sounds] == [sound_for(cues.BOSS_DOWN)]


def test_the_longest_name_card_neither_overlaps_nor_leaves_the_screen():
    plan = {"name": "Snarzilda the Sore Loser", "attacks": tuple(Attack)}
    shown = replace(fight(design=plan, act=Act.ENTERING), phase=Phase.READY, phase_ticks=90)
    texts = [text for text in Watcher().show(scene(shown)).texts if len(text.text) > 1]
    assert {"the Sore Loser", plan["name"]} <= {text.text for text in texts}
    assert not any(a.overlaps(b) for a, b in combinations(texts, 2))
    assert all(text.left >= 0 and text.right <= WIDTH for text in texts)


def test_the_music_follows_the_sealed_state():
    over = state(phase=Phase.OVER)
    assert Watcher().show(scene(fight())).song == "boss"
    assert Watcher().show(scene(over, sealed=state())).song == state().level.world.value
    assert Watcher().show(scene(over)).song is None


def last_fall():
    dying = fight(health=0, act=Act.DYING)
    return replace(dying, phase=Phase.OVER, phase_ticks=0, levels_to_win=1, levels_cleared=1)


def test_a_win_is_announced_only_once_he_has_burst_and_stays_to_be_read():
    watcher = Watcher().show(scene(last_fall()))
    watcher.show(scene(last_fall()), seconds=tuning.BOSS_DYING_TICKS * FRAME)
    assert "!" not in watcher.words
    ended = replace(last_fall(), boss=None, phase_ticks=tuning.GAME_OVER_TICKS)
    assert "1 level cleared" in watcher.show(scene(ended), seconds=1).words
    assert watcher.view.lingers
    assert not watcher.show(scene(ended), seconds=2).view.lingers


def test_the_victory_jingle_plays_as_the_last_boss_bursts():
    falls = [Cue(cues.BOSS_DOWN, data=PLACE), Cue(cues.VICTORY)]
    watcher = Watcher().show(scene(last_fall(), cues=falls))
    assert sound_for(cues.VICTORY) not in dict(watcher.sounds)
    burst = [Cue(cues.BOSS_BURST, data=PLACE)]
    watcher.show(scene(replace(last_fall(), boss=None), cues=burst), seconds=2)
    assert sound_for(cues.VICTORY) in dict(watcher.sounds)
    assert dict(watcher.sounds).keys() <= synth.recipes().keys()


def test_rain_is_announced_below_his_name_and_bar_and_falls_behind_them():
    radius = tuning.SHOT_RADIUS
    drop = Shot(1, tuning.px(99), tuning.CEILING_Y - radius, radius, 0, -200)
    shots = drop, replace(drop, id=2, warning_ticks=5)
    watcher = Watcher().show(scene(replace(fight(), shots=shots)))
    (warning,) = watcher.sprites_named("shot_ghost")
    assert warning["y"] + radius / tuning.PX <= hud.BOSS_ROW_BOTTOM
    order = [name for name, _ in watcher.drawn]
    assert order.index("shot_aimed") < order.index("boss_bar")


def test_the_storm_before_rain_comes_out_below_his_bar_and_slides_as_one_picture():
    shown = fight(design={"attacks": (Attack.RAIN,)}, act=Act.WINDING_UP, act_ticks=24)
    watcher, lefts, sizes = Watcher(), set(), set()
    for _ in range(20):
        (storm,) = watcher.show(scene(shown), seconds=0.1).sprites_named("storm")
        left, bottom, width, height = storm["box"]
        assert bottom + height == hud.BOSS_ROW_BOTTOM
        assert left <= -MAX_SHAKE < WIDTH + MAX_SHAKE <= left + width
        lefts.add(round(left))
        sizes.add((width, height, storm.get("scroll")))
    assert len(lefts) > len(sizes) == 1
