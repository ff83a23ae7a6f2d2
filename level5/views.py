"""All that another package's game may use to show itself. See docs/adding-a-game.md."""

from level5.ui.game_view import Character, GameView, Scene, Stage
from level5.ui.input.actions import Action
from level5.ui.input.controls import Press
from level5.ui.render import palette
from level5.ui.render.characters import Pose, draw_character
from level5.ui.render.decor import draw_backdrop
from level5.ui.render.painter import HEIGHT, WIDTH, Painter
from level5.ui.widgets import Layer
from level5.ui.widgets.hints import hint

__all__ = [
    "HEIGHT",
    "WIDTH",
    "Action",
    "Character",
    "GameView",
    "Layer",
    "Painter",
    "Pose",
    "Press",
    "Scene",
    "Stage",
    "draw_backdrop",
    "draw_character",
    "hint",
    "palette",
]
