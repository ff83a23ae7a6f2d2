"""Generating a boss: everything about him that is settled before he enters."""

from enum import Enum
from typing import Annotated, Final, TypeAlias

from msgspec import Meta, Struct

from level5.party import Dice
from level5.platformer.rules import tuning

BODIES: Final = 6
EYES: Final = 6
MOUTHS: Final = 6
HEADGEAR: Final = 6
ARMS: Final = 4
PATTERNS: Final = 4

_SALT: Final = 2 << 20
_HEADS: Final = ("Grum", "Bor", "Krag", "Zug", "Mor", "Thud", "Snar", "Vex", "Glob", "Drak", "Ruk")
_TAILS: Final = ("bol", "gash", "mok", "zilda", "nax", "bert", "drum", "gob", "lox", "wick")
_TITLES: Final = (
    *("Rude", "Unwashed", "Loud", "Dreadful", "Sleepless", "Enormous", "Sore Loser", "Hungry"),
    *("Uninvited", "Crimson", "Grumpy", "Unfair", "Elder", "Spiteful", "Overdue", "Terrible"),
)

Name: TypeAlias = Annotated[str, Meta(pattern=r"\A[A-Za-z ]{1,26}\Z")]
Percent: TypeAlias = Annotated[int, Meta(ge=tuning.BOSS_STATS[0], le=tuning.BOSS_STATS[1])]


class Movement(Enum):
    WALKER = "walker"
    HOPPER = "hopper"
    FLYER = "flyer"
    TELEPORTER = "teleporter"


class Attack(Enum):
    AIMED = "aimed"
    SPREAD = "spread"
    RING = "ring"
    RAIN = "rain"


class Look(Struct, frozen=True, array_like=True):
    """Which drawing of each part he is assembled from."""

    body: Annotated[int, Meta(ge=0, lt=BODIES)]
    eyes: Annotated[int, Meta(ge=0, lt=EYES)]
    mouth: Annotated[int, Meta(ge=0, lt=MOUTHS)]
    headgear: Annotated[int, Meta(ge=0, lt=HEADGEAR)]
    """Horns or a hat."""
    arms: Annotated[int, Meta(ge=0, lt=ARMS)]
    pattern: Annotated[int, Meta(ge=0, lt=PATTERNS)]


class Design(Struct, frozen=True, array_like=True):
    name: Name
    look: Look
    size: Annotated[int, Meta(ge=0, lt=len(tuning.BOSS_RADII))]
    """An index into `BOSS_RADII`: his body is 48, 56 or 64 px square."""
    movement: Movement
    attacks: Annotated[tuple[Attack, ...], Meta(min_length=1, max_length=len(Attack))]
    """He takes them in turn."""
    agility_percent: Percent
    """How fast he moves."""
    power_percent: Percent
    """How fast his shots fly."""
    toughness_percent: Percent
    """How much health he has."""


def generate(match_seed: int, cycle: int, shift: int = 0) -> Design:
    """The boss of a cycle. Every part of his name and look, and his movement, differ from the last.

    `shift` moves every boss of the match that many places on in `Movement`.
    """
    dice = Dice(match_seed + _SALT)
    sizes: tuple[int, ...] = (len(_HEADS), len(_TAILS), len(_TITLES), len(Movement))
    sizes += (BODIES, EYES, MOUTHS, HEADGEAR, ARMS, PATTERNS)
    picks = [dice.between(0, size - 1) for size in sizes]
    for _ in range(cycle - 1):
        picks = [(pick + dice.between(1, n - 1)) % n for pick, n in zip(picks, sizes, strict=True)]
    head, tail, title, movement, *parts = picks

    deck = list(Attack)
    count = min(len(deck), tuning.FIRST_BOSS_ATTACKS + cycle // 2)
    return Design(
        name=f"{_HEADS[head]}{_TAILS[tail]} the {_TITLES[title]}",
        look=Look(*parts),
        size=dice.between(0, len(tuning.BOSS_RADII) - 1),
        movement=list(Movement)[(movement + shift) % len(Movement)],
        attacks=tuple(deck.pop(dice.between(0, len(deck) - 1)) for _ in range(count)),
        agility_percent=dice.between(*tuning.BOSS_STATS),
        power_percent=dice.between(*tuning.BOSS_STATS),
        toughness_percent=dice.between(*tuning.BOSS_STATS),
    )


def shift_to(movement: Movement, match_seed: int, cycle: int) -> int:
    """The `shift` that gives this cycle's boss this movement."""
    order = list(Movement)
    return (order.index(movement) - order.index(generate(match_seed, cycle).movement)) % len(order)
