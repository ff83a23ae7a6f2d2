import os
import subprocess
import sys
from unittest.mock import Mock

import pytest

from level5.app.cli import console

WORDS = 'No "OpenGL" here'


@pytest.mark.parametrize(
    ("parent", "arguments", "has_box"),
    [(1, [], True), (500, [], False), (1, ["host", "--headless"], False)],
)
def test_on_a_mac_only_an_app_opened_by_its_icon_complains_in_a_box(
    monkeypatch, capsys, parent, arguments, has_box
):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "argv", ["level5", *arguments])
    monkeypatch.setattr(os, "getppid", lambda: parent)
    monkeypatch.setattr(subprocess, "run", run := Mock())
    console.complain(WORDS)
    assert capsys.readouterr().err == f"level5: {WORDS}\n"
    assert [call.args[0][-1] for call in run.call_args_list] == [WORDS] * has_box
