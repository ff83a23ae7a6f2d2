"""One screen with its dialogs over it, and the way of every key, button and click to them."""

from collections.abc import Sequence
from pathlib import Path

from level5.app.preferences import Preferences
from level5.storage.bests import open_bests
from level5.storage.rooms import open_recent
from level5.ui.audio.playback import Audio
from level5.ui.input.actions import Action
from level5.ui.input.controls import KEYBOARD, Controls, Device, Press, is_for_text
from level5.ui.render.painter import WIDTH, Painter
from level5.ui.render.palette import FOR_COLOUR_BLIND
from level5.ui.widgets import Clipboard, Edit, Kit, Layer, OnScreenKeyboard
from level5.ui.widgets.hints import draw_hint_bar
from level5.ui.widgets.notices import Notices

OVERRUN_SECONDS = 1.5
"""When a timer takes a field away, the rest of the word must not move or mute anything."""


class Shell:
    """It knows no screen in particular, and no window."""

    def __init__(self, audio: Audio, clipboard: Clipboard, given_name: str | None) -> None:
        self.audio = audio
        self.controls = Controls()
        self.kit = Kit(audio, self.controls, clipboard)
        self.notices = Notices()
        self.preferences = Preferences(audio, self.controls, given_name)
        self.bests = open_bests()
        self.recent = open_recent()
        self.is_active = True
        """False while another window has the keyboard. Gamepads report all the same."""
        self.is_touched = False
        """Whether any input has come since the window last looked."""
        self._layers = [Layer(self.kit)]
        self._overrun = 0.0
        self._silent_key: str | None = None
        """The last key down, if it was an action. The T that opens the chat is not typed in it."""

    @property
    def screen(self) -> Layer:
        return self._layers[0]

    @property
    def top(self) -> Layer:
        return self._layers[-1]

    def show(self, screen: Layer, *, is_same_room: bool = False) -> None:
        """Replace the screen, and close its dialogs. In one room, a line of chat is finished."""
        dialogs = self._layers[1:]
        is_chat = dialogs and not self.screen.is_typing and all(d.outlasts_screen for d in dialogs)
        kept = dialogs if is_same_room and is_chat else []
        for layer in self._layers:
            if layer not in kept:
                layer.close()
        self._stack([screen, *kept])
        if screen.song:
            self.audio.music(screen.song)

    def open(self, dialog: Layer) -> None:
        self._stack([*self._layers, dialog])

    def copy(self, invite: str) -> None:
        self.kit.clipboard.set_clipboard_text(invite)
        self.notices.tell("Copied. Send it to your friends.")

    def plug(self, pad: Device) -> None:
        self.controls.pads.add(pad)
        self.notices.tell("Gamepad connected")

    def unplug(self, pad: Device) -> None:
        self.controls.unplug(pad)
        self.notices.tell("Gamepad disconnected")
        self.screen.controls_changed()

    def press(self, device: Device, control: str) -> None:
        if device.is_pad and not self.is_active:
            return
        self.is_touched, self.controls.last_used = True, device
        if self.top.capture(device, control):
            return
        is_text = (self.top.is_typing or self._overrun > 0) and is_for_text(device, control)
        if not device.is_pad:
            self._silent_key = None if is_text else control
        if is_text and self.top.is_typing:
            self._overrun = OVERRUN_SECONDS
        elif not is_text:
            self._overrun *= device.is_pad
            if self._offer(self.controls.press(device, control)):
                self.controls.spend(device, control)
        self._settle()

    def release(self, device: Device, control: str) -> None:
        if not device.is_pad and control == self._silent_key:
            self._silent_key = None
        self.controls.release(device, control)
        self.screen.controls_changed()

    def release_all(self) -> None:
        self._silent_key = None
        self.controls.release_all()
        self.screen.controls_changed()

    def write(self, text: str) -> None:
        if self._silent_key is None and text.isprintable():
            self.top.write(text)

    def edit(self, edit: Edit, *, selects: bool = False) -> None:
        if self._silent_key is None:
            self.top.edit(edit, selects=selects)

    def shortcut(self, edit: Edit) -> None:
        """Ctrl or Cmd with a letter."""
        self.controls.last_used = KEYBOARD
        self.top.edit(edit)

    def click(self, x: float, y: float) -> None:
        self.controls.last_used, self._silent_key, self._overrun = KEYBOARD, None, 0.0
        clicked = self.top
        clicked.click(x, y)
        if clicked is self.top and clicked.is_open:  # Nothing opened or closed: a game may use it.
            self.controls.press(KEYBOARD, "MOUSE_LEFT")
        self._settle()

    def drop(self, paths: Sequence[Path]) -> None:
        if not self.top.drop(paths):
            self.notices.warn("This screen takes no files.")
        self._settle()

    def update(self, seconds: float) -> None:
        self._overrun -= seconds
        if self.top.takes_repeats:
            self.is_touched |= self._offer(self.controls.repeat(seconds))
        for layer in self._layers:
            if layer.is_open:
                layer.update(seconds)
        self._settle()
        self.preferences.update(seconds)
        for store in (self.preferences.store, self.bests, self.recent):
            for warning in store.take_warnings():
                self.notices.warn(warning)
        self.notices.update(seconds)

    def draw(self, paint: Painter) -> None:
        self.controls.is_typing = self.top.is_typing
        paint.swap_colours(FOR_COLOUR_BLIND if self.preferences.value.colour_blind else {})
        self.screen.draw(paint)
        if self.top is not self.screen:
            self.top.draw(paint)
        if hints := self.top.hints():
            draw_hint_bar(paint, hints, self.controls)
        if self.audio.muted:
            paint.sprite("muted", WIDTH - 13, 9)
        self.notices.draw(paint, self.top.notices_top)

    def _offer(self, presses: list[Press]) -> bool:
        return any(self._act_anywhere(press.action) or self._act(press) for press in presses)

    def _act(self, press: Press) -> bool:
        if not press.device.is_pad:
            # Whoever types has the whole keyboard.
            return self.top.press(press._replace(device=KEYBOARD) if self.top.is_typing else press)
        wants_to_type = press.action is Action.CONFIRM and self.top.types_with(press.device)
        is_taken = wants_to_type or self.top.press(press)
        if (wants_to_type or press.action is Action.CHAT) and (field := self.top.field()):
            self.open(OnScreenKeyboard(self.kit, field))
        return is_taken

    def _act_anywhere(self, action: Action) -> bool:
        settings = self.preferences.value
        if action is Action.MUTE:
            self.preferences.change(muted=not settings.muted)
        elif action is Action.FULLSCREEN:
            self.preferences.change(fullscreen=not settings.fullscreen)
        return action in (Action.MUTE, Action.FULLSCREEN)

    def _settle(self) -> None:
        if not all(layer.is_open for layer in self._layers):
            self._stack(self._layers)
        self.screen.controls_changed()

    def _stack(self, layers: list[Layer]) -> None:
        self._layers = [layers[0], *(layer for layer in layers[1:] if layer.is_open)]
        for layer in self._layers:
            layer.is_on_top = layer is self.top
        self.controls.stop_repeating()
