"""Turns a boss's design into the drawings that he is assembled from."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.boss import Crest, Design, Hand, Movement, design
from level5.views import Coat, Sprite, palette, sprite_library

T = TypeVar("T")

_CELL = 2
_BUILDS = {
    Movement.WALKER: (12, 3),
    Movement.HOPPER: (16, 4),
    Movement.FLYER: (4, -2),
    Movement.TELEPORTER: (8, 0),
}
"""How high his limbs hold the trunk, and how many cells it overtops his body by."""
_GIRTHS = (0, 2, 6)
"""Cells by which a trunk is wider than his body. Harm begins well inside either."""
_FACE_HALF_WIDTH = 10.5
_FACE_HALF_HEIGHT = 8.5
_LIMBS = {
    Movement.WALKER: "leg",
    Movement.HOPPER: "spring",
    Movement.FLYER: "wing",
    Movement.TELEPORTER: "cloak",
}
_CRESTS = {
    Crest.HORNS: ("bull", "ram", "antlers"),
    Crest.SPIKES: ("mohawk", "spike"),
    Crest.CROWN: ("crown", "helm"),
    Crest.FEELERS: ("feelers", "ears"),
    Crest.FLAME: ("flame", "chimneys"),
}
_HANDS = {
    Hand.FIST: ("fist",),
    Hand.CLAW: ("claw", "pincer"),
    Hand.MACE: ("mace",),
    Hand.CANNON: ("cannon",),
    Hand.AXE: ("axe",),
}
# No green: that is the colour of what helps.
_TRIMS = (
    Coat(palette.SILVER, palette.MIST),
    Coat(palette.GOLD, palette.BROWN, palette.YELLOW),
    Coat(palette.PURPLE, palette.DUSK, palette.PINK),
    Coat(palette.NAVY, palette.TEAL, palette.BLUE),
    Coat(palette.SLATE, palette.DUSK, palette.MIST),
    Coat(palette.PINK, palette.PURPLE),
)


@dataclass(frozen=True)
class Parts:
    movement: Movement
    trunk: Sprite
    limb: Sprite
    """A leg, a spring, a wing or a cloak: what tells how he moves."""
    eyes: str
    mouth: str
    crest: str
    hand: str
    trim: Coat
    hips: int
    """How far the trunk is above his soles."""


@lru_cache(maxsize=4)
def parts_of(boss: Design) -> Parts:
    dice = Dice(zlib.crc32(boss.name.encode()))

    def part(kind: str, number: int = 0, numbers: int = 1) -> Sprite:
        """There are more drawings than numbers. Each number has its own, and the name picks."""
        return dice.pick(drawings(kind)[number::numbers])

    look, side = boss.look, 2 * tuning.BOSS_RADII[boss.size] // tuning.PX
    hips, overtop = _BUILDS[boss.movement]
    columns, rows = side // _CELL + dice.pick(_GIRTHS), (side - hips) // _CELL + overtop
    limb = part(_LIMBS[boss.movement])
    if boss.movement is Movement.TELEPORTER:
        limb = _stretched(limb, columns + 18, rows + 10)
    body = _stretched(part("body", look.body, design.BODIES), columns, rows)
    return Parts(
        boss.movement,
        _skinned(body, part("hide", look.pattern, design.PATTERNS)),
        limb,
        eyes=part("eyes", look.eyes, design.EYES).name,
        mouth=part("mouth", look.mouth, design.MOUTHS).name,
        crest=f"boss_crest_{dice.pick(_CRESTS[look.crest])}",
        hand=f"boss_hand_{dice.pick(_HANDS[look.hand])}",
        trim=dice.pick(_TRIMS),
        hips=hips,
    )


def drawings(kind: str) -> list[Sprite]:
    return [art for name, art in sprite_library().items() if name.startswith(f"boss_{kind}_")]


def _stretched(art: Sprite, columns: int, rows: int) -> Sprite:
    """Repeat or drop whole rows and columns: scaling would make cells of uneven size."""

    def resampled(cells: Sequence[T], count: int) -> list[T]:
        return [cells[(2 * index + 1) * len(cells) // (2 * count)] for index in range(count)]

    frames = tuple(
        tuple("".join(resampled(row, columns)) for row in resampled(frame, rows))
        for frame in art.frames
    )
    return Sprite(f"{art.name} {columns}x{rows}", frames, outlined=True)


def _skinned(body: Sprite, hide: Sprite) -> Sprite:
    """Light a shape from the top left, and pattern all but its rim and its face."""
    shape, pattern = body.frames[0], hide.frames[0]
    filled = {(x, y) for y, row in enumerate(shape) for x, cell in enumerate(row) if cell != "."}
    middle_x, middle_y = (len(shape[0]) - 1) / 2, (len(shape) - 1) / 2

    def cell(x: int, y: int) -> str:
        if (x, y) not in filled:
            return "."
        if (x, y - 1) not in filled:
            return "r"
        if (x, y + 1) not in filled or (x + 1, y) not in filled:
            return "H"
        across, down = abs(x - middle_x), abs(y - middle_y)
        on_face = (across / _FACE_HALF_WIDTH) ** 2 + (down / _FACE_HALF_HEIGHT) ** 2 < 0.8
        mark = pattern[y % len(pattern)][-1 - int(across) % len(pattern[0])]
        return "h" if on_face or mark == "." or (x - 1, y) not in filled else mark

    grid = tuple("".join(cell(x, y) for x in range(len(row))) for y, row in enumerate(shape))
    return Sprite(f"{body.name} {hide.name}", (grid,), outlined=True)
