"""What a player can mean by a key or a button. Screens and games see these, never keys."""

from enum import Enum


class Action(Enum):
    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"
    JUMP = "jump"
    USE = "use"
    """Pick up what lies underfoot, or else use what is held."""
    DROP = "drop"
    CONFIRM = "confirm"
    BACK = "back"
    MENU = "menu"
    CHAT = "chat"
    MUTE = "mute"
    NEXT = "next"
    PREVIOUS = "previous"
    SCROLL_UP = "scroll up"
    SCROLL_DOWN = "scroll down"
    SIT = "sit"
    """Take a seat for this device alone, or give it up."""
    NETWORK = "network"
    FULLSCREEN = "fullscreen"
    SAVE = "save"
    """Keep the last replay as a GIF."""
