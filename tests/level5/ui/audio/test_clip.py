import math
from array import array

import pytest

from level5.ui.audio.clip import Loop, decode, encode

FRAMES = 5000
TONE = array("h", (round(9000 * math.cos(math.tau * 77 * at / FRAMES)) for at in range(FRAMES)))
"""It ends where it starts, at a crest: a gap or a shift of one frame would show."""


def worst_error(heard, wanted):
    return max(abs(a - b) for a, b in zip(array("h", heard), wanted, strict=True)) / max(wanted)


def test_a_sound_comes_back_with_nothing_before_or_after_it():
    swell = array("h", (int(s * math.sin(math.pi * at / FRAMES)) for at, s in enumerate(TONE)))
    clip = encode(swell.tobytes(), channels=1, loops=False)
    assert worst_error(b"".join(decode(clip)), swell) < 0.08


@pytest.mark.parametrize("size", [400, 3 * 4 * FRAMES])
def test_a_loop_has_no_seam_however_it_is_read(size):
    stereo = array("h", (level for sample in TONE for level in (sample, sample // 2)))
    loop = Loop(encode(stereo.tobytes(), channels=2, loops=True))
    heard = b"".join(loop.read(size) for _ in range(3 * 4 * FRAMES // size))
    assert worst_error(heard, stereo * 3) < 0.08
