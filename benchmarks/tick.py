"""What a step of the rules costs: in the busiest scene, with more shots, and in memory over time.

Times are CPU time. What is compared is timed by turns in one run, and the least of each is kept.
"""

import argparse
import gc
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from pathlib import Path

import pymunk
from msgspec.structs import replace

from level5.party.dice import Dice
from level5.party.game import SEATS, Setup
from level5.platformer import GAME
from level5.platformer.game import Options
from level5.platformer.rules import tuning
from level5.platformer.rules.boss import damage
from level5.platformer.rules.buttons import JUMP, LEFT, RIGHT, USE
from level5.platformer.rules.fields import MAX_CRATES, MAX_TICKS
from level5.platformer.rules.gear import Gear, Powerup
from level5.platformer.rules.hazards import Ball
from level5.platformer.rules.projectiles import Shot
from level5.platformer.rules.state import State
from level5.platformer.rules.tuning import px
from level5.platformer.rules.worlds import World, world_of

SEED = 1
MOST_BARE_STEPS = 14
BALLS = 20
SHOTS = 150
ROUNDS = 40
STEPS_A_ROUND = 50
BUTTONS = (RIGHT | USE, LEFT | USE, RIGHT | JUMP, LEFT, 0)


def busiest(shots: int) -> State:
    """Five armed players who can be hurt, one swinging and one blocking, and a roaming boss.

    It is his last third, in the harbour: every platform moves or crumbles, among six crates.
    """
    cycle = next(cycle for cycle in count(1) if world_of(SEED, cycle) is World.HARBOUR)
    state = GAME.initial(Setup(1, tuple(range(SEATS)), Options(level=5, cycle=cycle, seed=SEED)))
    while state.play_ticks < 90:
        state, _ = GAME.step(state, [0] * SEATS, ())
        if state.boss and not state.boss.anger:
            state = damage.wound(state, 0, state.boss.health * 3 // 4, 0, 0, [])
    assert len(state.crates) == MAX_CRATES
    assert any(surface.home.travel for surface in state.platforms)
    dice = Dice(1)

    def anywhere() -> tuple[int, int]:
        return dice.between(px(20), px(620)), dice.between(px(60), px(320))

    def ball(id: int) -> Ball:
        radius, vx = tuning.BALL_RADII[id % 3], dice.pick((-px(2), px(2)))
        x, y = anywhere() if id % 2 else (px(16 + 32 * id), tuning.FLOOR_Y + radius)
        return Ball(id, x, y, radius, vx, 0, 0, 0, px(2), 0, 0)

    def shot(id: int) -> Shot:
        vx, vy = dice.between(-px(2), px(2)), dice.between(-px(2), px(2))
        return Shot(id, *anywhere(), tuning.SHOT_RADIUS, vx, vy, 0, None if id % 10 else 0)

    tools = (Powerup.SWORD, Powerup.SHIELD, Powerup.BOMB, Powerup.SWORD, Powerup.SHIELD)
    players = tuple(replace(p, gear=Gear(tools[p.seat])) for p in state.players)
    state = replace(state, players=players, items=(), next_id=10_000)
    state = replace(
        state,
        hazards=tuple(map(ball, range(BALLS))),
        shots=tuple(map(shot, range(BALLS, BALLS + shots))),
    )
    # One step on, the sword is out and the shield is up. Nobody may keep the safety of a hit.
    after, _ = GAME.step(state, BUTTONS, ())
    players = tuple(replace(p, since_hit_ticks=MAX_TICKS) for p in after.players)
    assert len(after.hazards) == BALLS
    return replace(after, players=players, shots=state.shots)


def bare_step() -> Callable[[], object]:
    """One `Space.step` of as many bodies, at rest on a floor, and reading where each one is."""
    space = pymunk.Space()
    space.gravity = 0, -900
    space.add(pymunk.Segment(space.static_body, (0, 0), (2000, 0), 1))
    for index in range(BALLS + MAX_CRATES + SEATS + 1):
        body = pymunk.Body(1, 100)
        body.position = 20 + 40 * index, 11
        is_ball = index < BALLS
        shape = pymunk.Circle(body, 10) if is_ball else pymunk.Poly.create_box(body, (20, 20))
        space.add(body, shape)
    bodies = space.bodies

    def step() -> object:
        space.step(1 / 60)
        return [body.position for body in bodies]

    return step


def least_microseconds(jobs: Sequence[Callable[[], object]]) -> list[float]:
    least = [float("inf")] * len(jobs)
    for _ in range(ROUNDS):
        for index, job in enumerate(jobs):
            start = time.process_time()
            for _ in range(STEPS_A_ROUND):
                job()
            least[index] = min(least[index], (time.process_time() - start) / STEPS_A_ROUND * 1e6)
    return least


def print_times() -> bool:
    """Returns whether the targets are met."""
    jobs = [partial(GAME.step, busiest(n), BUTTONS, ()) for n in (SHOTS, 10 * SHOTS)]
    busy, tenfold, bare = least_microseconds([*jobs, bare_step()])
    print(f"busiest scene: {busy:.0f} µs a step")
    print(f"ten times the shots: {tenfold:.0f} µs, {tenfold / busy:.1f} times as long (at most 10)")
    print(f"bare pymunk: {bare:.0f} µs, a ratio of {busy / bare:.1f} (at most {MOST_BARE_STEPS})")
    return tenfold <= 10 * busy and busy <= MOST_BARE_STEPS * bare


def print_memory(minutes: int) -> None:
    """Five players mash and are kept alive, so that the match goes on through its cycles."""
    state, dice = GAME.initial(Setup(1, tuple(range(SEATS)), Options())), Dice(1)
    for minute in range(1, minutes + 1):
        for _ in range(tuning.seconds(60) // 10):
            buttons = [dice.roll() & 0xFFFF for _ in range(SEATS)]
            players = tuple(replace(p, hit_points=tuning.HIT_POINTS) for p in state.players)
            state = replace(state, players=players)
            for _ in range(10):
                state, _ = GAME.step(state, buttons, ())
        if minute % 5 == 0:
            gc.collect()
            print(
                f"minute {minute}: level {state.level.number}, "
                f"{sys.getallocatedblocks()} Python blocks, {resident_megabytes()} MB resident",
                flush=True,
            )


def resident_megabytes() -> str:
    """This sees pymunk's C memory too. Only Linux tells it so plainly."""
    status = Path("/proc/self/status")
    if not status.exists():
        return "unknown"
    return f"{int(status.read_text().partition('VmRSS:')[2].split()[0]) / 1024:.1f}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=30, help="of play, to watch the memory")
    args = parser.parse_args()
    is_met = print_times()
    print_memory(args.minutes)
    return not is_met


if __name__ == "__main__":
    sys.exit(main())
