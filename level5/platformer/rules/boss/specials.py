"""The move of each kind of hand and crest.

Each is a function from the state to what one beat of the move adds to it. `SPECIALS` says how many
beats there are, and how far apart. Every crest's move threatens every player, wherever they are.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Final, NamedTuple

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import tuning
from level5.platformer.rules.boss.design import Crest, Hand
from level5.platformer.rules.boss.state import Boss
from level5.platformer.rules.boss.strike import Form, Strike
from level5.platformer.rules.fields import MAX_HAZARDS, clamp
from level5.platformer.rules.geometry import side, towards
from level5.platformer.rules.hazards import Ball
from level5.platformer.rules.hazards.roller import Roller
from level5.platformer.rules.level import Kind
from level5.platformer.rules.player import Player
from level5.platformer.rules.projectiles import Missile, Shot
from level5.platformer.rules.state import State
from level5.platformer.rules.terrain import FLOOR, Surface

Launched = Iterable[Strike | Shot | Ball]
"""Their ids are given afterwards."""


class Special(NamedTuple):
    beat: Callable[[State, Boss, Player, Dice], Launched]
    beats: tuple[int, int, int]
    """By his anger."""
    gap_ticks: int


class _Stretch(NamedTuple):
    x: int
    y: int
    half_width: int
    footing: int = FLOOR


def _punch(state: State, boss: Boss, prey: Player, dice: Dice) -> Launched:
    """His fist flies off at someone. Sent back, it is a big hit."""
    vx, vy = towards(prey.x - boss.x, prey.middle_y - boss.y, tuning.FIST_SPEED)
    yield Shot(0, boss.x, boss.y, tuning.HEAVY_SHOT_RADIUS, vx, vy, kind=Missile.FIST)


def _throw_axe(state: State, boss: Boss, prey: Player, dice: Dice) -> Launched:
    """It flies a little past its prey, hangs for a moment, and comes back."""
    dx, dy = prey.x - boss.x, prey.middle_y - boss.y
    vx, vy = towards(dx, dy, tuning.AXE_SPEED)
    ticks = (abs(dx) + abs(dy) + tuning.AXE_OVERRUN) // (abs(vx) + abs(vy))
    radius = tuning.HEAVY_SHOT_RADIUS
    yield Shot(0, boss.x, boss.y, radius, vx, vy, kind=Missile.AXE, timer_ticks=ticks)


def _lob(state: State, boss: Boss, prey: Player, dice: Dice) -> Launched:
    """A ball that comes down just short of someone, to be swatted back."""
    radius, ticks = tuning.LOBBED_RADIUS, tuning.LOB_TICKS
    alike = sum(isinstance(h, Roller) and h.radius == radius for h in state.hazards)
    if alike >= tuning.BALLS_PER_RADIUS or len(state.hazards) >= MAX_HAZARDS:
        return
    way = side(prey.x - boss.x)
    x, y = boss.x + way * (boss.radius + radius), min(boss.y + boss.radius, tuning.CEILING_Y)
    vx = way * clamp(way * (prey.x - x) // ticks, tuning.LOB_SPEEDS[0], tuning.LOB_SPEEDS[1])
    vy = (prey.middle_y - y) // ticks + tuning.BALL_GRAVITY * ticks // 2
    vy = clamp(vy, -tuning.MAX_SPEED, tuning.MAX_SPEED)
    if not any(player.within(x, y, radius + tuning.WAKING_CLEARANCE) for player in state.living):
        yield Ball(0, x, y, radius, vx, vy, 0, 0, abs(vx), 0, 0)


def _quake(state: State, boss: Boss, prey: Player, dice: Dice) -> Launched:
    """He has come down to the floor, and sends a wave along it each way."""
    for way in (-1, 1):
        size, life = tuning.WAVE_SIZE, tuning.STAGE_WIDTH // tuning.WAVE_SPEED
        yield Strike(0, Form.WAVE, boss.x, tuning.FLOOR_Y, *size, 0, life, way * tuning.WAVE_SPEED)


def _slash(state: State, boss: Boss, prey: Player, dice: Dice) -> Launched:
    """At the platform that someone has kept to for longest. With nobody up, at his prey."""
    up = [p for p in state.living if _platform_under(state, p)]
    camper = max(up, key=lambda player: player.camp_ticks, default=prey)
    x, y, half_width, footing = _stretch_under(state, camper, tuning.SLASH_HALF_WIDTH)
    timers = tuning.STRIKE_WARNING_TICKS, tuning.SLASH_TICKS
    yield Strike(0, Form.SLASH, x, y, half_width, tuning.SLASH_HEIGHT, *timers, footing=footing)


def rockfall(state: State, boss: Boss, prey: Player, dice: Dice) -> Launched:
    """After a charge. His crash into the wall shakes a rock loose over everyone, and some more."""
    strays = [dice.between(0, tuning.STAGE_WIDTH) for _ in range(tuning.ROCK_STRAYS[boss.anger])]
    y, fall = tuning.CEILING_Y - tuning.ROCK_SIZE[1], -tuning.ROCK_SPEED
    for x in _apart([player.x for player in state.living] + strays, tuning.STRIKE_SPACING):
        timers = tuning.STRIKE_WARNING_TICKS, tuning.CEILING_Y // tuning.ROCK_SPEED
        yield Strike(0, Form.ROCK, x, y, *tuning.ROCK_SIZE, *timers, 0, fall)


def _erupt(state: State, boss: Boss, prey: Player, dice: Dice) -> Launched:
    """Spikes burst from under everyone, again and again."""
    for player in state.living:
        _, y, _, footing = _stretch_under(state, player, 0)
        if surface := _platform_under(state, player):
            y = surface.height(player.x)
        timers = tuning.STRIKE_WARNING_TICKS, tuning.SPIKES_TICKS
        yield Strike(0, Form.SPIKES, player.x, y, *tuning.SPIKES_SIZE, *timers, footing=footing)


def _call_guards(state: State, boss: Boss, prey: Player, dice: Dice) -> Launched:
    """Two march in from a wall at each height where someone stands, from each side in turn."""
    heights = [_stretch_under(state, player, 0).y for player in state.living]
    way, speed = 1 if boss.beat % 2 else -1, tuning.GUARD_SPEED
    x, life = 0 if way > 0 else tuning.STAGE_WIDTH, tuning.STAGE_WIDTH // speed
    for y in _apart(heights, tuning.GUARD_SIZE[1] // 2):
        for lag_ticks in tuning.GUARD_FILE_TICKS:
            timers = tuning.STRIKE_WARNING_TICKS + lag_ticks, life
            yield Strike(0, Form.GUARD, x, y, *tuning.GUARD_SIZE, *timers, way * speed)


def _lightning(state: State, boss: Boss, prey: Player, dice: Dice) -> Launched:
    """A bolt through everyone, with room to stand beside each."""
    size = tuning.BOLT_HALF_WIDTH, tuning.CEILING_Y - tuning.FLOOR_Y
    for x in _apart([player.x for player in state.living], tuning.BOLT_HALF_WIDTH):
        timers = tuning.STRIKE_WARNING_TICKS, tuning.BOLT_TICKS
        yield Strike(0, Form.BOLT, x, tuning.FLOOR_Y, *size, *timers)


def _kindle(state: State, boss: Boss, prey: Player, dice: Dice) -> Launched:
    """Whatever anyone stands on burns for longer than a jump lasts."""
    stretches = [_stretch_under(state, player, tuning.FIRE_HALF_WIDTH) for player in state.living]
    for x, y, half_width, footing in dict.fromkeys(stretches):
        timers = tuning.FIRE_WARNING_TICKS, tuning.FIRE_TICKS
        yield Strike(0, Form.FIRE, x, y, half_width, tuning.FIRE_HEIGHT, *timers, footing=footing)


def torn_out(state: State, slash: Strike) -> State:
    """The claws land."""
    if not isinstance(state.terrain.under(slash.footing), Surface):
        return state
    changes = {"solid": False, "worn_ticks": 0, "gone_ticks": tuning.TORN_OUT_TICKS}
    return replace(state, terrain=state.terrain.with_platform(slash.footing, **changes))


def _platform_under(state: State, player: Player) -> Surface | None:
    """The one that they stand on, or hop about on. A spring is none."""
    surface = state.terrain.under(player.footing)
    if not isinstance(surface, Surface) or surface.home.kind is Kind.SPRING:
        return None
    is_over = surface.spans(player.x) and player.y >= surface.height(player.x)
    return surface if is_over and surface.solid else None


def _stretch_under(state: State, player: Player, half_width: int) -> _Stretch:
    """All of a platform, or else that much of what is there."""
    if surface := _platform_under(state, player):
        return _Stretch(surface.middle, surface.y, surface.right - surface.middle, player.footing)
    return _Stretch(player.x, player.y if player.grounded else tuning.FLOOR_Y, half_width)


def _apart(places: Iterable[int], spacing: int) -> Iterator[int]:
    taken: list[int] = []
    for place in places:
        if all(abs(place - other) >= spacing for other in taken):
            taken.append(place)
            yield place


SPECIALS: Final[dict[Hand | Crest, Special]] = {
    Hand.FIST: Special(_punch, (2, 2, 3), tuning.seconds(0.7)),
    Hand.AXE: Special(_throw_axe, (1, 2, 2), tuning.seconds(0.9)),
    Hand.CANNON: Special(_lob, (2, 2, 3), tuning.seconds(0.7)),
    Hand.MACE: Special(_quake, (1, 2, 2), tuning.seconds(1)),
    Hand.CLAW: Special(_slash, (1, 1, 2), tuning.seconds(1)),
    Crest.SPIKES: Special(_erupt, (3, 3, 4), tuning.seconds(0.65)),
    Crest.CROWN: Special(_call_guards, (2, 2, 3), tuning.seconds(1.2)),
    Crest.FEELERS: Special(_lightning, (2, 2, 3), tuning.seconds(1.1)),
    Crest.FLAME: Special(_kindle, (1, 1, 1), tuning.seconds(1.8)),
}
"""The horns' charge is no beat but an act of its own: see `fight`."""
