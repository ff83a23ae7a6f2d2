"""Each move of a hand or a crest can be read before it comes, and seen and heard when it does."""

import dataclasses
from itertools import pairwise

import pytest
from msgspec.structs import replace

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.boss import UNBLOCKABLE, Act, Attack, Crest, Hand, Movement
from level5.platformer.rules.boss.strike import Form, Strike
from level5.platformer.rules.projectiles import Missile
from level5.platformer.rules.tuning import px
from level5.platformer.view import tips
from level5.platformer.view.boss.parts import parts_of
from level5.ui.audio import synth
from level5.views import WIDTH, sprite_library
from netcode import Cue
from tests.level5.platformer.stage import LEDGE, Arena, boss, player, shot
from tests.level5.platformer.view.scenes import Watcher, fight, scene

MOVES = [*Hand, *Crest]
PLACE = (px(500), px(60), 1, 0)
THREATS = {
    Hand.FIST: "shot_fist",
    Hand.AXE: "shot_axe",
    Hand.CANNON: "ball_12",
    Hand.MACE: "strike_wave",
    Hand.CLAW: "strike_slash",
    Crest.HORNS: "strike_rock",
    Crest.SPIKES: "strike_spikes",
    Crest.CROWN: "strike_guard",
    Crest.FEELERS: "strike_bolt",
    Crest.FLAME: "strike_fire",
}


def winding_up(move, act_ticks=tuning.SPECIAL_WIND_UP_TICKS - 4, x=300, **fields):
    part = {"hand": move, "attacks": 3} if isinstance(move, Hand) else {"crest": move, "attacks": 1}
    turn = part.pop("attacks")
    him = replace(boss(x=x, **part, **fields), attacks=turn, act_ticks=act_ticks)
    return Arena(player(100, grace_ticks=600), boss=him)


def stunned(act_ticks):
    return replace(winding_up(Crest.HORNS).state, boss=boss(act=Act.STUNNED, act_ticks=act_ticks))


def test_no_drawing_stands_for_two_kinds_of_hand_or_crest():
    kinds = {}
    for move in MOVES:
        for name in ("Ab", "Cd", "Ef", "Gh", "Ij", "Kl", "Mn", "Op"):
            body = parts_of(replace(winding_up(move).boss.design, name=name))
            assert kinds.setdefault(body.hand if move in [*Hand] else body.crest, move) is move


def test_each_move_winds_up_with_its_own_pose_and_sound():
    poses, sounds = set(), set()
    for move in MOVES:
        cue = Cue(cues.BOSS_WIND_UP, data=PLACE)
        watcher = Watcher().show(scene(winding_up(move).state, cues=[cue]))
        poses.add(tuple((hand["x"], hand["y"]) for hand in watcher.sprites_named("boss_hand")))
        sounds.add(watcher.sounds[0][0])
    assert len(poses) == len(sounds & synth.recipes().keys()) == len(MOVES)


@pytest.mark.parametrize("move", MOVES)
def test_a_wind_up_wears_the_sign_only_if_no_shield_stops_the_move(move):
    watcher = Watcher().show(scene(winding_up(move).state))
    over_him, in_the_tip = 2, 1
    signs = [sign["scale"] for sign in watcher.sprites_named("unblockable")]
    assert signs == [in_the_tip, over_him] * (move in UNBLOCKABLE)
    assert any(word.startswith("Can't be blocked") for word in watcher.words) == bool(signs)


@pytest.mark.parametrize("move", MOVES)
def test_each_move_is_seen_and_has_a_sound_of_its_own(move):
    arena, watcher = winding_up(move, x=160), Watcher()
    arena.until(lambda: arena.boss.act is not Act.WINDING_UP)
    if move is Crest.HORNS:
        arena.until(lambda: arena.state.strikes)
    watcher.follow(arena, 2)
    if arena.state.strikes:
        arena.run(max(0, arena.state.strikes[0].warning_ticks - 1))
        watcher.follow(arena, 2)
    own = move.value if move in (Hand.FIST, Hand.AXE, Hand.CANNON, Hand.MACE) else None
    sound = f"platformer_boss_special_{own}" if own else f"platformer_{THREATS[move]}"
    assert THREATS[move] in watcher.names
    assert sound in dict(watcher.sounds)
    assert dict(watcher.sounds).keys() <= synth.recipes().keys()


