"""LEVEL 5 itself: a platformer in which a team dodges hazards until the timer runs out."""

from typing import Final

from level5.platformer.game import Platformer

GAME: Final = Platformer()
