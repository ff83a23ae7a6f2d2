"""Party's ghosts."""

import dataclasses

import pytest
from msgspec.structs import replace

from level5.platformer.rules import buttons, tuning
from level5.platformer.rules.player import Ghost
from level5.platformer.rules.state import Mode
from level5.platformer.rules.tuning import px
from level5.platformer.view import tips
from level5.ui.audio import synth
from level5.ui.input.controls import KEYBOARD, SECOND_KEYS, Controls, Device
from level5.ui.input.sofa import Sofa
from level5.views import palette
from tests.level5.platformer.stage import Stage, ball, beam, player, shot, triangle
from tests.level5.platformer.view.scenes import Watcher, scene, state

PAD = Device(1)


def haunted(seat=0, **fields):
    ghost = Ghost(px(200), px(100), use_held=False, **fields.pop("ghost", {}))
    players = player(200, seat=seat, hit_points=0, ghost=ghost), player(600, seat=4 - seat or 1)
    return Stage(*sorted(players, key=lambda p: p.seat), mode=Mode.PARTY, **fields)


@pytest.mark.parametrize(
    ("device", "control", "seat"),
    [(KEYBOARD, "W", 0), (KEYBOARD, "UP", 1), (PAD, "dpad_up", 2), (PAD, "leftstick_up", 2)],
)
def test_up_on_every_device_of_a_sofa_is_up_and_not_jump(device, control, seat):
    controls, sofa = Controls(), Sofa()
    controls.share_keyboard(True)
    sofa.follow([0, 1, 2])
    sofa.claim(SECOND_KEYS)
    sofa.claim(PAD)
    controls.press(device, control)
    view = Watcher().view
    held = {n: view.hold(n, actions) for n, actions in sofa.actions(controls.held()).items()}
    assert held == {0: 0, 1: 0, 2: 0, seat: buttons.UP}


@pytest.mark.parametrize("seat", [0, 3])
def test_a_ghost_keeps_its_players_colour_hat_and_number(seat):
    watcher = Watcher().show(scene(haunted(seat).state))
    [ghost] = watcher.sprites_named("ghost_")
    assert ghost["coat"] == palette.PLAYER_COATS[seat]
    assert [part["frame"] for part in watcher.sprites_named("hat") if part["x"] < 300] == [seat] * 2


def test_a_ghost_is_drawn_between_two_ticks():
    before, now = haunted().state, haunted().state
    moved = replace(now.players[0], ghost=replace(now.players[0].ghost, x=px(204)))
    [ghost] = (
        Watcher().show(scene(now.with_player(moved), before, blend=0.5)).sprites_named("ghost_")
    )
    assert ghost["x"] == 202


def test_a_ghost_comes_and_goes_only_with_the_seal():
    dead = haunted().state
    alive = dead.with_player(player(200, 90))
    for predicted, sealed in ((dead, alive), (alive, dead)):
        watcher = Watcher().show(scene(predicted, sealed=sealed))
        assert len(watcher.sprites_named("ghost_")) == (sealed is dead)
        assert len(watcher.sprites_named("body_")) == 1 + (sealed is alive)


def test_wisps_are_counted_under_the_ghost_and_in_the_hud():
    watcher = Watcher().show(scene(haunted(ghost={"wisps": 2}).state))
    assert [pip["frame"] for pip in watcher.sprites_named("wisp_pip")] == [0, 0, 1] * 2
    assert "Back next level" not in watcher.words


def test_a_wisp_wears_its_ghosts_number():
    watcher = Watcher().show(scene(haunted(3, ghost={"wisp": (px(300), px(100))}).state))
    assert [(badge["x"], badge["frame"]) for badge in watcher.sprites_named("seat_badge")] == [
        (300, 3)
    ]


