import ast
import ctypes
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import arcade
import pytest

from level5.ui.pyglet_internals.systems import Windows, windows
from tests.support.pyglet_source import PYGLET, borrow

GAMEPAD, KEYBOARD = 0x15, 0x13
PS4_PAD = 0x05C4054C


class Guid(ctypes.Structure):
    _fields_ = [("Data1", ctypes.c_uint32)]


class Instance(ctypes.Structure):
    _fields_ = [("guidInstance", Guid), ("guidProduct", Guid), ("dwDevType", ctypes.c_uint32)]
    tszInstanceName = tszProductName = "Pad"  # noqa: N815


@pytest.fixture
def win32(monkeypatch):
    names = {"_user32": Mock(), "_dwmapi": Mock(), "keymap": {}, "chmap": {}}
    source = ast.parse((PYGLET / "window/win32/__init__.py").read_bytes())
    assert names.keys() <= {node.name for node in ast.walk(source) if isinstance(node, ast.alias)}
    monkeypatch.setitem(sys.modules, "pyglet.window.win32", module := SimpleNamespace(**names))
    return module


@pytest.fixture
def direct_input(monkeypatch, mappings):
    """pyglet's own devices and their manager. `plugged` is what Windows lists."""
    plugged, reused = [], Instance()

    def enumerate_devices(kind, callback, *rest):
        for number, product, device_type in plugged:
            reused.__init__(Guid(number), Guid(product), device_type)
            callback(ctypes.pointer(reused), None)

    dinput = Mock(LPDIENUMDEVICESCALLBACK=lambda callback: callback, DI8DEVTYPE_GAMEPAD=GAMEPAD)
    module = borrow(
        "input/win32/directinput.py",
        *("DirectInputDevice", "DIDeviceManager", "_create_controller"),
        base=SimpleNamespace(Device=Device, Controller=lambda device, mapping: mapping),
        EventDispatcher=object,
        dinput=dinput,
        _i_dinput=Mock(EnumDevices=enumerate_devices),
        pyglet=Mock(options={"win32_disable_xinput": True}),
        get_mapping=mappings.get_mapping,
        ctypes=Mock(),
        warnings=Mock(),
    )
    module.DIDeviceManager.register_device_events = lambda self, skip_warning: False
    module.plugged, module.on_unknown = plugged, Mock()
    monkeypatch.setitem(sys.modules, "pyglet.input.win32", module)
    Windows().prepare_pads(module.on_unknown)
    return module


class Device:
    def __init__(self, display, name):
        self.name = name


def test_the_z_of_a_french_keyboard_is_named_w(win32):
    win32._user32.MapVirtualKeyW = lambda code, kind: {1: {17: ord("Z")}.get(code, 0), 2: code}[
        kind
    ]
    win32.keymap[ord("Z")] = arcade.key.Z
    caps, names = Windows().keyboard_layout(None)
    assert (caps["W"], names[arcade.key.Z]) == ("Z", "W")


@pytest.mark.parametrize(("is_fullscreen", "waits"), [(False, 1), (True, 0)])
def test_a_frame_waits_for_the_compositor_only_in_a_window(win32, is_fullscreen, waits):
    Windows().wait_for_display(Mock(fullscreen=is_fullscreen))
    assert win32._dwmapi.DwmFlush.call_count == waits


def test_the_window_opens_in_the_middle_of_its_screen():
    window = Mock(screen=SimpleNamespace(x=100, y=0, width=1920, height=1080))
    window.get_framebuffer_size.return_value = 1440, 810
    Windows().prepare_window(window, Mock())
    window.set_location.assert_called_once_with(340, 135)


@pytest.mark.parametrize(("is_allowed", "flags"), [(False, 0), (True, 0x10)])
def test_the_input_method_is_detached_and_given_back(monkeypatch, is_allowed, flags):
    monkeypatch.setattr(windows, "_imm32", library := Mock())
    Windows().allow_input_method(Mock(_hwnd=1 << 40), is_allowed)
    handle, *rest = library().ImmAssociateContextEx.call_args.args
    assert (handle.value, *rest) == (1 << 40, None, flags)


@pytest.mark.parametrize("unplugged", [0, 1])
def test_of_two_equal_pads_the_one_that_is_unplugged_goes(direct_input, unplugged):
    direct_input.plugged += (1, PS4_PAD, GAMEPAD), (2, PS4_PAD, GAMEPAD)
    manager = direct_input.DIDeviceManager()
    manager.set_current_devices()
    del direct_input.plugged[unplugged]
    assert manager._get_devices() == ([], [manager.devices[unplugged]])


def test_a_pad_without_a_mapping_is_reported_and_a_keyboard_is_not(direct_input):
    direct_input.plugged += (1, PS4_PAD, GAMEPAD), (2, 0x1234ABCD, GAMEPAD), (3, 7, KEYBOARD)
    devices, _ = direct_input.DIDeviceManager()._get_devices()
    assert [bool(direct_input._create_controller(d)) for d in devices] == [True, False, False]
    direct_input.on_unknown.assert_called_once_with("Pad", "03000000cdab00003412000000000000")
