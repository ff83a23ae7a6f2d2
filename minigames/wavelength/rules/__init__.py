"""Wavelength's rules: pure, in whole numbers, and never told the target before the reveal."""
