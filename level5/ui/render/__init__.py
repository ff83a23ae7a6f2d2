"""Drawing: the canvas, the painter, and the sprites, font and palette that it draws with."""
