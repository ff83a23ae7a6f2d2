import dataclasses
from itertools import combinations, pairwise

import pytest
from msgspec.structs import replace

from level5.party.cpu import Sight
from level5.platformer import GAME
from level5.platformer.rules import cues, tuning
from level5.platformer.rules.hazards import Ball, Bounder, Triangle
from level5.platformer.rules.roll import Roll
from level5.platformer.rules.state import Phase
from level5.platformer.view.feedback import sound_for
from level5.ui.audio import synth
from level5.ui.render.painter import WIDTH
from level5.views import Action, Controls
from netcode import Cue
from tests.level5.platformer.view.scenes import Watcher, fight, scene, state, with_player

EVERYONE = (0, 1, 2, 3, 4)
HUD_BOTTOM = 336
CUE_KINDS = [kind for name, kind in vars(cues).items() if name.isupper()]
PLACE = (tuning.px(100), tuning.px(24), 2)


@pytest.fixture
def watcher():
    return Watcher()


@pytest.mark.parametrize("kind", CUE_KINDS)
def test_every_cue_has_a_sound(watcher, kind):
    watcher.show(scene(fight(), cues=[Cue(kind, data=PLACE)]))
    [(name, _)] = watcher.sounds
    assert name in synth.recipes()


def test_jumps_in_one_frame_are_one_sound_and_your_own_is_the_loudest(watcher):
    for seats in ((1, 2), (1, 0, 2)):
        watcher.show(scene(state(EVERYONE), cues=[Cue(cues.JUMP, s, data=PLACE) for s in seats]))
    (name, theirs), (_, yours) = watcher.sounds
    assert name == sound_for(cues.JUMP)
    assert theirs < yours


@pytest.mark.parametrize(("seats", "x"), [((1,), 100), ((1, 2), 150), ((0, 2), 0)])
def test_a_sound_comes_from_the_middle_of_its_loudest_copies(watcher, seats, x):
    jumps = [Cue(cues.JUMP, seat, data=(tuning.px(100 * seat), 0)) for seat in seats]
    assert watcher.show(scene(state(EVERYONE), cues=jumps)).places == [x]


def test_a_death_waits_for_the_seal(watcher):
    alive = state((0, 1))
    dead = with_player(alive, hit_points=0)
    watcher.show(scene(dead, sealed=alive))
    assert len(watcher.sprites_named("body_")) == 2
    assert "Back next level" not in watcher.words
    watcher.show(scene(dead))
    assert len(watcher.sprites_named("body_")) == 1
    assert "Back next level" in watcher.words


def test_game_over_waits_for_the_seal(watcher):
    over = state(phase=Phase.OVER, phase_ticks=60, levels_cleared=2)
    assert "2 levels cleared" not in watcher.show(scene(over, sealed=state())).words
    assert "2 levels cleared" in watcher.show(scene(over)).words


def test_a_player_who_is_safe_blinks_at_most_three_times_a_second(watcher):
    alphas = []
    for ticks in range(61):
        watcher.show(scene(with_player(state(), since_hit_ticks=ticks)))
        alphas.append(watcher.sprites_named("body_")[0]["alpha"])
    assert 1 <= sum(b < a for a, b in pairwise(alphas)) <= 3


@pytest.mark.parametrize("since", ["since_hit_ticks", "since_heal_ticks"])
def test_hit_points_show_over_the_head_for_a_moment(watcher, since):
    def lost_dots(ticks):
        watcher.show(scene(with_player(state(), hit_points=2, **{since: ticks})))
        return [dot["frame"] for dot in watcher.sprites_named("hit_point") if dot["y"] < HUD_BOTTOM]

    assert lost_dots(1) == [False, False, True]
    assert lost_dots(tuning.SHOW_HIT_POINTS_TICKS) == []


def test_a_landing_squashes_and_raises_dust_for_a_moment(watcher):
    watcher.show(scene(state(), cues=[Cue(cues.LAND, data=(*PLACE[:2], tuning.FALL_SPEED))]))
    assert watcher.sprites_named("body_")[0]["squash"] > 0.2
    assert watcher.sprites_named("dust")
    watcher.show(scene(state()), seconds=1)
    assert watcher.sprites_named("body_")[0]["squash"] < 0.01
    assert not watcher.sprites_named("dust")


