"""Small hand-built stages, played through the game's own step."""

from msgspec.structs import replace

from level5.party.cpu import Sight
from level5.party.game import SEATS, Setup
from level5.platformer import GAME
from level5.platformer.game import Options
from level5.platformer.rules import cues, tuning
from level5.platformer.rules.boss import Act, Attack, Boss, Crest, Design, Hand, Look, Movement
from level5.platformer.rules.buttons import USE
from level5.platformer.rules.formations import Formation
from level5.platformer.rules.gear import Gear
from level5.platformer.rules.hazards import (
    Ball,
    Beam,
    Bounder,
    Chaser,
    Diamond,
    Shard,
    Spike,
    Triangle,
    Zigzag,
)
from level5.platformer.rules.items import Health, Loot
from level5.platformer.rules.level import Kind, Level, Platform
from level5.platformer.rules.player import Player
from level5.platformer.rules.projectiles import Shot
from level5.platformer.rules.state import Mode, Phase, State
from level5.platformer.rules.terrain import FLOOR, Terrain
from level5.platformer.rules.tuning import FLOOR_Y, px
from level5.platformer.rules.versus.state import Versus
from level5.platformer.rules.worlds import world_of

PLACED_ID = 50_000
"""What a test places has an id from here up, clear of what the level spawns."""
LEDGE = Platform(px(280), px(360), FLOOR_Y + px(48))


def start(seats=(0,), seed=0, **options):
    return GAME.initial(Setup(seed, tuple(seats), Options(**options)))


def in_world(world, seats=(0,), seed=0, **options):
    """A match that starts in the first cycle that is set in this world."""
    cycle = next(cycle for cycle in range(1, 6) if world_of(seed, cycle) is world)
    return GAME.initial(Setup(0, tuple(seats), Options(seed=seed, cycle=cycle, **options)))


def player(x=320, y=24, seat=0, **fields):
    return Player(seat, px(x), px(y), **fields)


def part(kind, **changes):
    """The ledge, as another kind of platform. One that travels goes as far as it may."""
    travel = {Kind.LIFT: px(40), Kind.SHUTTLE: px(48), Kind.SWING: px(48)}.get(kind, 0)
    return replace(LEDGE, **{"kind": kind, "travel": travel, **changes})


def rider(x=320, y=72, footing=0, **fields):
    return player(x, y, footing=footing, **fields)


def triangle(x, y, vx=0, vy=0, warning_ticks=0, id=PLACED_ID):
    radius, life_ticks = tuning.TRIANGLE_RADIUS, tuning.seconds(20)
    return Triangle(id, px(x), px(y), radius, px(vx), px(vy), warning_ticks, 0, life_ticks)


def ball(x, y=36, vx=2, radius=12, id=PLACED_ID):
    return Ball(id, px(x), px(y), px(radius), px(vx), 0, 0, 0, abs(px(vx)), 0, 0)


def bounder(x, y, vx, vy=0):
    return Bounder(PLACED_ID, px(x), px(y), px(12), px(vx), px(vy), 0, 0, abs(px(vx)), 0, 0)


def spike(x, vx):
    return Spike(PLACED_ID, px(x), px(32), tuning.SPIKE_RADIUS, px(vx), 0, 0, 0, px(vx))


def beam(x, y=34, vertical=True, warning_ticks=tuning.BEAM_FADE_TICKS):
    return Beam(PLACED_ID, px(x), px(y), tuning.BEAM_RADIUS, 0, 0, warning_ticks, 0, vertical)


def zigzag(x, y, vx, vy):
    return replace(
        Zigzag.announced(PLACED_ID, *map(px, (x, y, vx, vy)), tuning.ZIGZAG_LIFE_TICKS),
        warning_ticks=0,
    )


def chaser(x, y, vx):
    return Chaser(PLACED_ID, px(x), px(y), tuning.CHASER_RADIUS, px(vx), 0, 0, 0, abs(px(vx)))


def shard(x, y):
    return Shard(PLACED_ID, px(x), px(y), tuning.SHARD_RADIUS, 0, px(-2), 0, 0, FLOOR_Y)


def diamond(x, **changes):
    """The foot of a wall, which runs leftwards along the floor."""
    foot = next(Diamond.all_of(Formation(0, mirrored=True), PLACED_ID))
    while foot.x > px(x):
        foot = foot.moved(None, ())
    return replace(foot, **{"warning_ticks": 0, **changes})


def shot(x, y, vx=0, reflected_by=None):
    return Shot(PLACED_ID + x, px(x), px(y), tuning.SHOT_RADIUS, px(vx), 0, 0, reflected_by)


def armed(powerup, **fields):
    return player(gear=Gear(powerup), **fields)


