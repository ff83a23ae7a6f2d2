"""The Python time of one player's frames in a five-player boss fight, at 150±20 ms and 5% loss.

    python -m benchmarks.frames

Five members play through the real netcode on a virtual clock. A frame is all that one guest's
machine does for a tick: reading packets, sealing, rolling back, sending, and updating and drawing
the view. The CPU player that stands in for the person is left out. The baseline is a frame of a
bare window with 500 moving sprites, drawn in turn with it.
"""

import sys
import time
from collections.abc import Callable
from statistics import median, quantiles
from typing import Any

import arcade

from benchmarks.drawing import baseline
from level5.app.window.startup import collect_rarely
from level5.party.autopilot import Autopilot
from level5.party.room import Profile, Room
from level5.party.rules import RoomRules
from level5.platformer import GAME
from level5.platformer.view import PlatformerView
from level5.ui.audio import library, renderer
from level5.ui.audio.playback import Audio
from level5.ui.game_view import Character, Scene
from level5.ui.render.canvas import Canvas
from level5.ui.render.painter import HEIGHT, WIDTH
from netcode import TICKS_PER_SECOND, Cue, encode
from tests.support.rooms import FAR, FakeRoom
from tests.support.stages import lend

FRAMES = 3600
TARGET_RATIO = 1.5
GAMES = {GAME.id: GAME}


class Stopwatch:
    def __init__(self) -> None:
        self.seconds = 0.0

    def around(self, work: Callable[..., Any]) -> Callable[..., Any]:
        def timed(*arguments: Any) -> Any:
            start = time.thread_time()
            result = work(*arguments)
            self.seconds += time.thread_time() - start
            return result

        return timed

    def take_ms(self) -> float:
        seconds, self.seconds = self.seconds, 0.0
        return 1000 * seconds


def boss_fight() -> FakeRoom:
    state = Room(GAME.id, (("level", "5"), ("levels", "1")), seed=1, wait_for=5)
    room = FakeRoom(FAR, rules=lambda: RoomRules(GAMES), state=state)
    for number in range(5):
        member = room.add(encode(Profile(f"Player {number}", wants_seat=True)))
        member.machine.pilot = Autopilot(GAMES, plays=True)
    room.run_until(lambda: room.agrees() and member.state.running, 30)
    return room


def main() -> int:
    renderer.render_missing(library.cache_folder())
    window = arcade.Window(2 * WIDTH, 2 * HEIGHT, antialiasing=False, vsync=False)
    canvas, bare, room = Canvas(window), baseline(window), boss_fight()
    view = PlatformerView(lend(Audio(speaker=lambda *sound: None)))
    guest, network, picture, sprites = room.members[-1], Stopwatch(), Stopwatch(), Stopwatch()
    guest.peer.receive = network.around(guest.peer.receive)
    guest.peer.poll = network.around(guest.peer.poll)
    cast = {seat: Character(f"Player {seat}", seat, seat == 4, False) for seat in range(5)}

    def draw() -> None:
        rooms = guest.state, guest.frame.previous, guest.frame.predicted
        cues = guest.seen(Cue)
        guest.events.clear()
        view.update(Scene(*(r.match.state for r in rooms), 0.5, cast, cues), 1 / TICKS_PER_SECOND)
        with canvas.frame(room.now) as paint:
            view.draw(paint)

    collect_rarely()
    frames = []
    while len(frames) < FRAMES:
        room.run(1 / TICKS_PER_SECOND)
        picture.around(draw)()
        window.flip()
        sprites.around(bare)(0)
        window.flip()
        parts = network.take_ms(), picture.take_ms()
        times = (*parts, sum(parts), sprites.take_ms())
        if guest.state.running and guest.state.match.state.boss:
            frames.append(times)
    print(f"{FRAMES} frames with a boss on stage, and {guest.frame.stats.rollbacks} rollbacks")
    print("| | Median, ms | 99th percentile, ms |\n|---|---|---|")
    names = "Netcode and rules", "View", "Whole frame", "Bare window, 500 sprites"
    slow = {}
    for name, column in zip(names, zip(*frames, strict=True), strict=True):
        slow[name] = quantiles(column, n=100)[-1]
        print(f"| {name} | {median(column):.2f} | {slow[name]:.2f} |")
    ratio = slow["Whole frame"] / slow["Bare window, 500 sprites"]
    print(f"Ratio of the 99th percentiles: {ratio:.2f} (target: at most {TARGET_RATIO})")
    return ratio > TARGET_RATIO


if __name__ == "__main__":
    sys.exit(main())
