"""The instant replay: recorded from sealed states, played through a game's view, kept as a GIF."""
