import json
import os
import subprocess
import sys
from contextlib import closing

import pytest

from level5.app.cli.main import main
from level5.app.net.addresses import Endpoint
from level5.app.net.sockets import listen, locate
from level5.app.problems import Problem, explain
from level5.app.reports import write_desync_report
from netcode import Desync, Ended, Reason, UdpSocket
from tests.support.processes import LEVEL5, Headless, run
from tests.support.rooms import FakeRoom

LOSSY = ("simulate", "level5", "--players", "5", "--rtt", "150", "--jitter", "20", "--loss", "0.05")
QUIET = ("--headless", "--bind", "127.0.0.1")


def failure(*arguments, **options):
    done = run(*arguments, **options)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    return done.stderr


def test_simulate_rolls_back_never_stalls_and_agrees_under_any_hash_seed():
    first, second = (
        run(*LOSSY, "--seconds", "15", env=os.environ | {"PYTHONHASHSEED": n}).stdout for n in "12"
    )
    report = json.loads(first)
    assert first == second
    assert (len(report["checksums"]), len(set(report["checksums"]))) == (5, 1)
    assert (report["stalled_share"], report["desyncs"]) == (0, 0)
    assert report["rollbacks"] > 100
    assert report["matches"] == [{"finished": False, "cycle": 1, "level": 1, "bosses": []}]


def test_simulate_lists_every_match_and_takes_options(capsys):
    assert main(["simulate", "level5", "--players=1", "--set=level=199", "--set=cpu=weak"]) == 0
    matches = json.loads(capsys.readouterr().out)["matches"]
    assert [match["finished"] for match in matches[:2]] == [True, True]
    assert (matches[0]["cycle"], matches[0]["level"]) == (40, 4)


def test_simulate_says_so_when_nothing_gets_through(capsys):
    assert main(["simulate", "level5", "--loss", "1"]) == 1
    assert "lower --loss" in capsys.readouterr().err


def test_a_headless_run_never_imports_arcade_and_leaves_when_its_time_is_up():
    script = (
        "import sys; from level5.app.cli.main import main; main(sys.argv[1:]);"
        "sys.exit('arcade' in sys.modules or 'pyglet' in sys.modules)"
    )
    arguments = ("host", "--port", "0", "--cpu", "--seconds", "0.2", *QUIET)
    done = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True)
    events = [json.loads(line)["event"] for line in done.stdout.splitlines()]
    assert (done.returncode, events[:2], events[-1]) == (0, ["listening", "joined"], "summary")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["dance"], "invalid choice"),
        (["simulate", "chess"], "level5"),
        (["simulate", "level5", "--players", "6"], "from 1 to 5"),
        (["simulate", "level5", "--loss", "5"], "from 0 to 1"),
        (["simulate", "level5", "--rtt", "nan"], "not a number"),
        (["host", "--port", "70000"], "from 0 to 65535"),
        (["host", "--code", "a/b"], "no slash"),
        (["host", "--bind", "my laptop"], "not an IP address"),
        (["host", "--set", "level"], "not KEY=VALUE"),
        (["practice", "--set", "speed=2"], "no option 'speed'. It has: level, levels, seed"),
        (["practice", "--set", "seed=x"], "seed cannot be 'x'. Expected a whole number."),
        (
            ["practice", "--set", "mode=golf"],
            "mode cannot be 'golf'. It can be: classic, party, versus.",
        ),
        (["host", "--set", "boss=x"], "It can be: walker, hopper, flyer, teleporter."),
        (["practice", "--set", "level=0"], "level cannot be '0'"),
    ],
)
def test_a_wrong_call_names_its_cause_and_exits_with_2(arguments, words, capsys):
    with pytest.raises(SystemExit) as exit_:
        main(arguments)
    assert exit_.value.code == 2
    assert words in capsys.readouterr().err


def test_a_wrong_code_gets_its_own_message():
    with closing(Headless("host", "--port", "0")) as host:
        assert "Wrong code" in failure("join", host.invite, "--code", "nope", *QUIET)


