"""Nothing that matters is covered or cut off, and what is said is true."""

import math

import pytest
from msgspec.structs import replace

from level5.platformer import GAME
from level5.platformer.rules import cues, tuning
from level5.platformer.rules.boss import Movement
from level5.platformer.rules.gear import Gear, Powerup
from level5.platformer.rules.player import Stats
from level5.platformer.rules.state import Phase
from level5.platformer.view.boss.parts import parts_of
from level5.views import WIDTH, sprite_library
from netcode import Cue
from tests.level5.platformer.stage import ball, shot, start, triangle
from tests.level5.platformer.view.scenes import Watcher, fight, scene, state, with_player

FLOOR = tuning.FLOOR_Y / tuning.PX
RED_SEAT = 2


class Layered(Watcher):
    """Keeps words in their place among the sprites."""

    def text(self, text, x, y, *colour, **options):
        self.drawn.append((f"text {text}", {"x": x, "y": y}))
        return super().text(text, x, y, *colour, **options)

    def depths(self, *prefixes):
        return [n for n, (name, _) in enumerate(self.drawn) if name.startswith(prefixes)]


def sides(name, options):
    art, angle = sprite_library()[name], math.radians(options.get("angle", 0))
    width, height = (side + 2 * art.pixel * art.outlined for side in (art.width, art.height))
    across = abs(math.cos(angle)) * width + abs(math.sin(angle)) * height
    half = across * (1 + options.get("squash", 0)) / 2
    return options["x"] - half, options["x"] + half


@pytest.mark.parametrize("movement", Movement)
@pytest.mark.parametrize("x", [100, 540])
def test_the_name_card_shows_his_face_and_keeps_clear_of_his_entrance(movement, x):
    now, watcher = with_player(start(seed=3, level=5, boss=movement), x=x), Watcher()
    for _ in range(tuning.BOSS_READY_TICKS - 20):
        now, _ = GAME.step(now, [0] * 5, ())
        watcher.show(scene(now))
        left, _, width, _ = watcher.sprites_named("card_top")[0]["box"]
        _, him = watcher.sprites_named(parts_of(now.boss.design).eyes)
        reach = 2 * now.boss.radius / tuning.PX
        assert left > him["x"] + reach or left + width < him["x"] - reach
    portrait, _ = watcher.sprites_named(parts_of(now.boss.design).eyes)
    assert left < portrait["x"] < left + width


@pytest.mark.parametrize("phase", [Phase.CARD, Phase.READY, Phase.PLAY, Phase.CLEARED])
def test_while_the_match_goes_on_no_word_is_drawn_over_anything_that_moves(phase):
    hazards = (triangle(320, 240), triangle(300, 240, vx=1, warning_ticks=30, id=7))
    shown = replace(fight(), phase=phase, phase_ticks=30, hazards=hazards, shots=(shot(320, 240),))
    watcher = Layered().show(scene(shown))
    on_stage = [n for n in watcher.depths("text") if FLOOR < watcher.drawn[n][1]["y"] < 320]
    tags = watcher.depths("text P0")
    him = watcher.depths("boss_body")[-1]
    assert all(depth < min(watcher.depths("triangle", "shot", "body_")) for depth in on_stage)
    assert all(depth < him for depth in on_stage if depth not in tags)


@pytest.mark.parametrize("powerup", [None, *Powerup])
def test_hints_keep_to_the_floor_and_clear_of_the_rooms_buttons(powerup):
    watcher = Watcher().show(scene(with_player(state(), gear=Gear(powerup))))
    texts = [text for text in watcher.texts if text.y < tuning.CEILING_Y / tuning.PX]
    assert texts
    assert all(text.y + 7 < FLOOR and 68 < text.left < text.right < WIDTH - 68 for text in texts)


def test_players_are_drawn_over_hazards_and_shots():
    shown = state((0, 1), hazards=(triangle(320, 34), ball(320, id=7)), shots=(shot(320, 34),))
    watcher = Layered().show(scene(shown))
    assert max(watcher.depths("triangle", "ball", "shot")) < min(watcher.depths("body_"))


@pytest.mark.parametrize("seat", range(5))
def test_the_red_player_alone_has_a_white_rim(seat):
    bodies = Watcher().show(scene(state((seat,)))).sprites_named("body_")
    assert any(body.get("silhouette") for body in bodies) == (seat == RED_SEAT)


@pytest.mark.parametrize("powerup", Powerup)
@pytest.mark.parametrize("facing", [-1, 1])
@pytest.mark.parametrize("x", [8, WIDTH - 8])
def test_a_wall_cuts_off_neither_a_character_nor_what_it_holds(x, facing, powerup):
    uses = {Powerup.SWORD: {"swing_ticks": 8}, Powerup.SHIELD: {"blocking": True}}
    landing = Cue(cues.LAND, RED_SEAT, data=(tuning.px(x), tuning.FLOOR_Y, tuning.MAX_SPEED))
    for gear in (Gear(powerup), Gear(powerup, **uses.get(powerup, {}))):
        shown = with_player(state((RED_SEAT,)), x=x, facing=facing, gear=gear)
        for name, options in Watcher().show(scene(shown, cues=[landing])).drawn:
            if name.startswith(("body_", "hat", "held_", "raised_")):
                left, right = sides(name, options)
                assert -0.5 <= left < right <= WIDTH + 0.5, name


@pytest.mark.parametrize(
    ("cleared", "to_win", "phase", "returns"),
    [
        (1, 3, Phase.PLAY, True),
        (2, 3, Phase.CLEARED, True),
        (2, 3, Phase.PLAY, False),
        (0, 1, Phase.PLAY, False),
        (2, 0, Phase.PLAY, True),
    ],
)
def test_the_fallen_are_promised_a_next_level_only_if_there_is_one(cleared, to_win, phase, returns):
    shown = state((0, 1), levels_cleared=cleared, levels_to_win=to_win, phase=phase, phase_ticks=9)
    words = Watcher().show(scene(with_player(shown, hit_points=0))).words
    assert words.count("Back next level") == 2 * returns


@pytest.mark.parametrize(
    ("cleared", "deaths", "cheers"), [(0, 1, False), (1, 2, False), (1, 1, True)]
)
def test_the_longest_lived_cheers_only_after_surviving_a_level(cleared, deaths, cheers):
    over = state(phase=Phase.OVER, levels_cleared=cleared)
    card = GAME.scorecard(
        with_player(over, hit_points=0, survived_ticks=99, stats=Stats(deaths=deaths))
    )
    assert card.rows
    assert card.has_winner == cheers


def test_only_those_who_lived_through_a_level_cheer_its_end():
    cleared = with_player(state((0, 1), phase=Phase.CLEARED, phase_ticks=9), hit_points=0)
    [body] = Watcher().show(scene(cleared)).sprites_named("body_cheering")
    assert body["x"] == cleared.players[1].x / tuning.PX
