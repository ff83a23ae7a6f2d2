"""pyglet's own driver for Windows, over a fake of the system's library."""

import gc
import importlib
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock, Mock, patch

import arcade  # noqa: F401  Without it first, importing pyglet.media opens a window.
import pyglet
import pytest
from pyglet.media.devices.base import DeviceFlow

from level5.ui.audio import library, renderer
from level5.ui.audio.playback import Audio

PACKAGE = "pyglet.media.drivers.xaudio2"

pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")


class Windows:
    """The game's audio, and the voices that it has started in XAudio2."""

    def __init__(self, monkeypatch):
        self.now, self.is_ready, self.voices = 0.0, True, []
        self._clock = pyglet.clock.Clock(lambda: self.now)
        monkeypatch.setattr(pyglet.clock, "_default", self._clock)
        lib = MagicMock(IXAudio2=self._new_engine, IXAudio2SourceVoice=self._new_voice)
        lib.XAUDIO2_VOICE_STATE = lambda: SimpleNamespace(BuffersQueued=0, SamplesPlayed=0)
        lib.XAUDIO2_VOICE_DETAILS = lambda: SimpleNamespace(InputChannels=2)
        for name in [name for name in sys.modules if name.startswith(PACKAGE)]:
            del sys.modules[name]
        sys.modules[f"{PACKAGE}.lib_xaudio2"] = lib
        sys.modules["pyglet.libs.win32"] = Mock(com=Mock(COMObject=object))
        adaptation = importlib.import_module(f"{PACKAGE}.adaptation")
        interface = adaptation.interface
        interface.byref = interface.pointer = Mock()
        interface.get_audio_device_manager = adaptation.PlayerWorkerThread = Mock()
        self._driver = adaptation.XAudio2Driver()
        monkeypatch.setattr(pyglet.media.drivers, "_audio_driver", self._driver)
        self.audio = Audio()

    def _new_engine(self):
        refusal = None if self.is_ready else OSError("Element not found")
        return Mock(**{"CreateMasteringVoice.side_effect": refusal})

    def _new_voice(self):
        voice = Mock()
        voice.Start.side_effect = lambda *flags: self.voices.append(voice)
        return voice

    def plug(self, device):
        self._driver._xa2_driver.on_default_changed(device, DeviceFlow.OUTPUT)
        self.wait()

    def wait(self):
        for _ in range(15):
            self.now += 0.1
            self._clock.tick()
            self.audio.update(0.1)


@pytest.fixture
def windows(small_assets, monkeypatch):
    renderer.render_missing(library.cache_folder())
    with patch.dict(sys.modules), patch.dict(vars(pyglet.media.drivers)):
        yield Windows(monkeypatch)


def test_a_sound_keeps_its_pitch(windows):
    windows.audio.play("beep", pitch=1.5)
    windows.wait()
    [voice] = windows.voices
    assert voice.SetFrequencyRatio.call_args.args[0] == 1.5


@pytest.mark.parametrize("is_ready_at_once", [True, False])
def test_nothing_raises_while_the_last_output_is_gone_and_sound_returns_with_it(
    windows, is_ready_at_once
):
    audio = windows.audio
    audio.music("menu")
    windows.wait()
    audio.play("beep")
    assert len(windows.voices) == 2
    windows.plug(None)
    audio.volume = 0.5
    audio.play("beep")
    audio.stop()
    gc.collect(1)
    windows.is_ready = is_ready_at_once
    windows.plug("headphones")
    windows.is_ready = True
    windows.wait()
    audio.play("beep")
    assert len(windows.voices) == 4
    assert all(voice.SubmitSourceBuffer.called for voice in windows.voices)
