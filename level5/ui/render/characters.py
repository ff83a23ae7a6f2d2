"""The five characters that appear in every game. Each has its own colour, hat and number."""

from enum import Enum
from functools import partial

from level5.ui.render import palette, sprites
from level5.ui.render.painter import FEET, Painter

_NUMBER_LIFT = 3
_RIM = ((-1, -1), (-1, 1), (1, -1), (1, 1))


class Pose(Enum):
    """Each is a sprite in assets/sprites, and how many frames it shows a second."""

    STANDING = "standing", 2.5
    RUNNING = "running", 12
    RISING = "rising", 0
    FALLING = "falling", 8
    HURT = "hurt", 6
    CHEERING = "cheering", 4
    SWINGING = "swinging", 0
    BLOCKING = "blocking", 0
    FALLEN = "fallen", 0

    def __init__(self, sprite: str, frames_per_second: float) -> None:
        self.sprite = f"body_{sprite}"
        self.frames_per_second = frames_per_second


def draw_character(
    paint: Painter,
    colour: int,
    x: float,
    y: float,
    pose: Pose = Pose.STANDING,
    *,
    flip: bool = False,
    scale: int = 1,
    squash: float = 0.0,
    alpha: float = 1.0,
    seconds: float | None = None,
    rim: bool = False,
    numbered: bool = True,
) -> None:
    """Draw the character of a colour (0 to 4) with its feet at (x, y), facing right unless flipped.

    The pose animates by the painter's clock, or by `seconds` for a game that can pause. A `rim` of
    white sets it off from things of its own colour. Beside a place, leave out the hat's number.
    """
    clock = paint.seconds if seconds is None else seconds
    # Out of step with each other, or a row of them would blink as one.
    frame = int((clock + 0.73 * colour) * pose.frames_per_second)
    body = sprites.library()[pose.sprite]
    brim = y + (body.height - body.headroom(frame)) * (1 - squash) * scale
    part = partial(paint.sprite, anchor=FEET, flip=flip, scale=scale)
    for dx, dy in _RIM if rim else ():
        blank = partial(part, silhouette=True, alpha=alpha**2)
        blank(pose.sprite, x + dx, y + dy, frame=frame, squash=squash)
        blank("hat", x + dx, brim + dy, frame=colour)
    coat = palette.PLAYER_COATS[colour]
    part(pose.sprite, x, y, frame=frame, squash=squash, coat=coat, alpha=alpha)
    part("hat", x, brim, frame=colour, alpha=alpha)
    if numbered:
        badge = brim + _NUMBER_LIFT * scale
        paint.sprite("hat_number", x, badge, frame=colour, anchor=FEET, scale=scale, alpha=alpha)
