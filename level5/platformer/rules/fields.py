"""The bounded types of the state's fields.

A snapshot from a peer is checked against these bounds, and a step never leaves them.
"""

from typing import Annotated, Final, TypeAlias

from msgspec import Meta

from level5.platformer.rules import tuning

MAX_TICKS: Final = 2**31 - 1
MAX_PLATFORMS: Final = 20
MAX_CRATES: Final = 6
MAX_STRIKES: Final = 48
MAX_HAZARDS: Final = 160
MAX_ITEMS: Final = 24
MAX_SHOTS: Final = 240
MAX_ARROWS: Final = 20
_COUNTER_WRAP: Final = 2**16

X: TypeAlias = Annotated[
    int, Meta(ge=-tuning.WINGS_WIDTH, le=tuning.STAGE_WIDTH + tuning.WINGS_WIDTH)
]
StageX: TypeAlias = Annotated[int, Meta(ge=0, le=tuning.STAGE_WIDTH)]
Y: TypeAlias = Annotated[int, Meta(ge=tuning.FLOOR_Y, le=tuning.CEILING_Y)]
Speed: TypeAlias = Annotated[int, Meta(ge=-tuning.MAX_SPEED, le=tuning.MAX_SPEED)]
Radius: TypeAlias = Annotated[int, Meta(ge=tuning.px(4), le=tuning.px(32))]
Angle: TypeAlias = Annotated[int, Meta(ge=0, lt=tuning.TURN)]
Spin: TypeAlias = Annotated[int, Meta(ge=-tuning.MAX_SPIN, le=tuning.MAX_SPIN)]
Tilt: TypeAlias = Annotated[int, Meta(ge=-tuning.MOST_TILT, le=tuning.MOST_TILT)]
Footing: TypeAlias = Annotated[int, Meta(ge=-1, lt=MAX_PLATFORMS + MAX_CRATES)]
"""What something stands on, or last stood on: see `Terrain.under`."""
Ticks: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_TICKS)]
Timer: TypeAlias = Annotated[int, Meta(ge=0, le=tuning.seconds(60))]
Counter: TypeAlias = Annotated[int, Meta(ge=0, lt=_COUNTER_WRAP)]
Ids: TypeAlias = Annotated[tuple[Counter, ...], Meta(max_length=MAX_HAZARDS)]
Tally: TypeAlias = Ticks
Cause: TypeAlias = Annotated[str, Meta(max_length=16)]
"""What did a hit: a kind of hazard by its tag, or "floor", "wall", "shot", "strike" or "boss"."""
Seed: TypeAlias = Annotated[int, Meta(ge=0, lt=2**32)]
LevelNumber: TypeAlias = Annotated[int, Meta(ge=1, le=tuning.LAST_LEVEL)]
CycleNumber: TypeAlias = Annotated[int, Meta(ge=1, le=tuning.LAST_CYCLE)]
LevelCount: TypeAlias = Annotated[int, Meta(ge=0, le=tuning.LAST_LEVEL)]


def bump(counter: int) -> int:
    """The next value of a `Counter`."""
    return (counter + 1) % _COUNTER_WRAP


def tick_up(ticks: int) -> int:
    """The next value of a `Ticks`, which stops at its bound."""
    return ticks + 1 if ticks < MAX_TICKS else ticks


def clamp(value: int, low: int, high: int) -> int:
    return low if value < low else high if value > high else value
