"""Turns the keys and buttons of each device into actions, and remembers which are held."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from level5.ui.actions import Action

REPEAT_AFTER_SECONDS = 0.4
REPEAT_EVERY_SECONDS = 0.1


class Binding(NamedTuple):
    label: str
    actions: tuple[Action, ...]
    """A screen is offered these in turn, until it takes one."""


Bindings: TypeAlias = Mapping[str, Binding]
"""By the name of a control. The first that has an action is the one that prompts show."""


def _bind(label: str, *actions: Action) -> Binding:
    return Binding(label, actions)


KEYS: Bindings = {
    "LEFT": _bind("←", Action.LEFT),
    "RIGHT": _bind("→", Action.RIGHT),
    "UP": _bind("↑", Action.UP),
    "DOWN": _bind("↓", Action.DOWN),
    "A": _bind("A", Action.LEFT),
    "D": _bind("D", Action.RIGHT),
    "W": _bind("W", Action.UP),
    "S": _bind("S", Action.DOWN),
    "ENTER": _bind("Enter", Action.CONFIRM),
    "NUM_ENTER": _bind("Enter", Action.CONFIRM),
    "SPACE": _bind("Space", Action.JUMP, Action.CONFIRM),
    "F": _bind("F", Action.USE),
    "E": _bind("E", Action.DROP),
    "MOUSE_LEFT": _bind("Click", Action.USE),
    "MOUSE_RIGHT": _bind("Right click", Action.DROP),
    "ESCAPE": _bind("Esc", Action.BACK, Action.MENU),
    "TAB": _bind("Tab", Action.NEXT),
    "SHIFT_TAB": _bind("Shift+Tab", Action.PREVIOUS),
    "PAGEUP": _bind("PgUp", Action.SCROLL_UP),
    "PAGEDOWN": _bind("PgDn", Action.SCROLL_DOWN),
    "T": _bind("T", Action.CHAT),
    "M": _bind("M", Action.MUTE),
    "F3": _bind("F3", Action.NETWORK),
    "F11": _bind("F11", Action.FULLSCREEN),
}
PAD_BUTTONS: Bindings = {
    "dpad_left": _bind("←", Action.LEFT),
    "dpad_right": _bind("→", Action.RIGHT),
    "dpad_up": _bind("↑", Action.UP),
    "dpad_down": _bind("↓", Action.DOWN),
    "leftstick_left": _bind("←", Action.LEFT),
    "leftstick_right": _bind("→", Action.RIGHT),
    "leftstick_up": _bind("↑", Action.UP),
    "leftstick_down": _bind("↓", Action.DOWN),
    "a": _bind("A", Action.JUMP, Action.CONFIRM),
    "b": _bind("B", Action.BACK, Action.DROP),
    "x": _bind("X", Action.SIT, Action.USE),
    "y": _bind("Y", Action.CHAT),
    "start": _bind("Start", Action.MENU),
    "back": _bind("Select", Action.NETWORK),
    "leftshoulder": _bind("LB", Action.SCROLL_UP),
    "rightshoulder": _bind("RB", Action.SCROLL_DOWN),
}
_KEYS_WHILE_TYPING = frozenset(
    ("UP", "DOWN", "ENTER", "NUM_ENTER", "ESCAPE", "TAB", "SHIFT_TAB", "PAGEUP", "PAGEDOWN")
) | {"F3", "F11"}
_REPEATED = frozenset(
    (Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN, Action.SCROLL_UP, Action.SCROLL_DOWN)
)


class Device(NamedTuple):
    """The keyboard is number 0, and gamepads count from 1."""

    number: int

    @property
    def is_pad(self) -> bool:
        return self.number > 0


KEYBOARD = Device(0)


class Press(NamedTuple):
    device: Device
    action: Action


def is_for_text(device: Device, control: str) -> bool:
    """Whether a text field with the focus keeps this key to itself."""
    return not device.is_pad and control not in _KEYS_WHILE_TYPING


class Controls:
    def __init__(self, keys: Bindings = KEYS, pad_buttons: Bindings = PAD_BUTTONS) -> None:
        self.last_used = KEYBOARD
        self.pads: set[Device] = set()
        self._keys, self._pad_buttons = keys, pad_buttons
        self._down: set[tuple[Device, str]] = set()
        self._repeating: tuple[Device, str] | None = None
        self._repeats_in = 0.0

    @property
    def devices(self) -> list[Device]:
        return [KEYBOARD, *sorted(self.pads)]

    def press(self, device: Device, control: str) -> list[Press]:
        """Hold a control, and return what it may mean."""
        self.last_used = device
        actions = self._actions(device, control)
        self._down.add((device, control))
        self._repeating = (device, control) if _REPEATED.intersection(actions) else None
        self._repeats_in = REPEAT_AFTER_SECONDS
        return [Press(device, action) for action in actions]

    def spend(self, device: Device, control: str) -> None:
        """Stop counting a control as held: the button that closes a menu must not also jump."""
        self._down.discard((device, control))

    def release(self, device: Device, control: str) -> None:
        self._down.discard((device, control))
        if self._repeating == (device, control):
            self.stop_repeating()

    def release_all(self, device: Device | None = None) -> None:
        """Let go of everything on one device, or else on all."""
        self._down = {held for held in self._down if device not in (None, held[0])}
        self.stop_repeating()

    def unplug(self, pad: Device) -> None:
        self.pads.discard(pad)
        self.release_all(pad)
        if self.last_used == pad:
            self.last_used = KEYBOARD

    def held(self) -> set[Press]:
        return {
            Press(device, action)
            for device, control in self._down
            for action in self._actions(device, control)
        }

    def repeat(self, seconds: float) -> list[Press]:
        """Call once a frame. A direction that stays down is pressed again and again, for menus."""
        self._repeats_in -= seconds
        if not self._repeating or self._repeats_in > 0:
            return []
        self._repeats_in = REPEAT_EVERY_SECONDS
        return [Press(self._repeating[0], action) for action in self._actions(*self._repeating)]

    def stop_repeating(self) -> None:
        self._repeating = None

    def prompt(self, action: Action) -> str:
        """What to press on the device last used, or nothing if that one cannot do it."""
        bindings = self._bindings(self.last_used).values()
        return next((binding.label for binding in bindings if action in binding.actions), "")

    def _bindings(self, device: Device) -> Bindings:
        return self._pad_buttons if device.is_pad else self._keys

    def _actions(self, device: Device, control: str) -> tuple[Action, ...]:
        binding = self._bindings(device).get(control)
        return binding.actions if binding else ()
