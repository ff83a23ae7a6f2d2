from pathlib import Path

import arcade
import pytest
from pyglet.input import controller


@pytest.fixture
def mappings(monkeypatch):
    """pyglet's list as Arcade leaves it, with every system's lines, and put back afterwards."""
    lines = Path(arcade.resources.resolve(":system:gamecontrollerdb.txt")).read_text("utf-8")
    monkeypatch.delenv("SDL_GAMECONTROLLERCONFIG", raising=False)
    monkeypatch.setattr(controller, "mapping_list", [])
    controller.add_mappings_from_string(lines)
    return controller
