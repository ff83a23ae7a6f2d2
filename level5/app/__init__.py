"""The command line, the window, and the screens that belong to no game."""
