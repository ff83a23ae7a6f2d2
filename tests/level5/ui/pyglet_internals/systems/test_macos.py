import runpy
import sys
from contextlib import nullcontext
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from pyglet.input.controller import create_guid
from pyglet.window import key

from level5.ui.pyglet_internals.systems import MacOs, macos
from tests.support.pyglet_source import PYGLET, borrow

MICROSOFT, SERIES_PAD, NINTENDO, PRO_PAD = 0x045E, 0x0B13, 0x057E, 0x2009


class Menu(list):
    """Enough of NSMenu for pyglet to build its own."""

    addItem_, itemAtIndex_, numberOfItems = list.append, list.__getitem__, list.__len__  # noqa: N815

    def release(self):
        pass


def menu_item(title=None, action=None, letter=None):
    item = Mock(action=action, letter=letter)
    item.setSubmenu_ = lambda menu: setattr(item, "submenu", lambda: menu)
    item.setAction_ = lambda action: setattr(item, "action", action)
    return item


@pytest.fixture
def mac(monkeypatch):
    """pyglet's own menu, loop and table of keys, once a window has been prepared."""
    classes = {name: Mock() for name in ("NSApplication", "NSNotificationCenter")}
    cocoa = Mock(get_selector=str, CFSTR=str, get_NSString=str)
    cocoa.ObjCClass = lambda name: classes.setdefault(name, Mock())
    application = classes["NSApplication"].sharedApplication()
    application.setMainMenu_ = lambda menu: setattr(application, "mainMenu", lambda: menu)
    items = Mock(init=menu_item, initWithTitle_action_keyEquivalent_=menu_item)
    app = borrow(
        "app/cocoa.py",
        *("add_menu_item", "create_menu", "CocoaPlatformEventLoop"),
        PlatformEventLoop=object,
        AutoReleasePool=nullcontext,
        NSApplication=classes["NSApplication"],
        NSMenu=Mock(alloc=lambda: Mock(init=Menu)),
        NSMenuItem=Mock(alloc=lambda: items),
        NSTimer=Mock(),
        cocoapy=cocoa,
        get_selector=str,
    )
    app.create_menu()
    app.platform_event_loop = loop = app.CocoaPlatformEventLoop()
    loop.appdelegate = None
    keys = SimpleNamespace(**runpy.run_path(PYGLET / "libs/darwin/quartzkey.py"))
    modules = {"app": app, "libs.darwin.cocoapy": cocoa, "libs.darwin.quartzkey": keys}
    monkeypatch.setattr(macos, "import_module", lambda name: modules[name.removeprefix("pyglet.")])
    window, on_terminate = Mock(), Mock()
    MacOs().prepare_window(window, on_terminate)
    return SimpleNamespace(
        app=app, cocoa=cocoa, keys=keys, window=window, on_terminate=on_terminate
    )


@pytest.fixture
def plug(monkeypatch, mappings):
    """Gives pyglet a pad, and returns the mapping that it takes."""
    hid = borrow(
        "input/macos/darwin_hid.py",
        "_create_controller",
        get_mapping=mappings.get_mapping,
        Controller=lambda device, mapping: mapping,
        PygletDevice=Mock(),
        warnings=Mock(),
    )
    monkeypatch.setitem(sys.modules, "pyglet.input.macos.darwin_hid", hid)

    def plug(vendor, product, version):
        guid = create_guid(3, vendor, product, version, "", 0, 0)
        pad = Mock(transport="Bluetooth", product="Pad", get_guid=lambda: guid)
        return hid._create_controller(pad, None)

    plug.on_unknown = Mock()
    return plug


def symbol_of(mac, code, character):
    view = borrow(
        "window/cocoa/pyglet_view.py",
        "getSymbol",
        cocoapy=Mock(cfstring_to_string=lambda _: character),
        **{name: getattr(mac.keys, name) for name in ("keymap", "charmap")},
    )
    return view.getSymbol(Mock(keyCode=lambda: code))


def test_a_key_is_named_by_its_place(mac):
    assert [symbol_of(mac, 13, "z"), symbol_of(mac, 27, ")")] == [key.W, key.MINUS]


def test_the_section_key_has_a_name(mac):
    assert key.symbol_string(symbol_of(mac, 10, "§")) == "user_key(a)"


def test_cmd_q_is_the_windows_close_button(mac):
    menu = mac.app.NSApplication.sharedApplication().mainMenu()[0].submenu()
    [item] = [item for item in menu if item.letter == "q"]
    assert item.action == "performClose:"
    item.setTarget_.assert_called_once_with(mac.window._nswindow)


def test_quitting_from_the_dock_leaves_the_room_first(mac):
    centre = mac.cocoa.ObjCClass("NSNotificationCenter").defaultCenter()
    _, selector, name, _ = centre.addObserver_selector_name_object_.call_args.args
    [method] = mac.cocoa.ObjCSubclass().method().call_args.args
    assert selector == method.__name__.replace("_", ":")
    assert name == "NSApplicationWillTerminateNotification"
    method(None, None)
    mac.on_terminate.assert_called_once_with()


def test_the_timer_of_an_m1_has_an_interval(mac):
    mac.app.platform_event_loop.nsapp_start(0)
    schedule = mac.app.NSTimer.scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_
    assert schedule.call_args.args[0] == macos.POLL_SECONDS


def test_fullscreen_is_the_systems_own_and_captures_no_display():
    window, system = Mock(), MacOs()
    window._nswindow.styleMask.return_value = 15
    window._nswindow.toggleFullScreen_ = lambda _: setattr(
        window._nswindow.styleMask, "return_value", 15 | 1 << 14
    )
    assert not system.is_fullscreen(window)
    system.toggle_fullscreen(window)
    assert system.is_fullscreen(window)
    window.set_fullscreen.assert_not_called()


@pytest.mark.parametrize(
    ("pad", "name"),
    [
        ((MICROSOFT, SERIES_PAD, 0x0523), "Xbox Series Controller"),
        ((NINTENDO, PRO_PAD, 0x0700), "Nintendo Switch Pro Controller"),
    ],
)
def test_a_pad_with_newer_firmware_gets_its_products_mapping(plug, pad, name):
    assert plug(*pad) is None
    MacOs().prepare_pads(plug.on_unknown)
    mapping = plug(*pad)
    assert (mapping["name"], mapping["a"].index) == (name, 0)
    plug.on_unknown.assert_not_called()


def test_a_pad_of_no_known_product_is_reported(plug):
    MacOs().prepare_pads(plug.on_unknown)
    assert plug(MICROSOFT, 0x7777, 1) is None
    plug.on_unknown.assert_called_once_with("Pad", "030000005e0400007777000001000000")