def loot(powerup, x=320):
    return Loot(PLACED_ID - 2, px(x), px(32), tuning.LOOT_RADIUS, powerup, footing=FLOOR)


def boss(
    movement=Movement.WALKER,
    attacks=(Attack.AIMED,),
    size=0,
    x=560,
    y=None,
    crest=Crest.FLAME,
    hand=Hand.FIST,
    turn=0,
    **fields,
):
    """Unless told otherwise he has 100 health, and has just begun to wind up."""
    design = Design("Test", Look(0, 0, 0, crest, hand, 0), size, movement, attacks, 100, 100, 100)
    y = FLOOR_Y + tuning.BOSS_RADII[size] if y is None else px(y)
    return Boss(
        design,
        px(x),
        y,
        **{
            "health": 100,
            "full_health": 100,
            "act": Act.WINDING_UP,
            "grounded": y == FLOOR_Y + tuning.BOSS_RADII[size],
            "goal_y": y,
            "attacks": turn,
            **fields,
        },
    )


def wielding(move, **fields):
    """A boss who winds up for the move of this hand or crest."""
    if isinstance(move, Hand):
        return boss(hand=move, turn=3, **fields)
    return boss(crest=move, turn=1, **fields)


def health(x, y):
    life_ticks = tuning.HEALTH_LIFE_TICKS
    return Health(PLACED_ID - 1, px(x), px(y), tuning.HEALTH_RADIUS, px(x), px(y), life_ticks)


class Stage:
    """A running level with nothing on it but what the test put there."""

    def __init__(self, *players, platforms=(), floor_warnings=(), crates=(), **fields):
        level = Level(
            1,
            0,
            tuning.seconds(30),
            tuple(platforms),
            tuple(floor_warnings),
            crates=tuple((px(x), px(y)) for x, y in crates),
        )
        self.state = State(
            0, level, players or (player(),), Phase.PLAY, terrain=Terrain.of(level), **fields
        )
        self.cues = []

    @property
    def me(self):
        return self.state.players[0]

    def run(self, ticks=1, buttons=0):
        """Every seat holds `buttons`, or its own of a list. Returns the first player's path."""
        path, held = [], [buttons] * SEATS if isinstance(buttons, int) else buttons + [0] * SEATS
        for _ in range(ticks):
            state, heard = GAME.step(self.state, held[:SEATS], ())
            spawned = [cue for cue in heard if cue.kind in (cues.WARNING, cues.ITEM)]
            ids = {cue.entity for cue in spawned}
            self.cues += [cue for cue in heard if cue not in spawned]
            self.state = replace(
                state,
                hazards=tuple(h for h in state.hazards if h.id not in ids),
                items=tuple(i for i in state.items if i.id not in ids),
            )
            path += self.state.players[:1]
        return path

    def follow(self, ticks, buttons=0):
        """Yield the state after each tick."""
        for _ in range(ticks):
            self.run(1, buttons)
            yield self.state

    def tap(self, ticks):
        """Press Use for the first of these ticks."""
        self.run(1, USE)
        self.run(ticks - 1)

    def until(self, condition, buttons=0, limit_ticks=3000):
        """Returns the number of ticks that it took."""
        for ticks in range(limit_ticks):
            if condition():
                return ticks
            self.run(1, buttons)
        raise AssertionError("it never happened")

    def heard(self, kind):
        return [cue for cue in self.cues if cue.kind == kind]


class Arena(Stage):
    """A boss fight that is under way."""

    def __init__(self, *players, **fields):
        super().__init__(*players, **{"boss": boss(), **fields})
        self.state = replace(self.state, level=replace(self.state.level, number=5))

    @property
    def boss(self):
        return self.state.boss

    def hold_him(self):
        """He stays where he is, and holds his fire for as long as he would roam."""
        idle = replace(self.boss, act=Act.ROAMING, act_ticks=0, goal_x=self.boss.x)
        self.state = replace(self.state, boss=idle)


class Round(Stage):
    """A round of Versus that is under way."""

    def __init__(self, *players, **fields):
        super().__init__(*players, mode=Mode.VERSUS, versus=Versus(), **fields)
        self.state = replace(self.state, level=replace(self.state.level, is_arena=True))


def cpu_team(seats, seed):
    """A function from a state to the buttons of every seat."""
    cpus = {seat: GAME.cpu(seat, seed) for seat in seats}
    return lambda state: [
        cpus[seat].act(Sight(state, state)).buttons if seat in cpus else 0 for seat in range(SEATS)
    ]


def watch(state, ticks):
    """Yield the states of a level whose players stand still and cannot be hurt."""
    for _ in range(ticks):
        state = replace(state, players=tuple(replace(p, since_hit_ticks=0) for p in state.players))
        state, _ = GAME.step(state, [0] * SEATS, ())
        yield state
