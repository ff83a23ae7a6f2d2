"""What every view stands on: the canvas, text, widgets, controls and sound."""
