"""Generating a boss: everything about him that is settled before he enters."""

from enum import Enum
from typing import Annotated, Final, TypeAlias

from msgspec import Meta, Struct

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.chance import shuffled

BODIES: Final = 6
EYES: Final = 6
MOUTHS: Final = 6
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


class Hand(Enum):
    """Each has a move of its own. See `specials`."""

    FIST = "fist"
    CLAW = "claw"
    MACE = "mace"
    CANNON = "cannon"
    AXE = "axe"


class Crest(Enum):
    HORNS = "horns"
    SPIKES = "spikes"
    CROWN = "crown"
    FEELERS = "feelers"
    FLAME = "flame"


UNBLOCKABLE: Final = frozenset((Hand.CLAW, Hand.MACE, *Crest))


class Look(Struct, frozen=True, array_like=True):
    """Which drawing of each part he is assembled from."""

    body: Annotated[int, Meta(ge=0, lt=BODIES)]
    eyes: Annotated[int, Meta(ge=0, lt=EYES)]
    mouth: Annotated[int, Meta(ge=0, lt=MOUTHS)]
    crest: Crest
    hand: Hand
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
    sizes += (BODIES, EYES, MOUTHS, PATTERNS)
    picks = [dice.between(0, size - 1) for size in sizes]
    for _ in range(cycle - 1):
        picks = [(pick + dice.between(1, n - 1)) % n for pick, n in zip(picks, sizes, strict=True)]
    head, tail, title, movement, body, eyes, mouth, pattern = picks

    count = tuning.FIRST_BOSS_ATTACKS + cycle // 2
    return Design(
        name=f"{_HEADS[head]}{_TAILS[tail]} the {_TITLES[title]}",
        look=Look(body, eyes, mouth, *_weapons(match_seed, cycle), pattern),
        size=dice.between(0, len(tuning.BOSS_RADII) - 1),
        movement=list(Movement)[(movement + shift) % len(Movement)],
        attacks=tuple(shuffled(Attack, dice)[:count]),
        agility_percent=dice.between(*tuning.BOSS_STATS),
        power_percent=dice.between(*tuning.BOSS_STATS),
        toughness_percent=dice.between(*tuning.BOSS_STATS),
    )


def _weapons(match_seed: int, cycle: int) -> tuple[Crest, Hand]:
    """No pair comes again for 25 cycles, so late bosses, who know every pattern, differ too."""
    dice = Dice(match_seed + _SALT + 1)
    crests, hands = shuffled(Crest, dice), shuffled(Hand, dice)
    laps, step = divmod(cycle - 1, len(hands))
    return crests[(step + laps) % len(crests)], hands[step]


def shift_to(movement: Movement, match_seed: int, cycle: int) -> int:
    """The `shift` that gives this cycle's boss this movement."""
    order = list(Movement)
    return (order.index(movement) - order.index(generate(match_seed, cycle).movement)) % len(order)
