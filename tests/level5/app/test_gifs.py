"""Where a GIF goes, and what the player is told."""

import errno
import os
from pathlib import Path
from types import SimpleNamespace

import platformdirs
import pytest

from level5.app import gifs
from level5.party.cpu import AT_ONCE
from level5.storage.home import pictures
from level5.ui.replay.playback import Comfort
from tests.support.waiting import wait_until


@pytest.fixture
def saver(monkeypatch):
    """Drawing is left out: screens/test_keepsakes.py has a real one."""
    monkeypatch.setattr(gifs, "WorkerPool", lambda: AT_ONCE)
    monkeypatch.setattr(gifs, "gif", SimpleNamespace(packed=id, render=lambda *_: b"GIF"))
    said = []
    saver = gifs.GifSaver(SimpleNamespace(tell=said.append, warn=said.append, withdraw=id))
    saver.said = said
    yield saver
    saver.close()


def clip(is_complete=True):
    return SimpleNamespace(is_complete=is_complete, game=SimpleNamespace(id="level5"))


def save(saver, clip):
    saver.save(clip, Comfort())
    wait_until(lambda: saver.update() or not saver.is_busy)
    return saver.said[-1]


def test_gifs_go_to_the_pictures_folder_unless_the_home_is_moved(home, monkeypatch):
    assert pictures() == home / "pictures"
    monkeypatch.delenv("LEVEL5_HOME")
    assert pictures() == platformdirs.user_pictures_path() / "LEVEL 5"


def test_a_second_press_says_where_it_is_and_saves_no_copy(saver):
    words = [save(saver, same) for same in [clip()] * 2]
    [path] = pictures().iterdir()
    assert words == [f"Saved as {path}"] * 2


def test_a_clip_that_is_still_being_recorded_is_saved_once_it_is_whole(saver):
    saver.save(early := clip(is_complete=False), Comfort())
    saver.update()
    assert (saver.is_busy, pictures().exists()) == (True, False)
    early.is_complete = True
    saver.close()
    assert [path.read_bytes() for path in pictures().iterdir()] == [b"GIF"]


def test_a_full_disk_gets_a_message_leaves_no_stump_and_can_be_tried_again(saver, monkeypatch):
    def refuse(path, data):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as full:
        full.setattr(Path, "write_bytes", refuse)
        words = save(saver, same := clip())
    assert words == f"The GIF cannot be saved in {pictures()}: {os.strerror(errno.ENOSPC)}."
    assert not list(pictures().iterdir())
    assert save(saver, same).startswith("Saved as")


def test_no_gif_is_written_over_another(tmp_path):
    paths = [gifs.write_new(tmp_path / "a.gif", bytes([n])) for n in range(3)]
    assert {p.name: p.read_bytes()[0] for p in paths} == {"a.gif": 0, "a-2.gif": 1, "a-3.gif": 2}
