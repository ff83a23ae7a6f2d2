"""Where every key, gamepad button and click is read, and who gets it.

A key comes in at `on_key_press`. A text field may keep it. Otherwise it means some actions, which
`_offer` gives to the top layer as presses. If that takes none, the key counts as held, and `hold`
passes it on: in a match, to the seat's buttons. A direction that a layer took, or a key that was
typed, counts as held once that layer or the typing is over.
"""

from collections.abc import Collection
from pathlib import Path

import arcade
from arcade import key

from level5.app.shell import Shell
from level5.party.text import plain
from level5.ui.input.actions import Action
from level5.ui.input.controls import KEYBOARD, Device, Press
from level5.ui.widgets import Edit, Layer, OnScreenKeyboard

_MOTIONS = {
    key.MOTION_LEFT: Edit.LEFT,
    key.MOTION_RIGHT: Edit.RIGHT,
    key.MOTION_PREVIOUS_WORD: Edit.WORD_LEFT,
    key.MOTION_NEXT_WORD: Edit.WORD_RIGHT,
    key.MOTION_BEGINNING_OF_LINE: Edit.HOME,
    key.MOTION_BEGINNING_OF_FILE: Edit.HOME,
    key.MOTION_END_OF_LINE: Edit.END,
    key.MOTION_END_OF_FILE: Edit.END,
    key.MOTION_BACKSPACE: Edit.BACKSPACE,
    key.MOTION_DELETE: Edit.DELETE,
}
_SHORTCUTS = {"A": Edit.SELECT_ALL, "C": Edit.COPY, "X": Edit.CUT, "V": Edit.PASTE}
_PAD_NAME_LENGTH = 40
_MOUSE_BUTTONS = {arcade.MOUSE_BUTTON_LEFT: "MOUSE_LEFT", arcade.MOUSE_BUTTON_RIGHT: "MOUSE_RIGHT"}


