import json
import runpy
import sys
from types import ModuleType

import pytest

from tests.release import api, each_release, pinned

LIBRARY = """
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from msgspec import Struct

__all__ = ["RATE", "Cue", "Event", "Failure", "Mood", "Pair", "Rules", "Stage", "run"]

RATE = 60

class Mood(Enum):
    GLAD = "glad"
    SAD = "sad"

class Cue(Struct, frozen=True):
    kind: str
    entity: int = 0
    count: int = 0

class Pair(NamedTuple):
    left: int
    right: int

class Failure(AssertionError): ...

Event = Cue | Pair | Mood

class Base: ...

class Rules(ABC):
    seats: int = 2
    title: str
    def __init__(self):
        self.page = None
    @abstractmethod
    def step(self, state): ...
    def refusal(self): ...
    @classmethod
    def host(cls): ...
    @property
    def frame(self): ...

class Kit:
    def play(self, name): ...
    def flush(self): ...

@dataclass
class Stage:
    kit: Kit
    notices: int
    send: Callable[[object], None]

def run(rules, state, delay=0, *actions, ticks, seed=1): ...
"""
LENT = {"library.Stage": "kit send", "library.Stage.kit": "play"}


@pytest.fixture
def breaks(tmp_path, monkeypatch):
    """What the comparison says when a text in `LIBRARY` is replaced."""

    def describe(name, source):
        (path := tmp_path / f"{name}.py").write_text(source)
        module = ModuleType(name)
        vars(module).update(runpy.run_path(str(path), run_name=name))
        monkeypatch.setitem(sys.modules, name, module)
        return json.loads(json.dumps(api.describe({"library": module}, LENT)))

    def breaks(old, new):
        assert old in LIBRARY
        return api.breaks(describe("before", LIBRARY), describe("moved", LIBRARY.replace(old, new)))

    return breaks


@each_release
def test_every_public_name_and_parameter_is_still_there(release):
    assert api.breaks(pinned(release, "api"), api.describe()) == []


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (', "run"]', "]", "run is gone"),
        ("RATE = 60", "RATE = 30", "RATE is no longer 60"),
        ("SAD =", "BLUE =", "Mood.SAD is gone"),
        ('"sad"', '"blue"', "Mood.SAD is no longer 'sad'"),
        ("    count: int = 0\n", "", "Cue.count is gone"),
        ("    entity:", "    loud: int = 0\n    entity:", "Cue no longer starts with the fields"),
        ("entity: int = 0", "entity: int = 1", "Cue no longer has the default entity=0"),
        ("Struct, frozen=True", "Struct", "Cue has lost 'hashable'"),
        ("frozen=True", "frozen=True, kw_only=True", "Cue no longer takes kind"),
        ("right: int", "right: int\n    middle: int = 0", "Pair no longer unpacks"),
        ("(AssertionError)", "(Exception)", "Failure has lost 'AssertionError'"),
        ("Cue | Pair", "Cue", "Event has lost 'Pair'"),
        ("seats: int = 2", "seats: int = 3", "Rules.seats is no longer 2"),
        ("seats: int = 2", "seats: int", "Rules.seats is no longer 2"),
        ("    title: str\n", "", "Rules.title is gone"),
        ("self.page", "self._page", "Rules.page is gone"),
        ("self.page = None", "pass\n    page = property(id)", "Rules.page has lost 'settable'"),
        ("__init__(self)", "__init__(self, agent)", "Rules now requires agent"),
        ("def refusal", "def refuse", "Rules.refusal is gone"),
        ("def refusal", "@abstractmethod\n    def refusal", "Rules has a new abstract method"),
        ("    @classmethod\n", "", "Rules.host has lost 'on the class'"),
        ("    @property\n", "", "Rules.frame was a value, and is a callable"),
        ("play(self, name)", "play(self, sound)", "Stage.kit.play no longer takes name"),
        ("def play", "def start", "Stage.kit.play is gone"),
        ("[[object], None]", "[[object, int], None]", "Stage.send now requires"),
        ("rules, state,", "state, rules,", "run no longer takes rules"),
        ("rules, state,", "rules, /, state,", "run no longer takes rules"),
        ("delay=0, *actions", "*actions, delay=0", "run no longer takes delay"),
        ("delay=0", "lag=0, delay=0", "run no longer takes delay"),
        ("delay=0", "delay", "run no longer has the default delay=0"),
        ("*actions", "*", "run no longer takes actions"),
        (", seed=1", "", "run no longer takes seed"),
        ("seed=1", "seed=2", "run no longer has the default seed=1"),
        ("seed=1", "seed=1, clock", "run now requires clock"),
    ],
)
def test_a_break_is_named(breaks, old, new, complaint):
    assert f"library.{complaint}" in "\n".join(breaks(old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (', "run"]', ', "run", "Kit"]'),
        ('"sad"', '"sad"\n    CALM = "calm"'),
        ("count: int = 0", "count: int = 0\n    loud: bool = False"),
        ("Cue | Pair", "Cue | Failure | Pair"),
        ("Rules(ABC)", "Rules(Base, ABC)"),
        (
            "class Kit:\n    def play(self, name): ...",
            "class Audio:\n    def play(self, name): ...\nclass Kit(Audio):",
        ),
        ("    @abstractmethod\n", ""),
        ("def refusal", "def agent(self): ...\n    def refusal"),
        ("@property\n    def frame(self): ...", "frame = None"),
        ("Kit", "Toolbox"),
        ("flush", "drain"),
        ("notices: int", "agent: int"),
        ("send: Callable[[object], None]", "def send(self, command): ..."),
        ("play(self, name)", "play(self, name, volume=1, *, pitch=1)"),
        ("ticks, seed=1", "seed=1, clock=None, ticks=9, **more"),
    ],
)
def test_growth_and_private_changes_are_no_break(breaks, old, new):
    assert breaks(old, new) == []
