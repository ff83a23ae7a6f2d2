"""What the boss does to the stage: he scatters crates and balls, and in the end rebuilds it."""

from msgspec.structs import replace

from level5.party import Dice
from level5.platformer.rules import furnishing, tuning
from level5.platformer.rules.boss.state import Boss
from level5.platformer.rules.crates import way_from
from level5.platformer.rules.fields import MAX_CRATES, MAX_PLATFORMS
from level5.platformer.rules.geometry import side
from level5.platformer.rules.hazards import AnyHazard
from level5.platformer.rules.hazards.roller import Roller
from level5.platformer.rules.level import Kind
from level5.platformer.rules.state import State
from level5.platformer.rules.terrain import Crate, Surface, Terrain


def kick_crates(state: State, boss: Boss, reach: int = 0) -> State:
    """Those that he touches, or that are within `reach` of that, fly away from him."""

    def kicked(crate: Crate) -> Crate:
        if not crate.meets(boss.x, boss.y, boss.radius + reach) or abs(crate.vy) > tuning.GRAVITY:
            return crate
        way = way_from(crate, boss.x)
        return replace(crate, vx=way * tuning.SCATTER_SPEEDS[0], vy=tuning.SCATTER_SPEEDS[1])

    crates = tuple([kicked(crate) for crate in state.crates])
    return replace(state, terrain=replace(state.terrain, crates=crates))


def shake(state: State, boss: Boss) -> State:
    """He lands, and what lies near him jumps."""
    reach = boss.radius + tuning.SHAKE_REACH

    def shaken(hazard: AnyHazard) -> AnyHazard:
        dx, dy = hazard.x - boss.x, hazard.y - boss.y
        if isinstance(hazard, Roller) and abs(dx) < reach and abs(dy) <= boss.radius:
            return replace(hazard, vx=side(dx) * abs(hazard.vx), vy=tuning.SHAKE_SPEED)
        return hazard

    state = replace(state, hazards=tuple(map(shaken, state.hazards)))
    return kick_crates(state, boss, tuning.SHAKE_REACH)


def upheave(state: State) -> State:
    """Every fixed platform becomes its world's own kind, or else crumbles. More parts drop in."""
    terrain, world, dice = state.terrain, state.level.world, Dice(state.level.seed + 1)
    homes = [surface.home for surface in terrain.platforms]
    homes = furnishing.set_moving(homes, world, MAX_PLATFORMS, dice)
    platforms = []
    for surface, home in zip(terrain.platforms, homes, strict=True):
        if surface.home.kind is Kind.FIXED:  # It sets out from where it is.
            kind = Kind.CRUMBLING if home.kind is Kind.FIXED else home.kind
            home = replace(home, kind=kind, phase_ticks=-terrain.ticks % home.period_ticks)
        platforms.append(replace(surface, home=home))
    favourites = furnishing.FAVOURITES[world]
    more_crates = min(favourites.crates, MAX_CRATES - len(terrain.crates))
    springs, places = furnishing.floor_parts(homes, favourites.springs, more_crates, dice)
    crates = [Crate(x, tuning.CEILING_Y - tuning.CRATE_SIZE) for x, _ in places]
    platforms += map(Surface.of, springs)
    terrain = Terrain(tuple(platforms), (*terrain.crates, *crates), terrain.ticks)
    return replace(state, terrain=terrain)