class InputView(Layer, arcade.View):
    """The half of a `Screen` that handles input. It is the bottom layer, under any dialogs."""

    def __init__(self, shell: Shell) -> None:
        Layer.__init__(self, shell.kit)
        arcade.View.__init__(self, shell.window)
        self.shell = shell
        self._last_top: Layer | None = None
        self._wheel = 0.0

    @property
    def top(self) -> Layer:
        return (self, *self.shell.dialogs)[-1]

    def hold(self, held: Collection[Press]) -> None:
        """These are down, and meant for play. Called on each change, and once a frame."""

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        # Windows reports AltGr, which types characters, as Ctrl and Alt.
        is_shortcut = modifiers & (key.MOD_CTRL | key.MOD_COMMAND) and not modifiers & key.MOD_ALT
        name = self.shell.layout.name(symbol)
        letter = self.shell.layout.letter(name)
        if letter == "F" and modifiers & key.MOD_CTRL and modifiers & key.MOD_COMMAND:
            self._toggle_setting(Action.FULLSCREEN)
        elif is_shortcut and (edit := _SHORTCUTS.get(letter)):
            self.kit.controls.last_used = KEYBOARD
            self.top.edit(edit)
        elif symbol == key.TAB and modifiers & key.MOD_SHIFT:
            self._control_down(KEYBOARD, "SHIFT_TAB")
        else:
            self._control_down(KEYBOARD, name)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._control_up(KEYBOARD, self.shell.layout.name(symbol))

    def on_text(self, text: str) -> None:
        if self.shell.typing_guard.is_typed(text, self.shell.layout.caps) and text.isprintable():
            self.top.write(text)

    def on_text_motion(self, motion: int, *, selects: bool = False) -> None:
        if self.shell.typing_guard.lets_text_through and motion in _MOTIONS:
            self.top.edit(_MOTIONS[motion], selects=selects)

    def on_text_motion_select(self, motion: int) -> None:
        self.on_text_motion(motion, selects=True)

    def on_pad_press(self, pad: Device, button: str) -> None:
        if self.shell.is_active:
            self._control_down(pad, button)

    def on_pad_release(self, pad: Device, button: str) -> None:
        self._control_up(pad, button)

    def on_pad_connect(self, pad: Device) -> None:
        self.kit.controls.pads.add(pad)
        self.shell.notices.tell("Gamepad connected")

    def on_pad_disconnect(self, pad: Device) -> None:
        self.kit.controls.unplug(pad)
        self.shell.notices.tell("Gamepad disconnected")
        self._pass_on_held()

    def on_unknown_pad(self, name: str, guid: str) -> None:
        self.shell.notices.warn(
            f"The buttons of {plain(name, _PAD_NAME_LENGTH) or 'that gamepad'} are not known, so "
            "it cannot be used. If it has another mode, try that."
        )

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.top.point(*self.shell.canvas.to_canvas(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_RIGHT:
            self._control_down(KEYBOARD, _MOUSE_BUTTONS[button])
        elif button == arcade.MOUSE_BUTTON_LEFT:
            self.kit.controls.last_used, clicked = KEYBOARD, self.top
            self.shell.typing_guard.reset()
            clicked.click(*self.shell.canvas.to_canvas(x, y))
            if clicked is self.top and self.is_open:  # Nothing opened or closed: a game may use it.
                self.kit.controls.press(KEYBOARD, _MOUSE_BUTTONS[button])
            self._pass_on_held()

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in _MOUSE_BUTTONS:
            self._control_up(KEYBOARD, _MOUSE_BUTTONS[button])

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if buttons & arcade.MOUSE_BUTTON_LEFT:
            self.top.drag(*self.shell.canvas.to_canvas(x, y))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._wheel += scroll_y  # A touchpad scrolls by fractions of a line.
        self.top.scroll(int(self._wheel))
        self._wheel -= int(self._wheel)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if not self.top.drop([Path(path) for path in paths]):
            self.shell.notices.warn("This screen takes no files.")
        self._pass_on_held()

    def on_activate(self) -> None:
        self.shell.is_active = True

    def on_deactivate(self) -> None:
        self.shell.is_active = False
        self.on_keys_lost()

    def on_keys_lost(self) -> None:
        """No release will come for what is down."""
        self.shell.typing_guard.reset()
        self.kit.controls.release_all()
        self._pass_on_held()

    def _control_down(self, device: Device, control: str) -> None:
        controls, top = self.kit.controls, self.top
        controls.last_used = device
        if top.capture(device, control):
            return
        is_action = device.is_pad or self.shell.typing_guard.press(control, is_typing=top.is_typing)
        if not is_action:
            controls.press_as_text(control)
        elif self._offer(controls.press(device, control)):
            controls.spend(device, control)
        self._pass_on_held()

    def _control_up(self, device: Device, control: str) -> None:
        if not device.is_pad:
            self.shell.typing_guard.release(control)
        self.kit.controls.release(device, control)
        self._pass_on_held()

    def _offer(self, presses: list[Press]) -> bool:
        """Return whether a layer took one of them."""
        return any(self._toggle_setting(p.action) or self._press_top(p) for p in presses)

    def _toggle_setting(self, action: Action) -> bool:
        preferences = self.shell.preferences
        if action is Action.MUTE:
            preferences.change(muted=not preferences.value.muted)
        elif action is Action.FULLSCREEN:
            preferences.change(fullscreen=not preferences.value.fullscreen)
        return action in (Action.MUTE, Action.FULLSCREEN)

    def _press_top(self, press: Press) -> bool:
        if not press.device.is_pad:
            # Whoever types has the whole keyboard.
            return self.top.press(press._replace(device=KEYBOARD) if self.top.is_typing else press)
        wants_to_type = press.action is Action.CONFIRM and self.top.types_with(press.device)
        is_taken = wants_to_type or self.top.press(press)
        if (wants_to_type or press.action is Action.CHAT) and (field := self.top.field()):
            self.shell.open(OnScreenKeyboard(self.kit, field))
        return is_taken

    def _pass_on_held(self) -> None:
        """Nothing is held for play under a dialog, or while someone types."""
        if (top := self.top) is not self._last_top:
            self._last_top = top
            self.kit.controls.stop_repeating()
            self.kit.controls.resume_directions()
            for layer in (self, *self.shell.dialogs):
                layer.is_on_top = layer is top
        if not (top.is_typing or self.shell.typing_guard.is_overrunning):
            self.kit.controls.resume_typed_keys()
        if self.is_open:
            self.hold(self.kit.controls.held() if top is self and not self.is_typing else ())
