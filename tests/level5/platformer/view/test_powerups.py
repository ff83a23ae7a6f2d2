from itertools import combinations

import pytest
from msgspec.structs import replace

from level5.platformer.rules import buttons, tuning
from level5.platformer.rules.gear import Gear, Powerup
from level5.platformer.rules.items import Loot
from level5.platformer.view import PlatformerView, gear
from level5.ui.input.actions import Action
from level5.ui.render.painter import WIDTH
from tests.level5.platformer.view.scenes import Watcher, scene, state, with_player

HUD_BOTTOM = 336


def holding(powerup, **changes):
    return with_player(state(level=2), gear=Gear(powerup, **changes))


def on_loot(shown, powerup):
    player = shown.players[0]
    return replace(
        shown,
        items=(
            Loot.dropped(
                9,
                powerup,
                player.x,
                player.y,
            ),
        ),
    )


def test_use_and_drop_reach_the_rules():
    assert PlatformerView.buttons[Action.USE] == buttons.USE
    assert PlatformerView.buttons[Action.DROP] == buttons.DROP


@pytest.mark.parametrize("powerup", Powerup)
def test_a_held_powerup_shows_in_the_hand_and_in_the_hud(powerup):
    watcher = Watcher().show(scene(holding(powerup)))
    assert f"held_{powerup.value}" in watcher.names
    assert [icon["y"] > HUD_BOTTOM for icon in watcher.sprites_named("item_")] == [True]
    assert powerup.value.title() in watcher.words


@pytest.mark.parametrize(
    ("shown", "words"),
    [
        (on_loot(holding(None), Powerup.BOW), "Take bow"),
        (on_loot(holding(Powerup.SWORD), Powerup.BOW), "Swap for bow"),
        (on_loot(holding(Powerup.SWORD), Powerup.SWORD), "Swing"),
        (holding(Powerup.SHIELD), "Hold to block"),
    ],
)
def test_the_prompt_says_what_use_will_do(shown, words):
    assert {"<use>", words} <= set(Watcher().show(scene(shown)).words)


@pytest.mark.parametrize("powerup", [None, Powerup.BOOTS])
def test_there_is_no_prompt_when_use_does_nothing(powerup):
    assert "<use>" not in Watcher().show(scene(holding(powerup))).words


def test_swinging_and_blocking_have_poses_of_their_own():
    for ticks in range(1, tuning.SWING_TICKS + 1):
        watcher = Watcher().show(scene(holding(Powerup.SWORD, swing_ticks=ticks)))
        assert {"body_swinging", "slash"} <= watcher.names
    watcher = Watcher().show(scene(holding(Powerup.SHIELD, blocking=True)))
    assert {"body_blocking", "raised_shield"} <= watcher.names


def test_a_meter_shows_only_while_a_shield_or_a_bomb_recovers():
    assert gear.meter(Gear(Powerup.SHIELD, stamina=tuning.STAMINA // 4))[0] == 0.25
    assert gear.meter(Gear(Powerup.BOMB, cooldown_ticks=tuning.BOMB_COOLDOWN_TICKS))[0] == 0
    assert gear.meter(Gear(Powerup.SHIELD)) is gear.meter(Gear(Powerup.BOMB)) is None


def test_a_fallen_player_lies_there_once_that_is_sealed_and_a_friend_is_prompted():
    before = state((0, 1), level=5)
    helper, friend = before.players
    after = replace(
        before, players=(helper, replace(friend, x=helper.x, hit_points=0, revivable=True))
    )
    assert "body_fallen" not in Watcher().show(scene(after, sealed=before)).names
    watcher = Watcher().show(scene(after))
    assert "body_fallen" in watcher.names
    assert {"Hold to revive", "Help!", "Needs reviving"} <= set(watcher.words)


@pytest.mark.parametrize("x", [8, 320, 632])
def test_five_armed_players_on_one_powerup_show_no_text_over_another(x):
    shown = state(range(5), level=2, phase_ticks=10)
    armed = [replace(p, x=tuning.px(x), gear=Gear(Powerup.SHIELD)) for p in shown.players]
    shown = on_loot(replace(shown, players=tuple(armed)), Powerup.SWORD)
    texts = Watcher().show(scene(shown, name="W" * 16), seconds=0).texts
    texts = [text for text in texts if text.scale == 1]
    assert not any(a.overlaps(b) for a, b in combinations(texts, 2))
    assert all(text.left >= 0 and text.right <= WIDTH for text in texts)
