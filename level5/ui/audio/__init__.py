"""Sound: recipes and songs are synthesised, and `playback` plays them."""
