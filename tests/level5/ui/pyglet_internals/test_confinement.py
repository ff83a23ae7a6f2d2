"""Private parts of pyglet and Arcade are used in one place, under exact pins."""

import ast
import re
import tomllib
from importlib.metadata import version

import arcade
import pytest

from tests.support.display import REPOSITORY

THE_PLACE = REPOSITORY / "level5/ui/pyglet_internals"
OTHER_SOURCES = [
    path
    for package in ("level5", "minigames")
    for path in (REPOSITORY / package).rglob("*.py")
    if THE_PLACE not in path.parents
]


def header(definition):
    return " ".join(map(ast.unparse, definition.bases))


def private_uses(path):
    """Members with one underscore that are another object's, or that Arcade's classes have too."""
    text = path.read_text(encoding="utf-8")
    if "pyglet" not in text and "arcade" not in text:
        return set()
    bases = arcade.Window, arcade.View, arcade.Sprite, arcade.SpriteList, arcade.Camera2D
    inherited = {name for base in bases for name in dir(base)}
    names = set()
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
            names.add(node.attr)
        elif isinstance(node, ast.ClassDef) and re.search("arcade|Window", header(node)):
            names |= set(re.findall(r"\w+", ast.unparse(node))) & inherited
    return {name for name in names if name[0] == "_" != name[1]} - {"_replace"}


def test_no_other_source_touches_a_private_member():
    assert private_uses(THE_PLACE / "window.py") == {
        "_dispatch_frame",
        "_event_text_symbol",
        "_file_drops",
    }
    assert {path.name: found for path in OTHER_SOURCES if (found := private_uses(path))} == {}


@pytest.mark.parametrize("name", ["arcade", "pyglet"])
def test_the_version_that_these_tests_ran_on_is_the_only_one_allowed(name):
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert f"{name}=={version(name)}" in project["dependencies"]
