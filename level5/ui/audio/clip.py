"""Samples as MP3, cut to their exact length. Uncompressed, the songs alone would take 56 MB."""

from collections.abc import Iterator

from msgspec import Struct

from level5.ui.audio.pcm import SAMPLE_BYTES, SAMPLE_RATE

_KILOBITS = 56
_FAST_QUALITY = 7
_DELAY_FRAMES = 1105
"""What LAME and any decoder put before the first frame."""
_MARGIN_FRAMES = 1152
_FRAMES_AT_ONCE = 4096


class Clip(Struct, frozen=True):
    channels: int
    skip_frames: int
    frames: int
    mp3: bytes


def encode(samples: bytes, *, channels: int, loops: bool) -> Clip:
    """A loop is encoded between its own end and start, so that its seam is like any other place."""
    import lameenc

    frame_bytes = channels * SAMPLE_BYTES
    margin = _MARGIN_FRAMES * frame_bytes
    before, after = (samples[-margin:], samples[:margin]) if loops else (b"", bytes(margin))
    encoder = lameenc.Encoder()
    encoder.set_channels(channels)
    encoder.set_in_sample_rate(SAMPLE_RATE)
    encoder.set_out_sample_rate(SAMPLE_RATE)
    encoder.set_bit_rate(_KILOBITS)
    encoder.set_quality(_FAST_QUALITY)
    mp3 = bytes(encoder.encode(before + samples + after) + encoder.flush())
    skip_frames = _DELAY_FRAMES + len(before) // frame_bytes
    return Clip(channels, skip_frames, len(samples) // frame_bytes, mp3)


def decode(clip: Clip) -> Iterator[bytes]:
    """Yield the samples a piece at a time."""
    import miniaudio  # Not before the first picture: it takes 20 ms.

    frame_bytes = clip.channels * SAMPLE_BYTES
    start, end = clip.skip_frames * frame_bytes, (clip.skip_frames + clip.frames) * frame_bytes
    for samples in miniaudio.stream_memory(
        clip.mp3, nchannels=clip.channels, sample_rate=SAMPLE_RATE, frames_to_read=_FRAMES_AT_ONCE
    ):
        piece = samples.tobytes()
        yield piece[max(0, start) : max(0, end)]
        start, end = start - len(piece), end - len(piece)


class Loop:
    """A clip, over and over. pyglet's own looping leaves a gap while it seeks and refills."""

    def __init__(self, clip: Clip) -> None:
        self._clip, self._pieces = clip, decode(clip)
        self._ready = b""

    def read(self, size: int) -> bytes:
        while len(self._ready) < size:
            if (piece := next(self._pieces, None)) is None:
                self._pieces = decode(self._clip)
            else:
                self._ready += piece
        data, self._ready = self._ready[:size], self._ready[size:]
        return data
