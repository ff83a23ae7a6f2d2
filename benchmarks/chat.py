"""Memory and frame times under endless chat in many scripts.

    python -m benchmarks.chat

Every frame brings a line that was never seen, in a lobby's chat panel over the scrolling backdrop.
It needs a display, and exits with 1 if memory still grows once the caches have filled.
"""

import gc
import os
import random
import sys
import time
from collections import deque
from pathlib import Path
from statistics import median, quantiles

import arcade

from level5.party.room import Line
from level5.ui.chat.panel import ChatPanel
from level5.ui.render.canvas import Canvas
from level5.ui.render.decor import draw_backdrop
from level5.ui.render.painter import HEIGHT, WIDTH
from level5.ui.widgets import Box
from netcode import TICKS_PER_SECOND

ROUNDS = 4
LINES_A_ROUND = 1500
TARGET_GROWTH_MB = 1
SCRIPTS = {
    "Latin": range(0x21, 0x17F),
    "Greek and Cyrillic": range(0x391, 0x4FF),
    "Hebrew and Arabic": range(0x5D0, 0x6FF),
    "Devanagari": range(0x904, 0x97F),
    "Han": range(0x4E00, 0x9FFF),
    "Hangul": range(0xAC00, 0xD7A3),
    "Emoji": range(0x1F300, 0x1F64F),
}


def megabytes() -> float:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def main() -> int:
    window = arcade.Window(WIDTH, HEIGHT, antialiasing=False, vsync=False)
    canvas, panel = Canvas(window), ChatPanel(Box(20, 20, 400, 200), print)
    dice, lines, memory = random.Random(0), deque[Line](maxlen=20), []
    gc.freeze()
    print("| Lines | Memory, MB | Textures | Atlas rebuilds | Median frame, ms | 99th percentile |")
    print("|---|---|---|---|---|---|")
    for first in range(0, ROUNDS * LINES_A_ROUND, LINES_A_ROUND):
        times = []
        for number in range(first + 1, first + LINES_A_ROUND + 1):
            letters = dice.choices(dice.choice([*SCRIPTS.values()]), k=dice.randint(1, 60))
            lines.append(Line(number, "said", "".join(map(chr, letters)), 0, "Ana", number % 5))
            panel.show(tuple(lines))
            start = time.thread_time()
            with canvas.frame(number / TICKS_PER_SECOND) as paint:
                draw_backdrop(paint)
                panel.draw(paint)
            times.append(1000 * (time.thread_time() - start))
            window.flip()
        memory.append(megabytes())
        atlas = canvas.renderer.textures.atlas
        print(
            f"| {number} | {memory[-1]:.1f} | {len(atlas.textures)} | {atlas.version} "
            f"| {median(times):.2f} | {quantiles(times, n=100)[-1]:.2f} |"
        )
    growth = memory[-1] - memory[1]
    print(f"Growth in the second half: {growth:.1f} MB (target: at most {TARGET_GROWTH_MB})")
    return int(growth > TARGET_GROWTH_MB)


if __name__ == "__main__":
    sys.exit(main())
