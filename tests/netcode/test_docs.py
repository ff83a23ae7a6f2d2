"""The examples in the manual are run, and its bytes are the real ones."""

import re
from pathlib import Path

import netcode
from netcode.model.codec import varint
from netcode.model.track import Change
from netcode.protocol.greetings import Hello, wrap
from netcode.protocol.packet import Buttons

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def test_the_example_game_runs_on_the_fake_network_and_on_real_sockets(capsys):
    text, scope = page("netcode.md"), {"__name__": "example"}
    for block in re.findall(r"```python\n(.*?)```", text, re.DOTALL):
        exec(block, scope)
    assert f"It prints `{capsys.readouterr().out.strip()}`" in text
    assert scope["guest"].frame.predicted.knot > 0


def test_every_public_name_is_in_the_manual():
    api = page("netcode.md").partition("## The public API")[2]
    assert [name for name in netcode.__all__ if f"`{name}`" not in api] == []


def test_the_protocols_examples_are_what_the_code_sends():
    examples = varint(300), wrap(bytes(8), Hello())[:14], Buttons(300, [Change(298, 1, 4)]).encode()
    for data in examples:
        assert f"`{data.hex(' ')}`" in page("protocol.md")
