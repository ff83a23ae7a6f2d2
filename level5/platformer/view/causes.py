"""What did a hit, in words."""

_NAMES = {
    "floor": "the red floor",
    "wall": "the wall",
    "shot": "a shot",
    "strike": "the boss's special move",
    "boss": "the boss himself",
    "bounder": "a bounding ball",
    "beam": "a light beam",
}


def name(cause: str) -> str:
    """Any other hazard goes by its tag."""
    return _NAMES.get(cause, f"a {cause}")
