"""Every use of a private part of pyglet or Arcade, each with its reason.

That is why pyproject.toml pins both exactly. To raise a pin, run tests/level5/ui/pyglet_internals.
"""