def test_an_unreachable_address_gets_its_own_message():
    with closing(UdpSocket("127.0.0.1")) as silent:
        address = f"127.0.0.1:{silent.port}"
        assert f"No answer from {address}" in failure("join", f"{address}/A", *QUIET)


def test_a_misspelt_address_gets_its_own_message():
    assert '"127.0.0" is not an address' in failure("join", "127.0.0/A", *QUIET)


def test_a_host_name_that_does_not_exist_gets_its_own_message(monkeypatch):
    def unknown(host, port):
        raise OSError("Name or service not known")

    monkeypatch.setattr("level5.app.net.sockets.resolve", unknown)
    with closing(UdpSocket("127.0.0.1")) as udp, pytest.raises(Problem, match="Check the spelling"):
        locate(Endpoint("anas-laptpo"), udp)


def test_bound_to_loopback_it_will_not_call_another_computer():
    assert "--bind keeps this game on this one" in failure("join", "192.0.2.1/A", *QUIET)


def test_a_busy_port_gets_its_own_message():
    with closing(UdpSocket("127.0.0.1")) as busy:
        assert f"{busy.port} is busy" in failure("host", "--port", str(busy.port), *QUIET)


def test_a_second_copy_on_one_machine_takes_another_port_than_the_default(monkeypatch):
    with closing(UdpSocket("127.0.0.1")) as first:
        monkeypatch.setenv("PORT", str(first.port))
        with closing(listen("127.0.0.1")) as second:
            assert second.port != first.port
        assert Endpoint("127.0.0.1").ports()[0] == first.port


def test_every_ending_has_a_line_of_its_own():
    lines = {explain(Ended(reason, "why\nnot"), "there", "v1") for reason in Reason}
    assert len(lines) == len(Reason)
    assert not any("\n" in line for line in lines)


def test_another_version_names_both():
    line = explain(Ended(Reason.OTHER_VERSION, "level5 2"), "there", "level5 1")
    assert "It has level5 2, and you have level5 1." in line


def test_a_desync_report_holds_both_states_and_names_the_first_field_that_differs():
    room = FakeRoom.of(2)
    room.members[1].corrupt()
    room.run(1)
    (desync,) = room.members[1].seen(Desync)
    report = json.loads(write_desync_report(desync).read_text())
    assert report["first_difference"] == "world.state.hits: 1000 != 0"
    assert (report["ours"]["state"]["hits"], report["hosts"]["state"]["hits"]) == (1000, 0)


def test_an_argument_that_is_not_utf_8_is_named(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["host", *QUIET, "--name", "Zo\udceb"])
    assert r'"Zo\udceb" has a byte that is not UTF-8' in capsys.readouterr().err


@pytest.mark.posix
def test_a_home_of_a_user_who_does_not_exist_is_named(monkeypatch, capsys):
    monkeypatch.setenv("LEVEL5_HOME", "~nosuchuser/x")
    assert main(["host", *QUIET, "--seconds", "0"]) == 1
    assert "LEVEL5_HOME is ~nosuchuser/x, but" in capsys.readouterr().err


def test_othellos_tools_are_commands_of_level5_too(tmp_path, capsys):
    (path := tmp_path / "game").write_text("F5D6C5F6E7F4G5E6E3")
    assert main(["othello", "replay", str(path)]) == 0
    assert capsys.readouterr().out == "64-0\n"


@pytest.mark.parametrize(
    "arguments",
    [
        ("host", "--port", "0", "--seconds", "5", *QUIET),
        ("simulate", "level5", "--seconds", "1"),
        ("othello", "replay", "-"),
    ],
)
def test_a_reader_that_has_stopped_ends_the_program_quietly(arguments, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        command = [*LEVEL5, *arguments]
        done = subprocess.run(command, input=b"F5", stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("redirection", "cause"),
    [(">/dev/full", "No space left"), ("<&-", "input is closed"), (">&-", "output is closed")],
)
def test_replay_names_a_stream_that_fails(redirection, cause):
    command = [
        "sh",
        "-c",
        f'echo F5 | "$0" -m level5 othello replay - {redirection}',
        sys.executable,
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr
