"""All that a game may use to show itself. See docs/adding-a-game.md."""

from level5.ui.chat.page import ChatPage
from level5.ui.game_view import Character, GameView, Highlight, Scene, Stage, Trophy
from level5.ui.input.actions import Action
from level5.ui.input.controls import KEYBOARD, Controls, Device, Press
from level5.ui.render import palette
from level5.ui.render.characters import Pose, draw_character
from level5.ui.render.decor import (
    draw_backdrop,
    draw_confetti,
    draw_key,
    draw_skyline,
    draw_stars,
    key_width,
)
from level5.ui.render.font import LINE_HEIGHT, measure, truncate
from level5.ui.render.painter import FEET, HEIGHT, WIDTH, Painter
from level5.ui.render.palette import Coat
from level5.ui.render.paragraph import draw_paragraph, fit
from level5.ui.render.sprites import Sprite
from level5.ui.render.sprites import library as sprite_library
from level5.ui.widgets import (
    Box,
    Button,
    Chooser,
    Clipboard,
    Dialog,
    Edit,
    Kit,
    Layer,
    Look,
    Question,
    Sounds,
    TextField,
    Widget,
)
from level5.ui.widgets.hints import Hint, draw_hints, hint
from level5.ui.widgets.notices import Notices

__all__ = [
    "FEET",
    "HEIGHT",
    "KEYBOARD",
    "LINE_HEIGHT",
    "WIDTH",
    "Action",
    "Box",
    "Button",
    "Character",
    "ChatPage",
    "Chooser",
    "Clipboard",
    "Coat",
    "Controls",
    "Device",
    "Dialog",
    "Edit",
    "GameView",
    "Highlight",
    "Hint",
    "Kit",
    "Layer",
    "Look",
    "Notices",
    "Painter",
    "Pose",
    "Press",
    "Question",
    "Scene",
    "Sounds",
    "Sprite",
    "Stage",
    "TextField",
    "Trophy",
    "Widget",
    "draw_backdrop",
    "draw_character",
    "draw_confetti",
    "draw_hints",
    "draw_key",
    "draw_paragraph",
    "draw_skyline",
    "draw_stars",
    "fit",
    "hint",
    "key_width",
    "measure",
    "palette",
    "sprite_library",
    "truncate",
]