def test_a_paused_picture_stands_still(watcher):
    watcher.show(scene(state(), cues=[Cue(cues.HIT, data=PLACE)]))
    before = watcher.show(scene(state()), seconds=0.1).quads
    assert watcher.show(scene(state()), seconds=0).quads == before
    assert watcher.show(scene(state())).quads != before


def test_names_and_your_marker_show_at_the_start_of_a_level_only(watcher):
    watcher.show(scene(state((0, 1), phase=Phase.READY, phase_ticks=30)))
    assert watcher.words.count("P1") == 2
    assert len(watcher.sprites_named("you_marker")) == 1
    watcher.show(scene(state((0, 1))))
    assert watcher.words.count("P1") == 1
    assert not watcher.sprites_named("you_marker")


def test_a_player_who_is_away_is_tagged(watcher):
    watcher.show(scene(state(), away=True))
    assert any(text.text == "Away" and text.y < HUD_BOTTOM for text in watcher.texts)


def test_only_the_first_level_teaches_the_keys(watcher):
    watcher.prompt = Controls().prompt
    keys = set(map(watcher.prompt, watcher.view.buttons.keys() - {Action.UP}))
    assert keys <= set(watcher.show(scene(state(level=1))).words)
    assert not keys & set(watcher.show(scene(state(level=2))).words)


@pytest.mark.parametrize(("x", "y"), [(8, 24), (320, 24), (632, 290)])
def test_five_long_names_in_one_spot_neither_overlap_nor_leave_the_screen(watcher, x, y):
    ready = state(EVERYONE, phase=Phase.READY, phase_ticks=30)
    crowd = tuple(replace(p, x=tuning.px(x), y=tuning.px(y)) for p in ready.players)
    watcher.show(scene(replace(ready, players=crowd), name="W" * 16))
    texts = [text for text in watcher.texts if text.y > HUD_BOTTOM or text.text.startswith("WW")]
    assert sum(text.text.startswith("WW") for text in texts) == 10
    assert not any(a.overlaps(b) for a, b in combinations(texts, 2))
    assert all(text.left >= 0 and text.right <= WIDTH for text in texts)


def test_nothing_in_the_hud_shifts_when_a_value_changes(watcher):
    def places(shown):
        watcher.show(scene(shown))
        return {(text.left, text.y) for text in watcher.texts if text.y > HUD_BOTTOM}

    late = state(EVERYONE, level=4, play_ticks=state(level=4).level.duration_ticks - 60)
    assert places(state(EVERYONE)) == places(with_player(late, hit_points=1))


def test_a_real_match_is_drawn_to_its_end_and_every_hazard_is_shown(watcher):
    now = state((0, 1), level=4, phase=Phase.READY, phase_ticks=0)
    now = replace(now, level=replace(now.level, roll=Roll()))
    cpu = GAME.cpu(0, 1)
    seen = set()
    for tick in range(3600):
        before = now
        buttons = cpu.act(Sight(now, now)).buttons if tick < 600 else 0
        now, new_cues = GAME.step(now, [buttons, 0, 0, 0, 0], ())
        shown = scene(now, before, blend=0.5, cues=new_cues)
        watcher.show(dataclasses.replace(shown, is_calm=True))  # Or a hit would hold the picture.
        names = [name for name, _ in watcher.drawn]
        balls = sum(isinstance(h, Ball | Bounder) and h.dangerous for h in now.hazards)
        assert len(watcher.sprites_named("ball_face")) == balls
        assert names.count("triangle") == sum(isinstance(h, Triangle) for h in now.hazards)
        seen.update(names)
        if GAME.is_over(now):
            break
    assert {"triangle_ghost", "warning", "body_running", "body_hurt", "ghost"} <= seen


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_hit_shakes_the_stage_and_blinks_the_player_unless_they_ask_for_calm(is_calm):
    watcher, shifts, alphas = Watcher(), set(), set()
    for tick in range(1, 30):
        hurt = with_player(state(phase_ticks=200 + tick), since_hit_ticks=tick, hit_points=2)
        shown = scene(hurt, cues=[Cue(cues.HIT, 0, 1, data=PLACE)] * (tick == 1))
        watcher.show(dataclasses.replace(shown, is_calm=is_calm))
        (sky, _), (stage, _), (hud, _) = watcher.batches
        assert sky == hud == (1, 0, 0)
        shifts.add(stage)
        alphas |= {options["alpha"] for name, options in watcher.drawn if name.startswith("body")}
    assert (len(shifts) == 1, len(alphas) == 1) == (is_calm, is_calm)
