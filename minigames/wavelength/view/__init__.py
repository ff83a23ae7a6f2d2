"""Wavelength in the window."""
