"""How a level is dressed: its world's colours, at its time of day."""

from functools import lru_cache
from typing import NamedTuple

from level5.platformer.rules.level import Level
from level5.platformer.rules.worlds import World
from level5.views import Coat, palette


class Theme(NamedTuple):
    """A world's sprites are in assets/sprites/worlds, and its song has its name."""

    title: str
    air: palette.Colour
    """What it adds to every sky."""
    accents: tuple[palette.Colour, ...]
    """The paints of its scenery, for a level's seed to pick from."""
    floor: Coat
    support: palette.Colour


class Hour(NamedTuple):
    zenith: palette.Colour
    horizon: palette.Colour
    airiness: float
    """The share of a world's air in the horizon. Much purple would turn a sunset red."""
    orb: str
    orb_y: int
    stars: int
    clouds: int


class Light(NamedTuple):
    zenith: palette.Colour
    horizon: palette.Colour
    haze: palette.Colour
    """Lies over all scenery, to dim it."""


def _coat(main: palette.Colour, light: palette.Colour) -> Coat:
    return Coat(main, palette.mix(main, palette.INK, 0.5), light)


_WOOD = palette.mix(palette.BROWN, palette.MOSS, 0.25)
_AMBER = palette.mix(palette.GOLD, palette.YELLOW, 0.45)
_SAND = palette.mix(palette.SILVER, palette.GOLD, 0.3)

THEMES = {
    World.FAIR: Theme(
        "The Fairground",
        palette.PURPLE,
        (palette.PURPLE, palette.NAVY, palette.MOSS),
        _coat(palette.mix(palette.PURPLE, palette.NAVY, 0.3), palette.SILVER),
        palette.MIST,
    ),
    World.FOUNDRY: Theme(
        "The Foundry",
        palette.mix(palette.TEAL, palette.SLATE, 0.4),
        (palette.mix(palette.TEAL, palette.BLUE, 0.4), palette.MIST, _WOOD),
        _coat(palette.mix(palette.SLATE, palette.TEAL, 0.45), palette.MIST),
        palette.mix(palette.MIST, palette.TEAL, 0.3),
    ),
    World.JUNGLE: Theme(
        "The Jungle",
        palette.mix(palette.MOSS, palette.TEAL, 0.35),
        (palette.PURPLE, palette.BLUE, palette.NAVY),
        Coat(
            palette.MOSS,
            palette.mix(_WOOD, palette.INK, 0.5),
            palette.mix(palette.MOSS, palette.GREEN, 0.55),
        ),
        palette.MOSS,
    ),
    World.RUINS: Theme(
        "The Ruins",
        palette.mix(_SAND, _WOOD, 0.65),
        (palette.NAVY, palette.mix(palette.TEAL, palette.BLUE, 0.4), _SAND),
        _coat(palette.mix(_SAND, palette.TEAL, 0.35), palette.mix(_SAND, palette.WHITE, 0.3)),
        _SAND,
    ),
    World.HARBOUR: Theme(
        "The Harbour",
        palette.mix(palette.NAVY, palette.BLUE, 0.2),
        (palette.NAVY, palette.MOSS, palette.BLUE),
        _coat(_WOOD, palette.mix(_WOOD, palette.SILVER, 0.45)),
        palette.mix(_WOOD, palette.SILVER, 0.2),
    ),
}

HOURS = (
    Hour(palette.NAVY, palette.WHITE, 0.28, "sun", 170, stars=0, clouds=2),
    Hour(palette.BLUE, palette.BLUE, 0.4, "sun", 280, stars=0, clouds=5),
    Hour(palette.TEAL, _AMBER, 0.08, "sun", 140, stars=0, clouds=3),
    Hour(palette.NIGHT, palette.NAVY, 0.4, "moon", 200, stars=12, clouds=1),
    Hour(palette.INK, palette.NIGHT, 0.3, "moon", 270, stars=30, clouds=0),
)
"""A cycle is a day: morning, noon, sunset, dusk, and the boss at night."""


def hour(level: Level) -> Hour:
    return HOURS[level.in_cycle - 1]


def light(level: Level) -> Light:
    return _light(level.world, hour(level))


@lru_cache(maxsize=2)
def _light(world: World, hour: Hour) -> Light:
    air = THEMES[world].air
    haze = palette.mix(palette.mix(hour.zenith, air, 0.6), palette.INK, 0.66)
    return Light(
        palette.mix(hour.zenith, air, 0.3), palette.mix(hour.horizon, air, hour.airiness), haze
    )