def test_the_ring_shows_the_reach_and_is_drawn_again_as_the_cooldown_runs():
    def ring(ticks):
        watcher = Watcher().show(scene(haunted(ghost={"cooldown_ticks": ticks}).state))
        return [complex(bead["x"], bead["y"]) for n, bead in watcher.drawn if n.endswith("dot")]

    assert len(ring(tuning.FREEZE_COOLDOWN_TICKS)) == 0
    assert len(ring(tuning.FREEZE_COOLDOWN_TICKS // 2)) == len(ring(0)) // 2 > 0
    assert {round(abs(bead - (200 + 100j))) for bead in ring(0)} == {
        tuning.FREEZE_REACH // tuning.PX
    }


@pytest.mark.parametrize(
    ("x", "cooldown", "is_aimed"), [(240, 0, True), (300, 0, False), (240, 9, False)]
)
def test_brackets_and_a_prompt_show_only_when_use_would_freeze(x, cooldown, is_aimed):
    stage = haunted(ghost={"cooldown_ticks": cooldown}, hazards=(triangle(x, 100),))
    watcher = Watcher().show(scene(stage.state))
    assert ("sight" in watcher.names) == ("Freeze" in watcher.words) == is_aimed


@pytest.mark.parametrize(
    ("thing", "name"),
    [
        ({"hazards": (triangle(230, 100, vx=1),)}, "triangle"),
        ({"hazards": (ball(230, 100),)}, "ball_12"),
        ({"shots": (shot(230, 100, vx=1),)}, "shot_aimed"),
    ],
)
def test_what_is_frozen_holds_still_in_ice_that_cracks_before_it_thaws(thing, name):
    stage, watcher = haunted(**thing), Watcher()
    watcher.follow(stage, 2, buttons.USE)
    first, [block] = watcher.sprites_named(name), watcher.sprites_named("ice_")
    assert not block["frame"]
    stage.run(tuning.FREEZE_TICKS - 8)
    watcher.show(scene(stage.state, blend=0.5), seconds=0.9)
    assert watcher.sprites_named(name) == first != []
    assert watcher.sprites_named("ice_")[0]["frame"]
    assert not watcher.follow(stage, 8).sprites_named("ice_")


@pytest.mark.parametrize(("x", "sound"), [(230, "freeze"), (400, "freeze_miss")])
def test_use_is_answered_once_whether_or_not_it_freezes_anything(x, sound):
    stage = haunted(hazards=(triangle(x, 100),))
    watcher = Watcher().follow(stage).follow(stage, 3, buttons.USE)
    assert [name for name, _ in watcher.sounds] == [f"platformer_{sound}"]
    assert f"platformer_{sound}" in synth.recipes()
    assert "ghost_casting" in watcher.names


def test_a_frozen_beam_is_frosted_and_does_not_burn():
    watcher = Watcher().follow(haunted(hazards=(beam(230, warning_ticks=0),)), 2, buttons.USE)
    assert "frost" in watcher.names
    assert "beam" not in watcher.names


def test_a_new_ghost_is_told_what_to_press_and_how_to_come_back():
    words = set(Watcher().show(scene(haunted().state)).words)
    assert {"<up>", "Fly", "<use>", "Freeze danger", "Catch 3 wisps to come back"} <= words
    assert "Fly" not in Watcher().show(scene(haunted(3).state)).words


def test_a_ghosts_keys_give_way_to_the_name_of_a_formation():
    party = replace(state(level=2), players=haunted().state.players)
    forming = replace(party, play_ticks=party.level.formations[0].start_ticks + 30)
    assert "Fly" in Watcher().show(scene(party)).words
    assert "Fly" not in Watcher().show(scene(forming)).words


def test_on_a_sofa_a_ghost_is_told_its_own_keys_and_then_the_living_get_theirs_back():
    shown = scene(haunted().state)
    everyone = {n: dataclasses.replace(who, local=True) for n, who in shown.characters.items()}
    shown = dataclasses.replace(shown, characters=everyone, drivers={PAD: 0, KEYBOARD: 4})
    watcher = Watcher().show(shown)
    assert "<use 1>" in watcher.words
    assert "Fly" not in watcher.show(shown, seconds=2 * tips.TIP_SECONDS).words
