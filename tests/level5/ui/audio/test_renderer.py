import os
import runpy
import subprocess
import threading
from pathlib import Path
from unittest.mock import Mock

import platformdirs
import pytest

from level5.ui.audio import library, renderer, synth
from level5.ui.audio.library import Library
from scripts.packaging.assets import folders_to_ship

pytestmark = pytest.mark.usefixtures("small_assets")

LONGER_BEEP = 'beep = [{ wave = "sine", notes = "A4", seconds = 0.5 }]'


def render():
    renderer.render_missing(library.cache_folder())
    return {path.name for path in library.cache_folder().iterdir()}


def test_what_is_rendered_is_never_synthesised_again(monkeypatch):
    render()
    monkeypatch.setattr(synth, "render", None)
    render()
    assert any(Library().sound("beep"))
    assert Library().song("menu").frames == synth.SAMPLE_RATE


def test_an_edited_source_is_heard_at_once_and_only_its_file_is_replaced(small_assets):
    files, beep = render(), Library().sound("beep")
    (small_assets / "sounds" / "interface.toml").write_text(LONGER_BEEP)
    assert len(Library().sound("beep")) == pytest.approx(10 * len(beep), rel=0.01)
    assert [name.split("-")[1] for name in files ^ render()] == ["interface"] * 2


def test_a_file_of_sounds_added_after_the_build_plays(small_assets):
    render()
    (small_assets / "sounds" / "fifth.toml").write_text(LONGER_BEEP.replace("beep", "tug"))
    assert any(Library().sound("tug"))


def test_a_damaged_file_is_rendered_again():
    for name in render():
        (library.cache_folder() / name).write_bytes(b"")
    assert any(Library().sound("beep"))
    assert Library().song("menu") is None
    render()
    assert Library().song("menu")


def test_assets_that_cannot_be_written_to_are_rendered_into_the_users_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *name: tmp_path / "cache")
    render()
    assert not library.shipped_folder().exists()
    assert Library().song("menu")


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
def test_a_start_renders_what_is_missing_and_the_next_starts_no_process(monkeypatch):
    def run_here(command, **options):
        runpy.run_module(command[-1], run_name="__main__")
        return Mock()

    monkeypatch.setattr(subprocess, "Popen", popen := Mock(side_effect=run_here))
    monkeypatch.setattr(threading.Thread, "start", Mock())  # It would end this process.
    monkeypatch.setattr(os, "nice", Mock(), raising=False)
    renderer.start_if_needed()
    renderer.start_if_needed()
    assert popen.call_count == 1
    assert Library().song("boss")


def test_a_build_ships_the_sources_and_their_audio_and_leaves_the_checkout_alone(tmp_path):
    shipped = {place: folder for folder, place in folders_to_ship(tmp_path / "work").items()}
    assert shipped.keys() == {f"level5/assets/{name}" for name in ("sounds", "music", "rendered")}
    assert not library.shipped_folder().exists()
    Path(shipped["level5/assets/rendered"]).rename(library.shipped_folder())
    assert all(map(library.find, library.sources("sounds") + library.sources("music")))
