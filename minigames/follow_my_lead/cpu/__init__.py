"""The CPU dancer: `memory` decides what it remembers, and `player` when it presses."""
