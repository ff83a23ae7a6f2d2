"""Othello: named games with observers, chat, clocks, a CPU player and a review."""

from typing import Final

from minigames.othello.game import Othello

GAME: Final = Othello()
