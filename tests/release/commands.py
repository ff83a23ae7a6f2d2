"""Runs the installed commands, and reduces what they print to its shape."""

import io
import json
import os
import signal
import sys
import tomllib
from contextlib import ExitStack, closing, contextmanager, redirect_stderr, redirect_stdout
from importlib.metadata import entry_points
from itertools import product
from typing import NamedTuple
from unittest.mock import patch

from level5.party import Attendee
from netcode import UdpSocket
from tests.support.ports import reserved_ports
from tests.support.processes import Headless

BUSY = "{busy}"
"""In a call, a port that is taken. A right call then ends with 1, and a wrong one with 2."""


class Done(NamedTuple):
    status: int
    out: str
    err: str


def call(words, stdin=""):
    """As the installed script does, but in this process: there are a hundred calls."""
    main = entry_points(group="console_scripts")[words[0]].load()
    source, out, err = (
        io.TextIOWrapper(io.BytesIO(data), "utf-8") for data in (stdin.encode(), b"", b"")
    )
    with ExitStack() as stack:
        port = stack.enter_context(closing(UdpSocket("127.0.0.1"))).port
        argv = [word.replace(BUSY, str(port)) for word in words]
        stack.enter_context(patch.multiple(sys, argv=argv, stdin=source))
        stack.enter_context(redirect_stdout(out))
        stack.enter_context(redirect_stderr(err))
        stack.callback(signal.signal, signal.SIGTERM, signal.getsignal(signal.SIGTERM))
        try:
            status = main()
        except SystemExit as exit_:
            status = exit_.code
    out.seek(0), err.seek(0)
    return Done(status or 0, out.read(), err.read())


def games():
    return {game.id: game for game in (e.load() for e in entry_points(group="level5.games"))}


def takes_option(game, key, value):
    hosting = f"level5 host --headless --bind 127.0.0.1 --port {BUSY} --game {game}"
    done = call([*hosting.split(), "--set", f"{key}={value}"])
    return done.status == 1 and "busy" in done.err


def simulate(arguments):
    """The report, the state of a match in it, and the bests that the game gives its players."""
    game = games()[arguments.split()[0]]
    with patch.object(type(game), "report", autospec=True, side_effect=type(game).report) as spy:
        done = call(["level5", "simulate", *arguments.split()])
    assert (done.status, done.err) == (0, "")
    report, states, bests = json.loads(done.out), [each.args[1] for each in spy.call_args_list], {}
    for state, seat in product(states, range(report["players"])):
        bests |= game.bests(state, Attendee(seat, f"CPU {seat + 1}", (seat,)))
    return report, states[-1], bests


def shape(value, path=""):
    """The JSON type at each path, as in `/matches[]/finished: boolean`."""
    if isinstance(value, dict):
        return {line for key, item in value.items() for line in shape(item, f"{path}/{key}")}
    if isinstance(value, list):
        return {f"{path}: array"} | {line for item in value for line in shape(item, f"{path}[]")}
    kinds = {bool: "boolean", int: "integer", float: "number", str: "string", type(None): "null"}
    return {f"{path}: {kinds[type(value)]}"}


@contextmanager
def example_installed(release, folder):
    """The release's example game, for child processes, with the metadata that pip would write."""
    example = release / "tug_of_war"
    project = tomllib.loads((example / "pyproject.toml").read_text())["project"]
    (record := folder / f"tug_of_war-{project['version']}.dist-info").mkdir()
    (record / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    [(group, entries)] = project["entry-points"].items()
    lines = [f"[{group}]", *(f"{name} = {target}" for name, target in entries.items())]
    (record / "entry_points.txt").write_text("\n".join(lines))
    with patch.dict(os.environ, PYTHONPATH=os.pathsep.join((str(folder), str(example)))):
        yield


def play_headless():
    """A match of the example game with every event in it. Returns the members, once all have ended.

    Ana hosts and Bo joins. Two observers look in, and after the result Ana leaves Bo the room.
    """
    with ExitStack() as stack:
        port = stack.enter_context(reserved_ports())
        stack.enter_context(patch.dict(os.environ, PORT=str(port)))

        def start(*arguments):
            return stack.enter_context(closing(Headless(*arguments)))

        hosting = "host --game tug-of-war --set length=1 --code TEST --wait-for 2 --cpu --name Ana"
        ana = start(*hosting.split())
        assert ana.wait_for("listening")["port"] == port
        bo = start("join", "127.0.0.1", "--code", "test", "--cpu", "--name", "Bo")
        bo.wait_for("joined")
        observers = [
            start("join", ana.invite, "--cpu", "--observe", "--seconds", "0.2"),
            start("join", f" LocalHost:{port} / Test ", "--seconds", "0.2"),
        ]
        assert [observer.finish() for observer in observers] == [(0, "")] * 2
        ana.wait_for("result"), bo.wait_for("result")
        assert ana.quit() == (0, "")
        bo.wait_for("host")
        assert bo.quit() == (0, "")
        return ana, bo, *observers


def event_shapes(members):
    events = (event for member in members for event in member.events())
    return {line for event in events for line in shape(event, event["event"])}
