"""Small hand-built stages, played through the game's own step."""

from msgspec.structs import replace

from level5.party.game import SEATS, Setup, Sight
from level5.platformer import GAME
from level5.platformer.game import Options
from level5.platformer.rules import tuning
from level5.platformer.rules.hazards import Ball, Triangle
from level5.platformer.rules.items import Health
from level5.platformer.rules.level import Level, Platform
from level5.platformer.rules.player import Player
from level5.platformer.rules.state import Phase, State
from level5.platformer.rules.tuning import FLOOR_Y, px

PLACED_ID = 50_000
"""What a test places has an id from here up, which tells it from what the level spawns."""
LEDGE = Platform(px(280), px(360), FLOOR_Y + px(48))


def start(seats=(0,), seed=0, **options):
    return GAME.initial(Setup(seed, tuple(seats), Options(**options)))


def player(x=320, y=24, seat=0, **fields):
    return Player(seat, px(x), px(y), **fields)


def triangle(x, y, vx=0, vy=0, warning_ticks=0, id=PLACED_ID):
    radius, life_ticks = tuning.TRIANGLE_RADIUS, tuning.seconds(20)
    return Triangle(id, px(x), px(y), radius, px(vx), px(vy), warning_ticks, 0, life_ticks)


def ball(x, y=36, vx=2, radius=12, id=PLACED_ID):
    return Ball(id, px(x), px(y), px(radius), px(vx), 0, 0, 0, abs(px(vx)), 0, 0)


def health(x, y):
    life_ticks = tuning.HEALTH_LIFE_TICKS
    return Health(PLACED_ID - 1, px(x), px(y), tuning.HEALTH_RADIUS, px(x), px(y), life_ticks)


class Stage:
    """A running level with nothing on it but what the test put there."""

    def __init__(self, *players, platforms=(), floor_warnings=(), **fields):
        level = Level(1, 0, tuning.seconds(30), tuple(platforms), tuple(floor_warnings))
        self.state = State(0, level, players or (player(),), Phase.PLAY, **fields)
        self.cues = []

    @property
    def me(self):
        return self.state.players[0]

    def run(self, ticks=1, buttons=0):
        """Every seat holds `buttons`. Returns the first player after each tick."""
        path = []
        for _ in range(ticks):
            state, cues = GAME.step(self.state, [buttons] * SEATS, ())
            self.cues += cues
            self.state = replace(
                state,
                hazards=tuple(h for h in state.hazards if h.id >= PLACED_ID),
                items=tuple(i for i in state.items if i.id >= PLACED_ID - 1),
            )
            path += self.state.players[:1]
        return path

    def until(self, condition, buttons=0, limit_ticks=3000):
        """Returns the number of ticks that it took."""
        for ticks in range(limit_ticks):
            if condition():
                return ticks
            self.run(1, buttons)
        raise AssertionError("it never happened")

    def heard(self, kind):
        return [cue for cue in self.cues if cue.kind == kind]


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
