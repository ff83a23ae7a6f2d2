"""Keys and gamepads, from the device to an action and the seat that it drives."""
