"""Sound: `renderer` turns recipes and songs into files ahead of time, and `playback` plays them."""
