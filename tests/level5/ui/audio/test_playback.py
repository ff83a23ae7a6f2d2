import os
import subprocess
import sys
from array import array
from dataclasses import dataclass

import pytest

from level5.ui.assets import AssetError
from level5.ui.audio import library, renderer
from level5.ui.audio.playback import MAX_VOICES, MUSIC_VOLUME, RETRY_SECONDS, Audio, Read
from level5.views import WIDTH


@dataclass(eq=False)
class Voice:
    read: Read
    volume: float
    is_over: bool = False

    def set_volume(self, volume):
        self.volume = volume

    def delete(self):
        self.is_over = True

    def energies(self):
        samples = array("h", self.read(8192))
        return [sum(sample**2 for sample in samples[side::2]) for side in (0, 1)]


def run(code, **environment):
    command = [sys.executable, "-c", code]
    child = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert child.returncode == 0, child.stderr
    return child


@pytest.fixture
def voices():
    return []


@pytest.fixture
def audio(voices, small_assets):
    def speaker(read, volume, pitch):
        voices.append(Voice(read, volume))
        return voices[-1]

    return Audio(speaker=speaker)


def render():
    renderer.render_missing(library.cache_folder())


def wait(audio):
    for _ in range(3):
        audio.update(RETRY_SECONDS)


def test_the_master_volume_scales_each_sound(audio, voices):
    audio.volume = 0.5
    audio.play("beep", volume=0.5)
    assert voices[0].volume == 0.25


def test_a_sound_leans_to_where_it_happens_and_is_as_loud_anywhere(audio, voices):
    for x in (None, WIDTH / 2, 0, WIDTH, 9 * WIDTH):
        audio.play("beep", x=x)
    unplaced, middle, left, right, beyond = (voice.energies() for voice in voices)
    assert unplaced == middle == pytest.approx(middle[::-1])
    assert left[0] > 10 * left[1] > 0
    assert beyond == right == pytest.approx(left[::-1])
    assert sum(left) == pytest.approx(sum(middle), rel=0.01)


def test_muting_cuts_off_what_plays_and_starts_nothing(audio, voices):
    audio.play("beep")
    audio.muted = True
    audio.play("beep")
    audio.muted = False
    audio.play("beep")
    assert [voice.is_over for voice in voices] == [True, False]


def test_past_the_bound_the_oldest_voice_gives_way(audio, voices):
    for _ in range(MAX_VOICES + 3):
        audio.play("beep")
    assert [voice.is_over for voice in voices] == [True] * 3 + [False] * MAX_VOICES


def test_finished_sounds_do_not_push_out_a_long_one(audio, voices):
    audio.play("beep")
    for _ in range(2 * MAX_VOICES):
        audio.play("beep")
        voices[-1].is_over = True
    assert not voices[0].is_over


def test_a_misspelt_name_fails_even_when_muted(audio):
    audio.muted = True
    with pytest.raises(KeyError):
        audio.play("bepe")
    with pytest.raises(KeyError):
        audio.music("mneu")


def test_a_song_starts_from_its_beginning_once_it_is_rendered(audio, voices):
    audio.music("menu")
    wait(audio)
    assert not voices
    render()
    wait(audio)
    [voice] = voices
    assert all(voice.energies())


def test_a_slip_in_a_song_is_reported_when_it_is_wanted(small_assets):
    (small_assets / "music" / "odd.toml").write_text("tempo = 1")
    with pytest.raises(AssetError, match=r"odd\.toml"):
        Audio().music("odd")


def test_one_song_plays_at_a_time_and_naming_it_again_does_not_restart_it(audio, voices):
    render()
    for name in ("menu", "menu", "boss"):
        audio.music(name)
        wait(audio)
    assert [voice.is_over for voice in voices] == [True, False]
    audio.music(None)
    wait(audio)
    assert [voice.is_over for voice in voices] == [True, True]


def test_music_follows_the_volume_and_mute_while_it_plays(audio, voices):
    render()
    audio.muted = True
    audio.music("menu")
    wait(audio)
    assert voices[0].volume == 0
    audio.muted = False
    assert voices[0].volume == MUSIC_VOLUME
    audio.volume = 0.5
    assert voices[0].volume == MUSIC_VOLUME / 2
    audio.muted = True
    assert voices[0].volume == 0


def test_pyglet_accepts_and_starts_a_sound():
    code = (
        "from level5.ui.audio import playback; playback.open_device();"
        "playback.Audio(speaker=lambda *sound: print(playback.device(*sound).playing)).play('go')"
    )
    assert run(code, PYGLET_AUDIO="silent").stdout == "True\n"


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
def test_without_a_device_there_is_silence_and_no_message(tmp_path):
    (tmp_path / "alsa.conf").touch()
    no_device = {
        "PYGLET_AUDIO": "openal",
        "ALSOFT_DRIVERS": "alsa",
        "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"),
    }
    code = (
        "import sys; from level5.ui.audio import playback;"
        "playback.open_device(); playback.Audio().play('go'); sys.stderr.write('still heard')"
    )
    assert run(code, **no_device).stderr == "still heard"
