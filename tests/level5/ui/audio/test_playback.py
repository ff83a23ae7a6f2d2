import os
import subprocess
import sys
from dataclasses import dataclass

import pytest

from level5.ui.audio.playback import MAX_VOICES, Audio


@dataclass(eq=False)
class Voice:
    volume: float
    playing: bool = True

    def delete(self):
        self.playing = False


def run(code, **environment):
    command = [sys.executable, "-c", code]
    child = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    assert child.returncode == 0, child.stderr
    return child


@pytest.fixture
def voices():
    return []


@pytest.fixture
def audio(voices):
    def speaker(wav, volume, pitch):
        voices.append(Voice(volume))
        return voices[-1]

    return Audio(speaker=speaker)


def test_the_master_volume_scales_each_sound(audio, voices):
    audio.volume = 0.5
    audio.play("move", volume=0.5)
    assert voices[0].volume == 0.25


def test_muting_cuts_off_what_plays_and_starts_nothing(audio, voices):
    audio.play("go")
    audio.muted = True
    audio.play("go")
    audio.muted = False
    audio.play("go")
    assert [voice.playing for voice in voices] == [False, True]


def test_past_the_bound_the_oldest_voice_gives_way(audio, voices):
    for _ in range(MAX_VOICES + 3):
        audio.play("move")
    assert [voice.playing for voice in voices] == [False] * 3 + [True] * MAX_VOICES


def test_finished_sounds_do_not_push_out_a_long_one(audio, voices):
    audio.play("invitation")
    for _ in range(2 * MAX_VOICES):
        audio.play("move")
        voices[-1].playing = False
    assert voices[0].playing


def test_a_misspelt_name_fails_even_when_muted(audio):
    audio.muted = True
    with pytest.raises(KeyError):
        audio.play("mvoe")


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
