import errno
import os
import tomllib

import pytest
from msgspec.structs import replace

from level5.storage import store
from level5.storage.bests import open_bests
from level5.storage.keys import MemberKey, RejoinInfo, take_rejoin_info
from level5.storage.settings import Settings, open_settings

FORMAT_1 = """version = 1
name = "Zoë"
volume = 30
muted = true
fullscreen = true
input_delay = 2
music = 50
calm = true
colour_blind = true
invitations = false
lessons = false

[controls.keys]
jump = "J"
"""
ZOE = Settings("Zoë", 30, True, True, 2, 50, True, True, False, False, {"keys": {"jump": "J"}})


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.toml"


def rename(settings, name):
    settings.update(lambda value: replace(value, name=name))


def test_with_no_file_the_defaults_apply_and_nothing_is_written(home):
    settings = open_settings()
    assert (settings.value, settings.take_warnings(), home.exists()) == (Settings(), [], False)


def test_settings_are_saved_with_their_format_version(path):
    open_settings().update(lambda _: replace(ZOE, modes={"level5": "party"}))
    added = 'hat = ""\nstun_servers = []\nrelays = []\nknows_internet = false\n'
    added += "knows_firewall = false"
    saved = FORMAT_1.replace("\n\n", f"\n{added}\n\n", 1)
    assert path.read_text(encoding="utf-8") == saved + '\n[modes]\nlevel5 = "party"\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_format_1_opens_whole_however_an_editor_saved_it(path, encoding, newline):
    path.write_text(FORMAT_1, encoding=encoding, newline=newline)
    assert open_settings().value == ZOE


def test_format_1_of_the_bests_opens_whole(path):
    path.with_name("bests.toml").write_text('version = 1\n[games.level5]\n"levels survived" = 7\n')
    assert open_bests().value.games == {"level5": {"levels survived": 7}}


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (b'version = 1\nname = "Ana\n', "line 2"),
        (b"version = 1\n\nvolume = 900\n", "line 3, volume"),
        (b'version = "one"\n', "line 1, version"),
        (b"version = 1\nx = " + b"[" * 5000, "nested too deeply"),
    ],
)
def test_a_damaged_file_is_kept_aside_and_its_bad_line_is_named(path, text, place):
    for copy in (1, 2):
        path.write_bytes(text)
        settings = open_settings()
        rename(settings, "Bo")
        (warning,) = settings.take_warnings()
        assert place in warning
        assert path.with_name(f"settings.toml.damaged-{copy}").read_bytes() == text


def test_settings_saved_in_a_code_page_keep_their_letters(path):
    path.write_bytes('version = 1\nname = "Zoë"\n'.encode("cp1252"))
    assert open_settings().value.name == "Zoë"


def test_a_file_too_deep_to_write_again_is_left_as_it_is(path):
    key = "a." * 750 + "a"  # Twice: newer Pythons refuse to read one key of over 1000 parts.
    path.write_text(text := f"version = 1\n[{key}]\n{key} = 1\n")
    rename(settings := open_settings(), "Bo")
    assert settings.take_warnings() == [f"{path} cannot be saved: it is nested too deeply."]
    assert (path.read_text(), settings.value.name) == (text, "Bo")


@pytest.mark.posix
@pytest.mark.parametrize("looped", ["file", "lock", "folder"])
def test_a_loop_of_links_among_the_keys_does_not_stop_play(home, looped):
    MemberKey("Ana").close()
    (path,) = (home / "keys").glob("*.toml")
    path = {"file": path, "lock": path.with_suffix(".lock"), "folder": path.parent}[looped]
    if path.exists():
        path.rename(home / "aside")
    path.symlink_to(path.name)
    assert len(MemberKey("Ana").secret) == 32
    assert take_rejoin_info() is None


def test_a_file_from_a_newer_version_is_never_overwritten(path):
    path.write_text("version = 2\n")
    settings = open_settings()
    rename(settings, "Bo")
    assert (path.read_text(), settings.value.name) == ("version = 2\n", "Bo")
    assert "newer" in settings.take_warnings()[0]


def test_unknown_keys_survive_a_save(path):
    path.write_text('version = 1\ntheme = "dark"\n')
    rename(open_settings(), "Bo")
    assert tomllib.loads(path.read_text())["theme"] == "dark"


def test_a_folder_that_cannot_be_written_does_not_stop_play(path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    path.write_text(FORMAT_1, encoding="utf-8")
    monkeypatch.setattr(store, "write_atomically", refuse)
    settings = open_settings()
    rename(settings, "Bo")
    settings.update(lambda value: replace(value, volume=5))
    assert settings.value == replace(ZOE, name="Bo", volume=5)
    assert settings.take_warnings() == [f"{path} cannot be saved: Read-only file system."]
    assert settings.take_warnings() == []


def test_two_copies_do_not_lose_each_others_bests():
    ours, theirs = open_bests(), open_bests()
    ours.update(lambda bests: bests.raised("level5", {"levels": 7}))
    theirs.update(lambda bests: bests.raised("level5", {"levels": 3, "bosses": 1}))
    assert open_bests().value.games == {"level5": {"levels": 7, "bosses": 1}}


def test_a_second_copy_on_one_machine_gets_another_key():
    first = MemberKey("Ana")
    assert MemberKey("Ana").secret != first.secret


def test_a_restart_picks_up_the_key_of_a_crashed_copy_before_that_of_a_closed_one():
    crashed, closed = MemberKey("Ana"), MemberKey("Ana")
    crashed.remember((bytes(32),), RejoinInfo("Ana", "CODE", ()))
    crashed._held[1].release()
    closed.close()
    assert MemberKey("Bo").secret not in (crashed.secret, closed.secret)
    first, second = MemberKey("Ana"), MemberKey("Ana")
    assert (first.secret, first.known_keys) == (crashed.secret, (bytes(32),))
    assert second.secret == closed.secret


def test_a_damaged_key_file_is_replaced(home):
    MemberKey("Ana").close()
    (path,) = (home / "keys").glob("*.toml")
    path.write_bytes(b"\xff secret")
    key = MemberKey("Ana")
    key.close()
    assert MemberKey("Ana").secret == key.secret


def test_keys_unused_for_a_day_are_cleared_away(home):
    MemberKey("Ana").close()
    running = MemberKey("Bo")
    for path in (home / "keys").iterdir():
        os.utime(path, (0, 0))
    MemberKey("Cy")
    assert len(list((home / "keys").glob("*.toml"))) == 2
    assert running._held[0].exists()


def test_without_a_usable_folder_a_key_lives_in_memory(home):
    home.write_text("a file, where the folder should be")
    assert len(MemberKey("Ana").secret) == 32


def test_only_a_crashed_copy_leaves_a_way_back_and_it_is_offered_once():
    way = RejoinInfo("Ana", "CODE", (("127.0.0.1", 47555),))
    running, closed, crashed = (MemberKey("Ana") for _ in range(3))
    for key in (running, closed, crashed):
        key.remember((), way)
    closed.close()
    assert take_rejoin_info() is None
    crashed._held[1].release()
    assert [take_rejoin_info(), take_rejoin_info()] == [way, None]
    assert MemberKey("Ana").secret == crashed.secret
