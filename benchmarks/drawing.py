"""The main thread's cost of drawing the busiest scenes, beside a bare window with 500 sprites.

All draw into one 1280x720 window, in alternating rounds, by way of a 640x360 picture. A frame's
cost is the thread's CPU time for moving things and drawing them; the flip, which all share, is
counted apart. It needs a display, and exits with 1 if a scene costs over twice the baseline.

A boss and a formation never share a level, so each has a scene.
"""

import argparse
import math
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count

import arcade
from arcade.gl import geometry
from msgspec.structs import replace

from level5.party.game import SEATS, Setup
from level5.platformer import GAME
from level5.platformer.game import Options
from level5.platformer.rules import cues, tuning
from level5.platformer.rules.boss import Act, Boss, design
from level5.platformer.rules.boss.arena import upheave
from level5.platformer.rules.formations import PATTERNS, Formation
from level5.platformer.rules.gear import Gear, Powerup
from level5.platformer.rules.hazards import Ball
from level5.platformer.rules.projectiles import Shot
from level5.platformer.rules.state import Phase, State
from level5.platformer.rules.worlds import World, world_of
from level5.platformer.view import PlatformerView
from level5.ui.audio.playback import Audio
from level5.ui.game_view import Character, Scene
from level5.ui.render.canvas import Canvas
from level5.ui.render.painter import HEIGHT, WIDTH
from netcode import TICKS_PER_SECOND, Cue
from tests.support.stages import lend

SPRITES = 500
BALLS = 20
SHOTS = 150
REFLECTED_SHOTS = 15
TARGET_RATIO = 2
FRAMES_A_ROUND = 120

Frame = Callable[[int], None]


def baseline(window: arcade.Window) -> Frame:
    gl, dice = window.ctx, random.Random(0)
    picture = gl.texture((WIDTH, HEIGHT), filter=(gl.NEAREST, gl.NEAREST))
    target, whole = gl.framebuffer(color_attachments=[picture]), geometry.quad_2d_fs()
    camera = arcade.Camera2D(render_target=target)
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
    for _ in range(SPRITES):
        at = dice.uniform(0, WIDTH), dice.uniform(0, HEIGHT)
        sprites.append(arcade.SpriteSolidColor(16, 16, *at))

    def frame(number: int) -> None:
        for sprite in sprites:
            x, y = sprite.position
            sprite.position = (x + 1) % WIDTH, (y + 1) % HEIGHT
        with camera.activate():
            target.clear()
            sprites.draw(pixelated=True)
        window.clear()
        picture.use()
        whole.render(gl.utility_textured_quad_program)

    return frame


def _place(index: int, tick: int) -> tuple[int, int]:
    return tuning.px((index * 97 + 2 * tick) % WIDTH), tuning.px(40 + (index * 53 + tick) % 280)


def _played(state: State) -> Iterator[State]:
    """The rules move the stage, and five armed players run across it."""
    players, state = state.players, replace(state, phase=Phase.PLAY, phase_ticks=600)
    for tick in range(FRAMES_A_ROUND + 1):
        running = tuple(
            replace(player, x=_place(player.seat, tick)[0], vx=tuning.RUN_SPEED, gear=Gear(powerup))
            for player, powerup in zip(players, Powerup, strict=True)
        )
        state, _ = GAME.step(replace(state, players=players), [0] * SEATS, ())
        yield replace(state, players=running)


def _in_the_harbour(level: int) -> State:
    """It has the most that moves: shuttles and crates."""
    seed = next(seed for seed in count() if world_of(seed, cycle=2) is World.HARBOUR)
    return GAME.initial(Setup(1, tuple(range(SEATS)), Options(level, seed=seed, cycle=2)))


def boss_fight() -> list[State]:
    """His last third, in which he has rebuilt the arena."""
    return [_crowded(state, n) for n, state in enumerate(_played(upheave(_in_the_harbour(5))))]


def formation() -> list[State]:
    """The one with the most diamonds, while some fly and others are announced."""
    state = _in_the_harbour(4)
    largest = max(map(Formation, range(len(PATTERNS))), key=lambda each: len(each.paths))
    level = replace(state.level, formations=(largest,), floor_warnings=())
    *_, under_way = _played(replace(state, level=level))
    return list(_played(under_way))


def _crowded(state: State, tick: int) -> State:
    place = partial(_place, tick=tick)
    speed = tuning.px(2), tuning.px(1)
    balls = tuple(
        Ball(n, *place(n), tuning.BALL_RADII[n % 3], *speed, 0, 0, speed[0], 900, 900 * (tick % 72))
        for n in range(BALLS)
    )
    shots = tuple(
        Shot(n, *place(n), tuning.SHOT_RADIUS, *speed, 0, None)
        if n >= BALLS + REFLECTED_SHOTS
        else Shot(n, *place(n), tuning.SHOT_RADIUS, *speed, 0, n % SEATS)
        for n in range(BALLS, BALLS + SHOTS)
    )
    x = tuning.px(320 + 100 * math.sin(tick / 40))
    boss = Boss(design.generate(1, 2), x, tuning.px(120), 20, 90, act=Act.ATTACKING)
    return replace(state, hazards=balls, shots=shots, boss=boss)


def game(window: arcade.Window, states: Sequence[State]) -> Frame:
    """Ten times a second, a shot is reflected and another strikes him, for the sparks."""
    canvas = Canvas(window)
    view = PlatformerView(lend(Audio(speaker=lambda *sound: None)))
    cast = {seat: Character(f"Player {seat}", seat, seat == 0, False) for seat in range(SEATS)}
    sparks = [
        Cue(kind, data=(tuning.px(300), tuning.px(99))) for kind in (cues.REFLECT, cues.BOSS_HIT)
    ]

    def frame(number: int) -> None:
        before, now = states[number : number + 2]
        scene = Scene(now, before, now, 0.5, cast, () if number % 6 else sparks)
        view.update(scene, 1 / TICKS_PER_SECOND)
        with canvas.frame(number / TICKS_PER_SECOND) as paint:
            view.draw(paint)

    return frame


def measure(window: arcade.Window, frame: Frame) -> tuple[float, float]:
    """The mean milliseconds of a frame in one round, and of its flip."""
    drawing = flipping = 0.0
    for number in range(FRAMES_A_ROUND):
        start = time.thread_time()
        frame(number)
        drawn = time.thread_time()
        window.flip()
        drawing += drawn - start
        flipping += time.thread_time() - drawn
    return 1000 * drawing / FRAMES_A_ROUND, 1000 * flipping / FRAMES_A_ROUND


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    window = arcade.Window(2 * WIDTH, 2 * HEIGHT, antialiasing=False, vsync=False)
    frames = {
        f"{SPRITES} sprites": baseline(window),
        "Boss fight": game(window, boss_fight()),
        "Formation": game(window, formation()),
    }
    # The first round fills the caches, and is not counted.
    results = [[measure(window, frame) for frame in frames.values()] for _ in range(1 + rounds)][1:]
    print(window.ctx.info.RENDERER)
    medians = []
    for name, times in zip(frames, zip(*results, strict=True), strict=True):
        drawing, flipping = (statistics.median(column) for column in zip(*times, strict=True))
        print(f"{name}: {drawing:.2f} ms a frame, and {flipping:.2f} ms to flip")
        medians.append(drawing)
    ratio = max(medians[1:]) / medians[0]
    print(f"Ratio: {ratio:.2f} (target: at most {TARGET_RATIO})")
    return int(ratio > TARGET_RATIO)


if __name__ == "__main__":
    sys.exit(main())
