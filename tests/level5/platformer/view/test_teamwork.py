"""What friends do for each other and to each other, and the freeze of a hit."""

import dataclasses
from itertools import pairwise

import pytest
from msgspec.structs import replace

from level5.platformer import GAME
from level5.platformer.rules import cues, tuning
from level5.platformer.rules.buttons import DROP, RIGHT, USE
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.player import Stats
from level5.platformer.rules.state import Mode
from level5.platformer.rules.tuning import px
from level5.platformer.view import hit_stop, tips
from level5.views import WIDTH, measure, palette
from netcode import Cue
from tests.level5.platformer.stage import Stage, armed, ball, player, shot, triangle
from tests.level5.platformer.view.scenes import FRAME, Watcher, scene, state, with_player

HIT = Cue(cues.HIT, 0, data=(px(100), px(24), 2))


def body_of(watcher, seat):
    coat = palette.PLAYER_COATS[seat]
    return next(body for body in watcher.sprites_named("body_") if body.get("coat") == coat)


def hat_x(watcher):
    """Where the only character is on the canvas, with every shift."""
    return next(
        at[0] for at, ((_, (art, *_)), *_) in watcher.quads if getattr(art, "name", "") == "hat"
    )


@pytest.mark.parametrize("launcher", ["head", "shield"])
def test_a_bounce_squashes_the_friend_below_and_sounds_of_what_it_was_off(launcher):
    stage = Stage(player(y=46, grounded=False), armed(Powerup.SHIELD, seat=1))
    watcher = Watcher()
    watcher.follow(stage, 4, USE * (launcher == "shield"))
    assert body_of(watcher, 0)["squash"] < 0 < body_of(watcher, 1)["squash"]
    assert f"platformer_launch_{launcher}" in dict(watcher.sounds)
    assert [held["angle"] for held in watcher.sprites_named("raised")] == [90] * (
        launcher == "shield"
    )


def test_a_thrown_powerup_tumbles_and_its_catch_is_cheered():
    stage, watcher = Stage(armed(Powerup.SWORD, x=100, vx=tuning.RUN_SPEED)), Watcher()
    stage.run(1, RIGHT | DROP)
    stage.state = replace(stage.state, players=(stage.me, player(290, seat=1)))
    angles = set()
    for _ in range(40):
        angles |= {
            item["angle"]
            for item in watcher.follow(stage).sprites_named("item_")
            if "angle" in item
        }
        assert "Take sword" not in watcher.words
    assert len(angles) > 4
    assert "Caught!" in watcher.words


def test_a_volley_that_one_swing_relays_is_cheered_once():
    relays = [Cue(cues.RELAY, id, data=(px(99), px(99), 0)) for id in (7, 8)]
    assert Watcher().show(scene(state(), cues=relays)).words.count("Relay ×3!") == 1


def test_a_knocked_hazard_wears_its_knockers_number_while_they_have_a_seat():
    def badges(knocker):
        marked = replace(triangle(200, 200), knocked_by=knocker)
        watcher = Watcher().show(scene(state((0, 3), hazards=(marked,))))
        return [(badge["x"], badge["frame"]) for badge in watcher.sprites_named("seat_badge")]

    assert badges(3) == [(200, 3)]
    assert badges(None) == badges(1) == []


@pytest.mark.parametrize("name", ["P{}", "W" * 15 + "{}"])
def test_the_game_says_who_got_whom_in_their_colours_and_within_the_walls(name):
    blame = Cue(cues.FRIENDLY_FIRE, 1, data=(px(8), px(24), 3))
    watcher = Watcher().show(scene(state((1, 3)), cues=[blame], name=name))
    at = watcher.words.index("got")
    culprit, _, victim = watcher.texts[at - 1 : at + 2]
    assert (culprit.colour, victim.colour) == (palette.GREEN, palette.YELLOW)
    assert victim.text.endswith("!")
    assert 0 <= culprit.left < culprit.right < victim.left < victim.right <= WIDTH
    assert "got" not in watcher.show(scene(state((1, 3))), seconds=3).words


def test_a_swatted_ball_has_its_swatters_tail_and_its_smash_is_cheered():
    hazards = ball(185, vx=-2), triangle(255, 52, id=9)
    stage = Stage(armed(Powerup.SWORD, x=150), hazards=hazards)
    watcher = Watcher().follow(stage, 20, USE)
    assert {puff["tint"] for puff in watcher.sprites_named("halo")} == {palette.WHITE}
    assert "Smash!" in watcher.words
    spent = replace(stage.state.hazards[0], swatted_ticks=0)
    assert "halo" not in watcher.show(scene(replace(stage.state, hazards=(spent,)))).names


