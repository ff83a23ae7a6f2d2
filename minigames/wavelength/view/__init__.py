"""Wavelength in the window."""

from minigames.wavelength.view.view import WavelengthView

__all__ = ["WavelengthView"]
