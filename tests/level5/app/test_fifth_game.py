"""The example of docs/adding-a-game.md, as a package that is installed beside this one."""

import ast
import importlib
import json
import os
import tomllib
from contextlib import ExitStack, closing

import pytest

from level5.party import Setup, sync_test
from level5.ui.render import palette
from tests.support.desktop import desktop
from tests.support.display import REPOSITORY
from tests.support.ports import reserved_ports
from tests.support.processes import Headless, run

EXAMPLE = REPOSITORY / "examples" / "tug_of_war"


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """For child processes, with the metadata that pip would write."""
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    (record := tmp_path / "tug_of_war-1.0.dist-info").mkdir()
    (record / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    [(group, games)] = project["entry-points"].items()
    lines = [f"[{group}]", *(f"{name} = {target}" for name, target in games.items())]
    (record / "entry_points.txt").write_text("\n".join(lines))
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join((str(tmp_path), str(EXAMPLE))))


def test_it_passes_the_sync_test(monkeypatch):
    monkeypatch.syspath_prepend(EXAMPLE)
    example = importlib.import_module("tug_of_war")
    assert sync_test(example.GAME, Setup(1, (0, 3), example.Options(50)), ticks=2000).knot


def test_it_uses_only_public_names():
    trees = [ast.parse(path.read_text()) for path in EXAMPLE.glob("tug_of_war/*.py")]
    imports = [node for tree in trees for node in tree.body if isinstance(node, ast.ImportFrom)]
    ours = [node for node in imports if node.module.startswith(("level5", "netcode"))]
    assert {node.module for node in ours} == {"level5.party", "level5.views", "netcode"}
    for node in ours:
        assert {name.name for name in node.names} <= set(
            importlib.import_module(node.module).__all__
        )


def test_it_can_be_simulated(installed):
    report = json.loads(run("simulate", "tug-of-war", "--rtt", "100", "--set", "length=3").stdout)
    assert len(set(report["checksums"])) == 1
    assert report["matches"][0] == {"finished": True}


@pytest.mark.window
def test_it_shows_up_in_the_window_and_plays_online(installed, home):
    with ExitStack() as stack:
        hosting = ("host", "--port", "0", "--game", "tug-of-war", "--cpu", "--set", "length=30")
        host = stack.enter_context(closing(Headless(*hosting)))
        port = stack.enter_context(reserved_ports())
        bo = stack.enter_context(desktop("join", host.invite, "--name", "Bo", home=home, port=port))
        bo.see("Tug of war")
        bo.press("Return")
        bo.see("Press Space to pull!", palette.YELLOW, 2)
        assert host.wait_for("result")["ranking"] == [["CPU"], ["Bo"]]
        bo.see("Winner: CPU")


def test_a_peer_without_it_is_told_which_game_it_lacks(installed, monkeypatch):
    with closing(Headless("host", "--port", "0")) as host:
        monkeypatch.delenv("PYTHONPATH")
        done = run("join", host.invite, "--headless", "--bind", "127.0.0.1")
    assert done.returncode == 1
    assert "The room has tug-of-war, which you lack." in done.stderr
