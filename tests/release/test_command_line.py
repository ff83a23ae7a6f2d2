import json
import sys
from contextlib import closing

import msgspec
import pytest

from netcode import UdpSocket
from tests.release import commands, differences, each_release, pinned

BRIEF_ROOM = ["level5", "host", "--headless", "--bind", "127.0.0.1", "--seconds", "0"]


def listening_port(*arguments):
    done = commands.call([*BRIEF_ROOM, *arguments])
    assert (done.status, done.err) == (0, "")
    return json.loads(done.out.splitlines()[0])["port"]


@each_release
def test_every_call_ends_with_the_same_status(release, home):
    statuses = pinned(release, "commands")["statuses"]
    done = {words: commands.call(words.split()) for words in statuses}
    assert {words: each.status for words, each in done.items()} == statuses
    assert {each.err.count("\n") for each in done.values() if each.status == 1} == {1}
    assert not (home / "reports").exists(), "a status of 1 came from a crash"


@each_release
def test_every_game_takes_the_same_options_with_the_same_defaults(release):
    for game, options in pinned(release, "commands")["options"].items():
        defaults = msgspec.to_builtins(commands.games()[game].options_type())
        assert differences(options["defaults"], defaults, game) == []
        pairs = [(key, value) for key, values in options["values"].items() for value in values]
        assert [pair for pair in pairs if not commands.takes_option(game, *pair)] == []
        assert not commands.takes_option(game, "nonsense", "1")


@each_release
def test_simulate_prints_every_field_and_bests_keep_their_names(release):
    """A best that changed its name would still be in the file, and never be shown again."""
    for arguments, then in pinned(release, "commands")["simulations"].items():
        report, _, bests = commands.simulate(arguments)
        assert set(then["fields"]) - commands.shape(report) == set(), arguments
        assert set(then["bests"]) - set(bests) == set(), arguments


def test_simulate_does_as_its_flags_say():
    asked = "level5 --players 3 --seconds 4 --set cycle=2 --set level=3 --rtt 100 --seed"
    first, again, other = (commands.simulate(f"{asked} {seed}")[0] for seed in (1, 1, 2))
    assert first == again != other
    assert (first["game"], first["players"], len(first["checksums"])) == ("level5", 3, 3)
    assert (first["matches"][0]["cycle"], first["matches"][0]["level"]) == (2, 3)


@pytest.mark.posix
@each_release
def test_the_example_game_is_played_headless_with_every_event_and_field(release, tmp_path):
    with commands.example_installed(release, tmp_path):
        ana, bo, *observers = members = commands.play_headless()
    assert set(pinned(release, "commands")["events"]) - commands.event_shapes(members) == set()
    assert ana.wait_for("listening")["code"] == "TEST"
    assert [member.wait_for("joined")["seat"] for member in members] == [0, 1, None, None]
    assert ana.wait_for("match")["game"] == bo.wait_for("result")["game"] == "tug-of-war"
    assert sorted(ana.wait_for("result")["ranking"]) == [["Ana"], ["Bo"]]
    assert ana.wait_for("result") == bo.wait_for("result")
    assert (bo.wait_for("host")["name"], bo.wait_for("host")["epoch"]) == ("Bo", 2)
    assert {tick % 60 for tick in ana.checksums} == {0}
    assert {member.events()[-1]["event"] for member in (ana, bo, *observers)} == {"summary"}


@each_release
def test_the_othello_tools_give_the_same_answers(release):
    then = pinned(release, "commands")
    for talk in then["othello"]:
        done = commands.call(talk["call"].split(), talk["input"])
        assert (done.status, done.out) == (talk["status"], talk["output"])
    listed = commands.call(["level5-othello", "gtp"], "list_commands\n").out.split()
    assert set(then["gtp"]) - set(listed) == set()


def test_the_default_port_is_47555_or_one_of_the_next_four():
    assert listening_port() in range(47555, 47560)


def test_port_moves_the_default_and_a_busy_one_gives_way_to_the_next(port):
    assert listening_port() == port
    with closing(UdpSocket("127.0.0.1", port)):
        assert listening_port() == port + 1
    assert listening_port("--port", str(port + 3)) == port + 3


@pytest.mark.skipif(sys.platform != "linux", reason="only here does HOME move the usual folder")
def test_files_are_kept_in_level5_home_or_else_in_the_usual_folder(home, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    usual = tmp_path / ".config" / "level5"
    listening_port("--port", "0")
    assert ((home / "keys").is_dir(), usual.exists()) == (True, False)
    monkeypatch.delenv("LEVEL5_HOME")
    listening_port("--port", "0")
    assert (usual / "keys").is_dir()
