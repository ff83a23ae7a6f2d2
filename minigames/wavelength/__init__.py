"""Wavelength: a Guide who sees a secret target talks the others' needles onto it."""

from minigames.wavelength.game import Wavelength

GAME = Wavelength()
