"""The one Arcade window: opening it, and pacing its frames. `screens` has its views."""
