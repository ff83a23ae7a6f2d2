"""Widgets that work by keyboard, mouse and gamepad, and the layers that hold them.

None of it needs a window: a layer is handed presses, text and canvas positions, and a `Painter`.
"""

from level5.ui.widgets.base import ROW_HEIGHT, STEPS, Box, Clipboard, Kit, Look, Sounds, Widget
from level5.ui.widgets.button import Button
from level5.ui.widgets.choices import Chooser, Slider, Toggle
from level5.ui.widgets.dialog import Dialog, Question
from level5.ui.widgets.field import Edit, TextField
from level5.ui.widgets.keyboard import OnScreenKeyboard
from level5.ui.widgets.layer import Layer

__all__ = [
    "ROW_HEIGHT",
    "STEPS",
    "Box",
    "Button",
    "Chooser",
    "Clipboard",
    "Dialog",
    "Edit",
    "Kit",
    "Layer",
    "Look",
    "OnScreenKeyboard",
    "Question",
    "Slider",
    "Sounds",
    "TextField",
    "Toggle",
    "Widget",
]
