"""Every card, and what a hand of them adds up to."""

from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any, Final, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import astuple

from level5.party import SEATS, SeatNumber
from level5.platformer.rules import mode_tuning, tuning
from level5.platformer.rules.fields import Timer
from level5.platformer.rules.roll import Obstacle


class Card(StrEnum):
    MOON = "moon"
    SKATES = "skates"
    WINGS = "wings"
    UMBRELLA = "umbrella"
    ANVIL = "anvil"
    DASH = "dash"
    FIREWALK = "firewalk"
    BIG_HEART = "big_heart"
    NAP = "nap"
    VAMPIRE = "vampire"
    BACKLASH = "backlash"
    GREATSWORD = "greatsword"
    ARMOURY = "armoury"
    MIRROR = "mirror"
    TAUNT = "taunt"
    TREACLE = "treacle"
    RUSH = "rush"
    BLIZZARD = "blizzard"


Cards: TypeAlias = Annotated[tuple[Card, ...], Meta(max_length=len(Card))]


class Effects(Struct, frozen=True):
    """Between cards, percentages multiply, and everything else adds up."""

    gravity_percent: int = 100
    run_percent: int = 100
    grip_percent: int = 100
    jumps_twice: bool = False
    glides: bool = False
    pounds: bool = False
    dashes: bool = False
    walks_on_fire: bool = False

    extra_hit_points: int = 0
    safety_percent: int = 100
    heals_between_levels: bool = False
    heals_by_swatting: bool = False
    lacks_crosses: bool = False
    blasts_when_hit: bool = False

    sword_reach_percent: int = 100
    sword_cooldown_percent: int = 100
    starts_armed: bool = False
    fumbles: bool = False
    freezes_all: bool = False

    hazard_speed_percent: int = 100
    hazard_gap_percent: int = 100
    balls_bound: bool = False
    obstacles: tuple[Obstacle, ...] = ()

    boss_damage_percent: int = 100
    boss_health_percent: int = 100
    boss_haste_percent: int = 100
    boss_shot_percent: int = 100
    boss_anger: int = 0

    @property
    def hit_points(self) -> int:
        return tuning.HIT_POINTS + self.extra_hit_points


# Each has its boon first, and its curse last.
EFFECTS: Final = {
    Card.MOON: Effects(gravity_percent=55, balls_bound=True),
    Card.SKATES: Effects(run_percent=130, grip_percent=35),
    Card.WINGS: Effects(jumps_twice=True, obstacles=(Obstacle.SHARDS,)),
    Card.UMBRELLA: Effects(glides=True, obstacles=(Obstacle.ZIGZAGS,)),
    Card.ANVIL: Effects(pounds=True, obstacles=(Obstacle.SPIKES,)),
    Card.DASH: Effects(dashes=True, obstacles=(Obstacle.CHASERS,)),
    Card.FIREWALK: Effects(walks_on_fire=True, obstacles=(Obstacle.BEAMS,)),
    Card.BIG_HEART: Effects(
        extra_hit_points=1, boss_haste_percent=mode_tuning.MOST_BOSS_HASTE_PERCENT
    ),
    Card.NAP: Effects(heals_between_levels=True, lacks_crosses=True),
    Card.VAMPIRE: Effects(heals_by_swatting=True, extra_hit_points=-1),
    Card.BACKLASH: Effects(blasts_when_hit=True, safety_percent=60),
    Card.GREATSWORD: Effects(sword_reach_percent=175, sword_cooldown_percent=145),
    Card.ARMOURY: Effects(starts_armed=True, fumbles=True),
    Card.MIRROR: Effects(boss_damage_percent=150, boss_shot_percent=130),
    Card.TAUNT: Effects(boss_health_percent=70, boss_anger=1),
    Card.TREACLE: Effects(hazard_speed_percent=70, hazard_gap_percent=70),
    Card.RUSH: Effects(hazard_gap_percent=170, hazard_speed_percent=135),
    Card.BLIZZARD: Effects(freezes_all=True, obstacles=(Obstacle.BOUNDERS,)),
}
NEED_FRIENDS: Final = frozenset({Card.BLIZZARD})


class Vote(Struct, frozen=True, array_like=True):
    offer: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=mode_tuning.CARDS_OFFERED)]
    voters: Annotated[tuple[SeatNumber, ...], Meta(max_length=SEATS)] = ()
    """Those who have walked since it began. To be left standing under a card is no vote."""
    agreed_ticks: Timer = 0
    """For how long every person has stood under the same card."""
    chosen: Card | None = None
    chosen_ticks: Timer = 0


@lru_cache(maxsize=64)
def effects_of(cards: tuple[Card, ...]) -> Effects:
    """The order in which they were taken makes no difference."""
    totals = astuple(Effects())
    for card in Card:
        if card in cards:
            totals = tuple(
                map(_combined, Effects.__struct_fields__, totals, astuple(EFFECTS[card]))
            )
    return Effects(*totals)


def _combined(name: str, total: Any, more: Any) -> Any:
    if name.endswith("_percent"):
        return total * more // 100
    return total or more if isinstance(total, bool) else total + more
