"""LEVEL 5 itself: a platformer in which a team dodges hazards and fights generated bosses."""

from typing import Final

from level5.platformer.game import Platformer

GAME: Final = Platformer()
