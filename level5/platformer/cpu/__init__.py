"""The CPU player: it picks a place to be, and imagines moves until one gets there unhurt."""

from level5.platformer.cpu.dodger import Dodger

__all__ = ["Dodger"]