def knocked_along(watcher, seats=(0,), local=(0,), is_calm=False):
    """The first seat is hit, and everything moves on. Yields the watcher after each frame."""
    start = state(seats)

    def at(tick):
        now = replace(start, phase_ticks=200 + tick, hazards=(triangle(300 + tick, 200),))
        return with_player(now, x=100 + 2 * tick)

    for tick in range(24):
        heard = {0: [HIT], 2: [Cue(cues.ITEM, data=HIT.data)]}.get(tick, [])
        shown = scene(at(tick), at(tick - 1), cues=heard)
        cast = {n: dataclasses.replace(c, local=n in local) for n, c in shown.characters.items()}
        yield watcher.show(dataclasses.replace(shown, characters=cast, is_calm=is_calm))


def frames_held(places):
    return sum(a == b for a, b in pairwise(places))


@pytest.mark.parametrize(
    ("local", "is_calm", "holds"),
    [((0,), False, True), ((0,), True, False), ((1,), False, False), ((0, 1), False, False)],
)
def test_a_hit_holds_the_whole_picture_only_if_nobody_else_here_is_playing(local, is_calm, holds):
    frames = knocked_along(Watcher(), (0, 1), local, is_calm)
    places = [watcher.sprites_named("triangle")[0]["x"] for watcher in frames]
    assert frames_held(places) == holds * int(hit_stop.HIT_SECONDS / FRAME)
    assert places[-1] == 323


def test_a_friend_who_is_hit_is_held_for_a_moment_and_then_catches_up():
    places = [hat_x(watcher) for watcher in knocked_along(Watcher(), local=())]
    assert places[:5] == [100] * 5
    assert places == sorted(places)
    assert places[-1] == 146


def test_no_cue_is_lost_to_the_freeze():
    *_, watcher = knocked_along(Watcher())
    assert [name for name, _ in watcher.sounds] == ["platformer_hit", "platformer_item"]


def test_the_freeze_ends_before_the_player_can_steer_again():
    assert hit_stop.HIT_SECONDS + FRAME < tuning.STAGGER_TICKS * FRAME


def tip_in(*players, level=2, **things):
    shown = replace(state(level=level), players=players, **things)
    return " ".join(text.text for text in Watcher().show(scene(shown)).texts if text.y < 24)


def test_each_kind_of_teamwork_is_taught_when_it_could_be_used():
    sword, near, far = armed(Powerup.SWORD), player(360, seat=1), player(600, seat=1)
    marked = replace(triangle(99, 200), knocked_by=0)
    assert "bounce" in tip_in(player(), near)
    assert "catch" in tip_in(sword, near)
    assert "triple" in tip_in(sword, far, shots=(shot(99, 99, reflected_by=1),))
    assert "smashes" in tip_in(sword, hazards=(ball(99),))
    assert "wears your number" in tip_in(player(), far, hazards=(marked,))
    assert tip_in(player(), far) == ""
    assert "bounce" not in tip_in(player(), near, level=1)


def test_a_tip_gives_way_to_a_red_floor_and_comes_again_if_it_was_cut_short():
    together = replace(state(level=2), players=(player(), player(360, seat=1)))
    warned = replace(together, play_ticks=together.level.floor_warnings[0] + 1)
    watcher = Watcher().show(scene(together))
    assert "Get off the floor!" in watcher.show(scene(warned)).words
    watcher.show(scene(warned), seconds=tips.REST_SECONDS)
    assert any("bounce" in words for words in watcher.show(scene(together)).words)


def test_the_scorecard_counts_friends_hit_and_things_frozen_where_they_can_happen():
    def tallies(seats, **changes):
        played = with_player(state(seats, **changes), survived_ticks=9, stats=stats)
        card = GAME.scorecard(played)
        return dict(zip(card.columns, card.rows[0][1], strict=True))

    stats = Stats(friends_hit=2, freezes=5)
    fullest = tallies((0, 1), mode=Mode.PARTY, revives_allowed=True)
    assert (fullest["Friends hit"], fullest["Things frozen"]) == ("2", "5")
    assert "Things frozen" not in tallies((0, 1))
    assert "Friends hit" not in tallies((0,), mode=Mode.PARTY)
    assert all(measure(word) < 428 / len(fullest) for name in fullest for word in name.split())
