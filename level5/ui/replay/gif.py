"""A replay as a GIF. It is drawn again from the clip, so a slow or skipped replay saves whole."""

from dataclasses import replace
from io import BytesIO

from msgspec import msgpack
from PIL import Image

from level5.ui.render import palette
from level5.ui.render.painter import HEIGHT, WIDTH, Painter
from level5.ui.render.rasteriser import rasterise
from level5.ui.replay.clip import Clip, Step
from level5.ui.replay.playback import Comfort, Playback

MAX_BYTES = 5_000_000
FRAME_MS = 40

_LAST_FRAME_MS = 600
_PALETTE_SAMPLES = 8


def packed(clip: Clip) -> Clip:
    """With its states as bytes, for another process: pickling them would hold up the window."""
    return replace(clip, steps=[Step(msgpack.encode(s), buttons) for s, buttons in clip.steps])


def render(packed_clip: Clip, comfort: Comfort) -> bytes:
    load = packed_clip.game.load
    steps = [Step(load(msgpack.decode(data)), buttons) for data, buttons in packed_clip.steps]
    return encode(_frames(replace(packed_clip, steps=steps), comfort))


def encode(frames: list[Image.Image], max_bytes: int = MAX_BYTES) -> bytes:
    """As long as it is too large, it loses every other frame."""
    frames, frame_ms = _in_one_palette(frames), FRAME_MS
    while True:
        file, durations = BytesIO(), [frame_ms] * (len(frames) - 1) + [_LAST_FRAME_MS]
        frames[0].save(
            file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0
        )
        if file.tell() <= max_bytes or len(frames) == 1:
            return file.getvalue()
        frames, frame_ms = frames[::2], 2 * frame_ms


def _frames(clip: Clip, comfort: Comfort) -> list[Image.Image]:
    playback, paint, frames = Playback(clip, comfort), Painter(), []
    paint.swap_colours(palette.FOR_COLOUR_BLIND if comfort.is_colour_blind else {})
    paint.wear(clip.hats)
    while not playback.is_over:
        playback.update(FRAME_MS / 1000)
        paint.begin(playback.age)
        playback.draw(paint)
        paint.text(clip.game.title, WIDTH - 8, 6, align="right", outline=palette.INK)
        frames.append(rasterise(paint.batches))
    return frames


def _in_one_palette(frames: list[Image.Image]) -> list[Image.Image]:
    """Then what stands still does not flicker, and only what moves is stored."""
    samples = frames[:: -max(1, len(frames) // _PALETTE_SAMPLES)]
    sheet = Image.new("RGB", (WIDTH, HEIGHT * len(samples)))
    for row, frame in enumerate(samples):
        sheet.paste(frame, (0, HEIGHT * row))
    colours = sheet.quantize(255, Image.Quantize.MAXCOVERAGE)
    return [frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame in frames]
