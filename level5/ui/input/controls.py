"""Turns the keys and buttons that `InputView` reads into actions, and remembers which are held."""

from collections.abc import Mapping
from typing import NamedTuple

from level5.ui.input.actions import Action
from level5.ui.input.bindings import FIXED_KEYS, Bindings, label

REPEAT_AFTER_SECONDS = 0.4
REPEAT_EVERY_SECONDS = 0.1

_REPEATED = frozenset(
    (Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN, Action.SCROLL_UP, Action.SCROLL_DOWN)
)


class Device(NamedTuple):
    """The keyboard is number 0, its second player's half is -1, and gamepads count from 1."""

    number: int

    @property
    def is_pad(self) -> bool:
        return self.number > 0


KEYBOARD = Device(0)
SECOND_KEYS = Device(-1)


class Press(NamedTuple):
    device: Device
    action: Action


class Controls:
    """Every key comes in as the `KEYBOARD`'s, and goes out as its player's."""

    def __init__(self) -> None:
        self.bindings = Bindings()
        self.caps: Mapping[str, str] = {}
        """What the keyboard's layout prints on its keys."""
        self.is_keyboard_shared = False
        self.is_typing = False
        """Whoever types has the whole keyboard."""
        self.last_used = KEYBOARD
        self.pads: set[Device] = set()
        self._down: set[tuple[Device, str]] = set()
        self._suspended: set[tuple[Device, str]] = set()
        self._typed: set[tuple[Device, str]] = set()
        self._repeating: tuple[Device, str] | None = None
        self._repeats_in = 0.0

    @property
    def devices(self) -> list[Device]:
        return [KEYBOARD, *[SECOND_KEYS] * self.is_keyboard_shared, *sorted(self.pads)]

    @property
    def is_repeating(self) -> bool:
        return self._repeating is not None

    def press(self, device: Device, control: str) -> list[Press]:
        """Hold a control, and return what it may mean, in the order to try."""
        self.last_used = self._owner(device, control)
        presses = self._presses(device, control)
        self._down.add((device, control))
        repeats = any(press.action in _REPEATED for press in presses)
        self._repeating = (device, control) if repeats else None
        self._repeats_in = REPEAT_AFTER_SECONDS
        return presses

    def spend(self, device: Device, control: str) -> None:
        """Stop counting a control as held: the button that closes a menu must not also jump.

        A direction does no such harm, and counts again after `resume_directions`.
        """
        self._down.discard((device, control))
        if any(press.action in _REPEATED for press in self._presses(device, control)):
            self._suspended.add((device, control))

    def resume_directions(self) -> None:
        """The layer that took them is no longer on top."""
        self._down |= self._suspended
        self._suspended.clear()

    def press_as_text(self, key: str) -> None:
        """It is down, but means no action before `resume_typed_keys`."""
        self._typed.add((KEYBOARD, key))

    def resume_typed_keys(self) -> None:
        self._down |= self._typed
        self._typed.clear()

    def release(self, device: Device, control: str) -> None:
        for controls in self._down, self._suspended, self._typed:
            controls.discard((device, control))
        if self._repeating == (device, control):
            self.stop_repeating()

    def release_all(self, device: Device | None = None) -> None:
        """Let go of everything on one device, or else on all."""
        for controls in self._down, self._suspended, self._typed:
            controls -= {held for held in controls if device in (None, held[0])}
        self.stop_repeating()

    def unplug(self, pad: Device) -> None:
        self.pads.discard(pad)
        self.release_all(pad)
        if self.last_used == pad:
            self.last_used = KEYBOARD

    def share_keyboard(self, is_shared: bool) -> None:
        self.is_keyboard_shared = is_shared
        if self.last_used not in self.devices and not self.last_used.is_pad:
            self.last_used = KEYBOARD

    def held(self) -> set[Press]:
        return {
            press
            for device, control in self._down
            for press in self._presses(device, control)
            if press.action not in self.bindings.menu_actions(control)
        }

    def repeat(self, seconds: float) -> list[Press]:
        """Call once a frame. A direction that stays down is pressed again and again, for menus."""
        self._repeats_in -= seconds
        if not self._repeating or self._repeats_in > 0:
            return []
        self._repeats_in = REPEAT_EVERY_SECONDS
        return self._presses(*self._repeating)

    def stop_repeating(self) -> None:
        self._repeating = None

    def prompt(self, action: Action, device: Device | None = None) -> str:
        """What to press on a device, or else on the one last used. Nothing if it cannot do it."""
        device = self.last_used if device is None else device
        able = self.bindings.controls_for(action, on_pad=device.is_pad)
        own = [control for control in able if self._owner(device, control) == device]
        return next(
            (label(control, self.caps) for control in (able if self.is_typing else own or able)), ""
        )

    def _owner(self, device: Device, control: str) -> Device:
        if device.is_pad:
            return device
        is_second = self.is_keyboard_shared and self.bindings.is_second(control)
        return SECOND_KEYS if is_second else KEYBOARD

    def _presses(self, device: Device, control: str) -> list[Press]:
        meaning = self.bindings.button_actions if device.is_pad else self.bindings.key_actions
        return [Press(self._owner(device, control), action) for action in meaning(control)]


OVERRUN_SECONDS = 1.5
"""When a timer takes a field away, the rest of the word must not move or mute anything."""

_ACTIONS_WHILE_TYPING = frozenset(("UP", "DOWN", *FIXED_KEYS)) - {"MOUSE_LEFT", "MOUSE_RIGHT"}


class TypingGuard:
    """Keeps typing and playing apart: a key is a character or an action, never both."""

    def __init__(self) -> None:
        self._overrun = 0.0
        self._action_key: str | None = None

    @property
    def lets_text_through(self) -> bool:
        """Not while the last key down was an action: the T that opens the chat is not typed."""
        return self._action_key is None

    def is_typed(self, text: str, caps: Mapping[str, str]) -> bool:
        """A Mac sends a key's text before its press, so another key's may come while T is down."""
        others = (cap for key, cap in caps.items() if key != self._action_key)
        return self.lets_text_through or text.upper() in others

    @property
    def is_overrunning(self) -> bool:
        return self._overrun > 0

    def press(self, key: str, *, is_typing: bool) -> bool:
        """Return whether the key is an action."""
        if (is_typing or self.is_overrunning) and key not in _ACTIONS_WHILE_TYPING:
            self._action_key = None
            if is_typing:
                self._overrun = OVERRUN_SECONDS
            return False
        self._action_key, self._overrun = key, 0.0
        return True

    def release(self, key: str) -> None:
        if key == self._action_key:
            self._action_key = None

    def reset(self) -> None:
        self._action_key, self._overrun = None, 0.0

    def update(self, seconds: float) -> None:
        self._overrun -= seconds
