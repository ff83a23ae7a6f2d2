"""A home folder that each release wrote, opened by today's code."""

import shutil

import pytest

from tests.release import commands, differences, each_release, pinned, private


@pytest.fixture
def stored(release, home):
    """What the release read from the folder. The copy is dated now, as keys last only a day."""
    shutil.copytree(release / "home", home, copy_function=shutil.copyfile)
    return pinned(release, "home")


@each_release
def test_every_file_opens_whole(stored):
    assert differences(stored, private.read_home()) == []


@each_release
def test_a_save_keeps_all_else_that_was_stored(stored):
    private.change_the_volume(5)
    stored["settings"]["volume"] = 5
    assert differences(stored, private.read_home()) == []


@each_release
def test_the_saved_othello_games_replay_to_their_results(stored, release):
    paths = sorted((release / "home" / "othello").iterdir(), reverse=True)
    tags = [game["tags"] for game in stored["othello"].values()]
    results = ["unfinished" if "Termination" in game else game["Result"] for game in tags]
    replays = [commands.call(["level5-othello", "replay", str(path)]) for path in paths]
    assert [(done.status, done.out.strip()) for done in replays] == [(0, line) for line in results]


def test_a_lost_or_changed_value_is_named_and_a_new_one_is_not():
    old = {"settings": {"volume": 35, "name": "Ana"}, "cards": ["Cold", "Hot"]}
    new = {"settings": {"volume": 70, "theme": "dark"}, "cards": ["Cold"]}
    assert differences(old, new) == [
        "/settings/name is gone",
        "/settings/volume was 35, and is 70",
        "/cards was ['Cold', 'Hot'], and is ['Cold']",
    ]
