import math

import pytest
from msgspec.structs import replace

from level5.platformer.rules import cues, tuning
from level5.platformer.rules.level import Kind, Platform
from level5.platformer.rules.player import Launcher
from level5.platformer.rules.terrain import Crate, Terrain
from level5.platformer.rules.tuning import px
from level5.platformer.rules.worlds import World
from level5.ui.audio import synth
from netcode import Cue
from tests.level5.platformer.stage import ball
from tests.level5.platformer.view.scenes import Watcher, scene, state, with_player

PLACE = (px(320), px(120))


def showing(kind, world=World.FAIR, **changes):
    travel = px(32) if kind in (Kind.LIFT, Kind.SHUTTLE, Kind.SWING) else 0
    shown, platform = state(), Platform(px(280), px(360), px(120), kind, travel)
    level = replace(shown.level, platforms=(platform,), crates=(), world=world)
    terrain = Terrain.of(level).with_platform(0, **{"solid": True, **changes})
    return replace(shown, level=level, terrain=terrain)


def plank(watcher):
    [drawn] = watcher.sprites_named("fair_platform")
    return drawn


@pytest.mark.parametrize("world", World)
def test_each_kind_of_platform_has_a_look_of_its_own_while_it_stands_still(world):
    looks = {frozenset(Watcher().show(scene(showing(kind, world))).names) for kind in Kind}
    assert len(looks) == len(Kind)


def test_a_lifts_arrow_points_the_way_that_it_goes():
    def arrow(kind, **speed):
        return Watcher().show(scene(showing(kind, **speed))).sprites_named("heading")[0]

    assert [arrow(Kind.LIFT, vy=vy)["angle"] for vy in (99, -99)] == [90, -90]
    assert [arrow(Kind.SHUTTLE, vx=vx)["flip"] for vx in (99, -99)] == [False, True]


def test_a_seesaw_is_drawn_at_its_tilt_between_two_ticks():
    level, tilted = showing(Kind.SEESAW), showing(Kind.SEESAW, tilt=tuning.TURN // 36)
    angles = [plank(Watcher().show(scene(tilted, level, blend=b)))["angle"] for b in (0, 0.5, 1)]
    assert angles == pytest.approx([0, 5, 10], abs=0.1)


def test_a_swings_ropes_reach_from_their_rings_to_its_ends():
    swung = showing(Kind.SWING, left=px(312), right=px(392), y=px(124.5))
    ropes = Watcher().show(scene(swung)).sprites_named("fair_rope")
    half = tuning.ROPE_LENGTH / tuning.PX / 2
    ends = [rope["x"] + half * math.sin(math.radians(rope["angle"])) for rope in ropes]
    assert ends == pytest.approx([318, 386])


@pytest.mark.parametrize("worn_ticks", [0, 30])
def test_a_crumbling_platform_shakes_and_sheds_grit_once_it_is_stood_on(worn_ticks):
    watcher, shown = Watcher(), scene(showing(Kind.CRUMBLING, worn_ticks=worn_ticks))
    places = {round(plank(watcher.show(shown))["x"]) for _ in range(20)}
    assert (len(places) > 1) == ("confetti" in watcher.names) == bool(worn_ticks)


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind is not Kind.REFUGE])
def test_a_platform_that_is_gone_keeps_an_outline_and_fades_back_in(kind):
    alphas = []
    for gone_ticks in (tuning.CRUMBLED_TICKS, 60, 1):
        watcher = Watcher().show(scene(showing(kind, solid=False, gone_ticks=gone_ticks)))
        assert "dotted" in watcher.names
        alphas.append(plank(watcher)["alpha"])
    assert 0 == alphas[0] < alphas[1] < alphas[2] < 0.5


def test_a_platform_falls_in_pieces_along_its_length():
    fall = Cue(cues.CRUMBLE, 0, data=PLACE)
    watcher = Watcher().show(scene(showing(Kind.FIXED, solid=False), cues=[fall]))
    assert [piece["x"] for piece in watcher.sprites_named("rubble")] == [288, 304, 320, 336, 352]


def test_a_spring_and_a_seesaw_throw_with_different_sounds():
    watcher = Watcher()
    for launcher in (Launcher.SPRING, Launcher.SEESAW):
        thrown = with_player(state(), launcher=launcher)
        watcher.show(scene(thrown, cues=[Cue(cues.LAUNCH, 0, data=PLACE)]))
    assert len(dict(watcher.sounds).keys() & synth.recipes().keys()) == 2


@pytest.mark.parametrize("thrown", ["player", "ball", "crate"])
def test_a_spring_follows_what_it_throws_for_a_little_way(thrown):
    def pad(y):
        shown = showing(Kind.SPRING)
        crates = (Crate(px(320), px(y), vy=px(5)),)
        shown = {
            "player": with_player(
                shown, x=320, y=y, grounded=False, is_launched=True, launcher=Launcher.SPRING
            ),
            "ball": replace(shown, hazards=(replace(ball(320, y + 12), vy=px(5)),)),
            "crate": replace(shown, terrain=replace(shown.terrain, crates=crates)),
        }[thrown]
        return plank(Watcher().show(scene(shown)))["y"]

    assert pad(120) == pad(200) < pad(128)