class Framed(Watcher):
    def rect(self, *box, **options):
        self.drawn.append(("rect", {"box": box[:4]}))
        super().rect(*box, **options)


@pytest.mark.parametrize("move", [Hand.CLAW, Crest.SPIKES, Crest.FEELERS, Crest.FLAME])
def test_the_frame_of_a_wind_up_is_where_the_strike_comes(move):
    arena = Arena(player(320, 72, footing=0), platforms=[LEDGE], boss=winding_up(move, x=560).boss)
    edges = [edge["box"] for edge in Framed().follow(arena).sprites_named("rect")]
    arena.until(lambda: arena.state.strikes)
    [strike] = arena.state.strikes
    left, top = strike.x - strike.half_width, strike.y + strike.height - px(2)
    assert (left / tuning.PX, top / tuning.PX, 2 * strike.half_width / tuning.PX, 2) in edges


@pytest.mark.parametrize("form", [Form.SLASH, Form.SPIKES, Form.BOLT, Form.FIRE])
def test_stripes_cover_a_strike_until_it_hurts(form):
    strike = Strike(1, form, px(200), px(72), px(20), px(40), 1, 10)
    warned = Watcher().show(scene(replace(fight(), strikes=(strike,))))
    assert [zone["box"] for zone in warned.sprites_named("strike_stripes")] == [(180, 72, 40, 40)]
    assert "unblockable" in warned.names
    assert f"strike_{form.value}" not in warned.names
    struck = Watcher().show(scene(replace(fight(), strikes=(strike.moved(),))))
    assert "strike_stripes" not in struck.names


def test_a_falling_rock_still_marks_where_it_will_land():
    rock = Strike(1, Form.ROCK, px(200), px(250), *tuning.ROCK_SIZE, 0, 50, 0, -tuning.ROCK_SPEED)
    [zone] = (
        Watcher().show(scene(replace(fight(), strikes=(rock,)))).sprites_named("strike_stripes")
    )
    assert zone["box"][:3] == (188, 24, 24)


def test_a_charge_stripes_his_whole_way_to_the_wall():
    [lane] = Watcher().show(scene(winding_up(Crest.HORNS).state)).sprites_named("strike_stripes")
    assert lane["box"] == (0, 24, 300, 48)


@pytest.mark.parametrize("x", [24, WIDTH - 24])
def test_the_sign_stays_in_sight_over_a_boss_in_a_top_corner(x):
    high = winding_up(Crest.FLAME, x=x, y=312, movement=Movement.FLYER)
    sign = max(Watcher().show(scene(high.state)).sprites_named("unblockable"), key=lambda s: s["y"])
    assert 17 <= sign["x"] <= WIDTH - 17
    assert 250 < sign["y"] <= 324 - 17


def test_a_leap_is_marked_on_the_platform_where_it_will_end():
    leaping = boss(act=Act.CROUCHING, goal_x=px(320), goal_y=px(96))
    [mark] = (
        Watcher().show(scene(Arena(platforms=[LEDGE], boss=leaping).state)).sprites_named("warning")
    )
    assert 72 < mark["y"] < 90


