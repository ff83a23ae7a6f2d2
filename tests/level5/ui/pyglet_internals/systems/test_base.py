from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from level5.ui.pyglet_internals import pad_mappings
from level5.ui.pyglet_internals.systems import Linux, MacOs, Windows

LAPTOP = SimpleNamespace(x=0, y=0, width=1920, height=1080)
TV = SimpleNamespace(x=-3840, y=0, width=3840, height=2160)
PS4_PAD = "030000004c050000c405000000000000"


@pytest.mark.parametrize(("left", "screen"), [(100, LAPTOP), (-200, LAPTOP), (-900, TV)])
def test_fullscreen_fills_the_screen_that_has_most_of_the_window(left, screen):
    window = Mock(fullscreen=False, screen=LAPTOP)
    window.get_location.return_value = left, 50
    window.get_framebuffer_size.return_value = 1280, 720
    window.display.get_screens.return_value = [LAPTOP, TV]
    Linux().toggle_fullscreen(window)
    window.set_fullscreen.assert_called_once_with(True, screen)


@pytest.mark.parametrize("system", [Windows, MacOs])
def test_a_guid_that_several_systems_know_gets_this_systems_line(mappings, system):
    assert len([line for line in mappings.mapping_list if line.startswith(PS4_PAD)]) > 1
    pad_mappings.keep_only(system.sdl_name)
    assert f"platform:{system.sdl_name}," in pad_mappings.line_for(PS4_PAD)


def test_the_players_own_mapping_wins(mappings, monkeypatch):
    monkeypatch.setenv("SDL_GAMECONTROLLERCONFIG", f"nonsense\n{PS4_PAD},Mine,a:b7,platform:Linux,")
    Linux().prepare_pads(Mock())
    assert mappings.get_mapping(PS4_PAD)["name"] == "Mine"


@pytest.mark.parametrize("system", [Windows, MacOs])
def test_where_every_call_into_the_system_fails_the_game_goes_on(system, monkeypatch, mappings):
    refusal = Mock(side_effect=OSError("refused"))
    monkeypatch.setattr(f"{system.__module__}.import_module", refusal)
    window = Mock(["fullscreen", "_nswindow"], fullscreen=False, _nswindow=None)
    system = system()
    system.prepare_window(window, Mock())
    system.prepare_pads(Mock())
    system.wait_for_display(window)
    system.allow_input_method(window, False)
    system.keyboard_layout(window)
    assert not system.is_fullscreen(window)
    assert refusal.called
