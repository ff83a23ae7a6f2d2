"""The screens outside a room, and the options."""
