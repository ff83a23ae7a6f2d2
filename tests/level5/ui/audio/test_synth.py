from itertools import pairwise

import pytest

from level5.ui.assets import AssetError
from level5.ui.audio import synth
from level5.ui.audio.synth import Layer


@pytest.mark.parametrize("name", synth.recipes())
def test_a_sound_is_audible_leaves_headroom_and_ends_without_a_click(name):
    samples = synth.render(synth.recipes()[name])
    assert 0.05 < max(map(abs, samples)) / 32767 < 0.75
    assert samples[0] == samples[-1] == 0


@pytest.mark.parametrize(("note", "hertz"), [("A4", 440), ("C4", 261.6), ("F#5", 740)])
def test_notes_are_in_tune(note, hertz):
    samples = synth.render((Layer("sine", note, seconds=1, decay=0),))
    assert sum(a < 0 <= b for a, b in pairwise(samples)) == pytest.approx(hertz, abs=2)


def test_a_delay_and_a_rest_are_silent():
    samples = synth.render((Layer("square", "- A4", seconds=0.25, delay=0.25),))
    first = next(index for index, sample in enumerate(samples) if sample)
    assert first / synth.SAMPLE_RATE == pytest.approx(0.5, abs=0.005)


def test_a_mix_that_is_too_loud_is_turned_down_and_not_clipped():
    layer = Layer("sine", "A4", seconds=0.1, volume=1)
    two, three = synth.render((layer,) * 2), synth.render((layer,) * 3)
    assert list(three) == pytest.approx(list(two), abs=1)


@pytest.mark.parametrize(
    "text",
    [
        "beep = [",
        'beep = [{ wave = "sine", notes = "H4", seconds = 1 }]',
        'beep = [{ wave = "sine", notes = "A4", seconds = 1, colour = 2 }]',
        "taken = []",
    ],
)
def test_a_slip_is_reported_with_its_file(text):
    with pytest.raises(AssetError, match=r"^b\.toml"):
        synth.parse([("a.toml", "taken = []"), ("b.toml", text)])
