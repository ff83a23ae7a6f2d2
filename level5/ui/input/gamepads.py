"""Turns pyglet's controllers into events of the window. Sticks and d-pads are plain buttons."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

from level5.ui.input.controls import Device
from level5.ui.pyglet_internals.systems import this_system

# A direction lets go later than it takes hold, so that a stick at the edge does not chatter.
# Up and down need more, or running with the stick a little low would drop through platforms.
_TILTS = {"left": 0.4, "right": 0.4, "up": 0.65, "down": 0.65}
_PULL = 0.5
_SLACK = 0.12
PAD_EVENTS = ("on_pad_connect", "on_pad_disconnect", "on_pad_press", "on_pad_release")
"""Each has the pad's `Device`, and the last two a button's name."""
UNKNOWN_PAD_EVENT = "on_unknown_pad"
"""It has the name and the GUID of a pad whose buttons nobody has mapped."""


class Gamepads:
    """Keep a reference to it: pyglet holds its handlers weakly."""

    def __init__(self, dispatch: Callable[..., object]) -> None:
        self._dispatch = dispatch
        self._manager: Any = None
        self._numbers = count(1)
        self._devices: dict[Any, Device] = {}
        self._gone: dict[str, list[Device]] = {}
        self._tilted: set[tuple[Device, str]] = set()

    def watch(self) -> None:
        """Follow this machine's pads as they come and go. Where it cannot, there are none."""
        from pyglet.input import ControllerManager

        this_system().prepare_pads(partial(self._dispatch, UNKNOWN_PAD_EVENT))
        try:
            self._manager = ControllerManager()
            controllers = self._manager.get_controllers()
        except Exception as error:  # No /dev/input, or a driver that pyglet does not expect.
            logging.info("No gamepads: %s", error)
            return
        self._manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
        for controller in controllers:
            self.on_connect(controller)

    def on_connect(self, controller: Any) -> None:
        if controller in self._devices:
            return
        try:
            controller.open()
        except Exception as error:  # Each platform raises its own for a pad that is gone again.
            logging.info("A gamepad cannot be opened: %s", error)
            return
        # A pad comes back as a new object, so it is known again by its make.
        gone = self._gone.get(_make(controller))
        self._devices[controller] = gone.pop() if gone else Device(next(self._numbers))
        controller.push_handlers(self)
        self._dispatch("on_pad_connect", self._devices[controller])

    def on_disconnect(self, controller: Any) -> None:
        if pad := self._devices.pop(controller, None):
            controller.remove_handlers(self)
            self._gone.setdefault(_make(controller), []).append(pad)
            with suppress(Exception):
                controller.close()
            self._tilted = {tilt for tilt in self._tilted if tilt[0] != pad}
            self._dispatch("on_pad_disconnect", pad)

    def on_button_press(self, controller: Any, button: str) -> None:
        if pad := self._devices.get(controller):  # Events may still be queued after it has gone.
            self._dispatch("on_pad_press", pad, button)

    def on_button_release(self, controller: Any, button: str) -> None:
        if pad := self._devices.get(controller):
            self._dispatch("on_pad_release", pad, button)

    def on_dpad_motion(self, controller: Any, vector: tuple[float, float]) -> None:
        self.on_stick_motion(controller, "dpad", vector)

    def on_stick_motion(self, controller: Any, stick: str, vector: tuple[float, float]) -> None:
        x, y = vector
        for direction, tilt in (("left", -x), ("right", x), ("up", y), ("down", -y)):
            self._tilt(controller, f"{stick}_{direction}", tilt - _TILTS[direction])

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        self._tilt(controller, trigger, value - _PULL)

    def _tilt(self, controller: Any, name: str, excess: float) -> None:
        if not (pad := self._devices.get(controller)):
            return
        if (pad, name) in self._tilted and excess < -_SLACK:
            self._tilted.remove((pad, name))
            self._dispatch("on_pad_release", pad, name)
        elif (pad, name) not in self._tilted and excess > 0:
            self._tilted.add((pad, name))
            self._dispatch("on_pad_press", pad, name)


def _make(controller: Any) -> str:
    return f"{controller.name} {controller.guid}"
