"""The screen that shows a game's view."""
