"""Captures the README's pictures from the real program, with CPUs at the controls.

python -m scripts.pictures
"""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from PIL import Image

from level5.ui.render import palette
from tests.support.desktop import Desktop, desktop, find_text, mask
from tests.support.ports import reserved_ports
from tests.support.processes import Headless

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "images"
FRIENDS = ("Bo", "Cleo", "Dev", "Emi")
FILM_SECONDS = 6
FRAME_SECONDS = 0.06


@contextmanager
def match(game: str, players: int, *options: str) -> Iterator[Desktop]:
    """Ana's window, from the start of the match."""
    with ExitStack() as stack:
        home = os.environ["LEVEL5_HOME"] = stack.enter_context(tempfile.TemporaryDirectory())
        port = stack.enter_context(reserved_ports())
        hosting = ["host", "--game", game, "--code", "PICTURE", "--wait-for", str(players)]
        hosting += ["--cpu", "--name", "Ana", *(f"--set={option}" for option in options)]
        window = stack.enter_context(desktop(*hosting, home=home, port=port))
        window.see("Ana joined", palette.MIST)
        for name in FRIENDS[: players - 1]:
            friend = Headless("join", f"127.0.0.1:{port}/PICTURE", "--cpu", "--name", name)
            stack.enter_context(closing(friend)).wait_for("joined")
        friend.wait_for("match")
        yield window


def film(window: Desktop) -> list[Image.Image]:
    start, frames = time.monotonic(), []
    while len(frames) * FRAME_SECONDS < FILM_SECONDS:
        time.sleep(max(0.0, start + len(frames) * FRAME_SECONDS - time.monotonic()))
        frames.append(window.screenshot())
    return frames


def save_gif(frames: list[Image.Image], path: Path) -> None:
    """With one palette for all frames, so that only what moves is stored."""
    colours = frames[len(frames) // 2].quantize(255)
    first, *rest = (frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=1000 * FRAME_SECONDS, loop=0)


def main() -> None:
    with match("level5", 5, "level=5", "seed=3") as window:
        time.sleep(14)
        save_gif(film(window), FOLDER / "boss.gif")
    with match("level5", 4, "level=3", "cycle=2", "seed=3") as window:
        time.sleep(14)
        window.screenshot().save(FOLDER / "level5.png", optimize=True)
    with match("follow-my-lead", 5, "length=6") as window:
        window.until(
            lambda picture: find_text(picture, "Remember this!", palette.WHITE, 2), "arrows"
        )
        time.sleep(1.5)
        window.screenshot().save(FOLDER / "follow-my-lead.png", optimize=True)
    with match("othello", 2, "mode=paired", "time=clock") as window:
        time.sleep(20)
        window.screenshot().save(FOLDER / "othello.png", optimize=True)
    with match("wavelength", 4, "mode=clue") as window:
        window.see("Round 2 of 5", palette.GOLD)
        time.sleep(1.5)  # The last round's shutter closes.
        window.until(
            lambda picture: mask(picture, palette.WHITE).histogram()[255] > 9000, "the dial"
        )
        time.sleep(1)
        window.screenshot().save(FOLDER / "wavelength.png", optimize=True)


if __name__ == "__main__":
    main()
