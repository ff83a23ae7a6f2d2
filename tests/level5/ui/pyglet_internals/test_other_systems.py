"""pyglet's own tables for Windows and macOS, without the calls that need those systems."""

import ast
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import arcade
import pyglet

from level5.ui.pyglet_internals import codecs, keyboard

PYGLET = Path(pyglet.__file__).parent


def test_on_a_mac_a_key_is_named_by_its_place(monkeypatch):
    keymap = runpy.run_path(PYGLET / "libs/darwin/quartzkey.py")["keymap"]
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.quartzkey", SimpleNamespace(keymap=keymap))
    place_of_w, place_of_minus = 13, 27
    keymap[place_of_w] = keymap[place_of_minus] = arcade.key.Z
    keyboard.name_mac_keys_by_place()
    assert (keymap[place_of_w], keymap[place_of_minus]) == (arcade.key.W, arcade.key.MINUS)
    assert "keymap.get(" in (PYGLET / "window/cocoa/pyglet_view.py").read_text(encoding="utf-8")


def test_on_windows_the_z_of_a_french_keyboard_is_named_w(monkeypatch):
    def map_virtual_key(code, kind):
        return {1: {17: ord("Z")}.get(code, 0), 2: code}[kind]

    names = {
        "_user32": SimpleNamespace(MapVirtualKeyW=map_virtual_key),
        "keymap": {ord("Z"): arcade.key.Z},
        "chmap": {},
    }
    source = ast.parse((PYGLET / "window/win32/__init__.py").read_bytes())
    assert names.keys() <= {node.name for node in ast.walk(source) if isinstance(node, ast.alias)}
    monkeypatch.setitem(sys.modules, "pyglet.window.win32", SimpleNamespace(**names))
    caps, by_symbol = keyboard.windows_layout()
    assert (caps["W"], by_symbol[arcade.key.Z]) == ("Z", "W")


def test_the_decoders_that_are_skipped_are_ones_that_pyglet_would_search_for():
    search = (PYGLET / "media/codecs/__init__.py").read_text(encoding="utf-8")
    for name in codecs.UNUSED:
        assert f"from . import {name.rpartition('.')[2]}" in search
