import pytest

from level5.ui import assets
from level5.ui.audio import synth

SONG = """
tempo = 240
order = "a"
instruments.horn = [{ wave = "sine", notes = "A4", seconds = 0.2 }]
sections.a = { chords = "C", horn = "C4 E4" }
"""
SOURCES = {
    "sounds/interface.toml": 'beep = [{ wave = "sine", notes = "A4", seconds = 0.05 }]',
    "music/menu.toml": SONG,
    "music/boss.toml": SONG,
}


@pytest.fixture
def small_assets(tmp_path, monkeypatch):
    """A sound and two songs of one bar stand in for the game's, with nothing rendered."""
    root = tmp_path / "assets"
    for name, text in SOURCES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    monkeypatch.setattr(assets, "root", lambda: root)
    monkeypatch.setattr(synth, "recipes", synth.recipes.__wrapped__)
    return root
