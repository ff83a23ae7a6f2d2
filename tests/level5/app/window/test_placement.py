from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from level5.app.preferences import Preferences
from level5.app.window.placement import Fullscreen, first_size


@pytest.mark.parametrize(
    ("screen", "scale", "pixels"),
    [
        ((1920, 1080), 1, (1280, 720)),
        ((1920, 1080), 1.5, (1440, 810)),
        ((1366, 768), 1, (960, 540)),
        ((3840, 2160), 2, (2560, 1440)),
        ((1280, 720), 2, (640, 360)),
        ((640, 360), 1, (640, 360)),
    ],
)
def test_the_first_window_leaves_room_round_it_once_pyglet_has_scaled_it(screen, scale, pixels):
    size = first_size(SimpleNamespace(width=screen[0], height=screen[1]), scale)
    assert tuple(int(side * scale) for side in size) == pixels


@pytest.fixture
def slow_system():
    """As a Mac: it changes only when the test says so."""
    system, preferences = Mock(), Preferences(Mock(), Mock(), None)
    system.is_fullscreen.return_value = False
    return system, preferences, Fullscreen(None, system, preferences)


def test_a_system_that_is_slow_to_go_fullscreen_is_asked_once(slow_system):
    system, preferences, fullscreen = slow_system
    preferences.change(fullscreen=True)
    assert [fullscreen.update(), fullscreen.update()] == [False, False]
    system.is_fullscreen.return_value = True
    assert [fullscreen.update(), fullscreen.update()] == [True, False]
    assert (system.toggle_fullscreen.call_count, preferences.value.fullscreen) == (1, True)


def test_the_setting_follows_the_systems_own_button(slow_system):
    system, preferences, fullscreen = slow_system
    for is_on in (True, False):
        system.is_fullscreen.return_value = is_on
        fullscreen.update(), fullscreen.update()
        assert preferences.value.fullscreen is is_on
    system.toggle_fullscreen.assert_not_called()