def test_each_kind_of_shot_and_each_way_back_has_a_shape_of_its_own():
    shots = [replace(shot(99, 99, vx=2), kind=kind) for kind in Missile]
    back = shot(99, 99, vx=2, reflected_by=0)
    shapes = set()
    for one in (*shots, back, replace(back, is_relayed=True)):
        [name] = [
            n for n in Watcher().show(scene(replace(fight(), shots=(one,)))).names if "shot" in n
        ]
        shapes.add(tuple(tuple(c != "." for c in row) for row in sprite_library()[name].frames[0]))
    assert len(shapes) == len(Missile) + 2
    assert {attack.value for attack in Attack} <= {kind.value for kind in Missile}


@pytest.mark.parametrize(("vx", "vy", "frame"), [(3, 0, 0), (0, 3, 2), (-3, 0, 4), (2, -2, 7)])
def test_a_dart_points_the_way_it_flies(vx, vy, frame):
    dart = replace(shot(99, 99, vx), vy=px(vy))
    [drawn] = Watcher().show(scene(replace(fight(), shots=(dart,)))).sprites_named("shot_aimed")
    assert drawn["frame"] % 8 == frame


def test_the_invitation_to_stomp_ends_before_he_hurts_again():
    watcher = Watcher().show(scene(stunned(10)))
    assert {"daze", "stomp_arrow"} <= watcher.names
    assert "He's dazed: jump on his head!" in watcher.words
    watcher.show(scene(stunned(tuning.BOSS_STUN_TICKS - 10)))
    assert not {"daze", "stomp_arrow"} & watcher.names
    assert "He's dazed: jump on his head!" not in watcher.words


@pytest.mark.parametrize("way", [-1, 1])
def test_a_big_hit_tips_him_the_way_that_it_sends_him(way):
    knocked = fight(vx=way * tuning.BOSS_KNOCKBACK)
    watcher = Watcher().show(scene(knocked, cues=[Cue(cues.BOSS_KNOCKED, data=PLACE)]))
    assert watcher.sprites_named("boss_body")[0]["angle"] * way < -20
    assert "angle" not in watcher.show(scene(fight()), seconds=2).sprites_named("boss_body")[0]


def test_as_he_dies_all_of_him_turns_with_his_body():
    upright, over = (
        Watcher().show(scene(fight(health=0, act=Act.DYING, angle=angle)))
        for angle in (0, tuning.TURN // 2)
    )
    for watcher, sign in ((upright, 1), (over, -1)):
        [crest], [mouth] = (watcher.sprites_named(p) for p in ("boss_crest", "boss_mouth"))
        assert (crest["y"] - mouth["y"]) * sign > 0
    assert over.sprites_named("boss_body")[0]["angle"] == 180


@pytest.mark.parametrize("is_calm", [False, True])
def test_the_upheaval_is_named_and_shakes_for_a_second_unless_the_player_wants_calm(is_calm):
    def show(seconds, *heard):
        return watcher.show(
            dataclasses.replace(scene(fight(), cues=heard), is_calm=is_calm), seconds
        )

    watcher = Watcher()
    show(0.1, Cue(cues.UPHEAVAL, data=PLACE))
    framings = [show(0.2).batches[1][0] for _ in range(5)]
    assert all(a != b for a, b in pairwise(framings)) != is_calm
    assert "The platforms break loose" in watcher.words
    assert "The platforms break loose" not in show(2).words


def test_a_move_is_explained_only_the_first_time():
    watcher, words = Watcher(), tips.tip_for(Hand.MACE).words
    assert words in watcher.show(scene(winding_up(Hand.MACE).state)).words
    watcher.show(scene(fight()), seconds=tips.TIP_SECONDS + 1)
    assert words not in watcher.show(scene(winding_up(Hand.MACE).state)).words


@pytest.mark.parametrize("move", MOVES)
def test_a_moves_tip_keeps_to_the_floor_and_clear_of_the_rooms_buttons(move):
    texts = Watcher().show(scene(winding_up(move).state)).texts
    [tip] = [text for text in texts if text.text == tips.tip_for(move).words]
    assert tip.y + 7 * tip.scale < 24
    assert 68 + 24 < tip.left < tip.right < WIDTH - 68
