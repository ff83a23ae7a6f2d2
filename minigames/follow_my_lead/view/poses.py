"""The five characters in their dancing poses."""

from enum import Enum

from level5.views import FEET, Painter, palette, sprite_library

SCALE = 2
_NUMBER_LIFT = 3


class Stance(Enum):
    """Each is a sprite. The arms may reach above the head, so each says where the hat goes: how
    many cells right of the middle, and how many below the top in each frame."""

    GROOVE = "groove", 0, (5, 4)
    UP = "up", 0, (2,)
    DOWN = "down", 0, (7,)
    SIDE = "side", 0, (4,)
    HIGH = "high", -1, (4,)
    LOW = "low", -1, (5,)
    SECRET = "secret", 0, (4, 5)
    WATCH = "watch", 0, (4,)
    THINK = "think", 0, (4, 4)
    GASP = "gasp", 0, (4,)
    PROUD = "proud", 0, (4, 4)

    def __init__(self, sprite: str, hat_across: int, hat_down: tuple[int, ...]) -> None:
        self.sprite = f"follow_{sprite}"
        self.hat_across, self.hat_down = hat_across, hat_down


def draw_dancer(
    paint: Painter,
    colour: int,
    x: float,
    y: float,
    stance: Stance,
    *,
    frame: int = 0,
    flip: bool = False,
    squash: float = 0.0,
) -> None:
    body, coat = sprite_library()[stance.sprite], palette.PLAYER_COATS[colour]
    paint.sprite(
        body.name, x, y, frame=frame, anchor=FEET, flip=flip, scale=SCALE, squash=squash, coat=coat
    )
    x += stance.hat_across * body.pixel * SCALE * (-1 if flip else 1)
    head = body.height - stance.hat_down[frame % len(stance.hat_down)] * body.pixel
    y += head * SCALE * (1 - squash)
    paint.sprite("hat", x, y, frame=colour, anchor=FEET, flip=flip, scale=SCALE)
    if stance is not Stance.SECRET:
        y += _NUMBER_LIFT * SCALE
        paint.sprite("hat_number", x, y, frame=colour, anchor=FEET, scale=SCALE)
