import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from msgspec.structs import replace

from level5.party.game import Setup
from level5.party.synctest import sync_test
from level5.platformer import GAME
from level5.platformer.game import Options, Platformer
from level5.platformer.rules import cues
from level5.platformer.rules.boss import Act, Attack, Crest, Hand, Movement
from level5.platformer.rules.furnishing import FAVOURITES
from level5.platformer.rules.hazards import HAZARD_KINDS
from level5.platformer.rules.player import Ghost
from level5.platformer.rules.state import Mode, Phase
from level5.platformer.rules.worlds import World
from netcode import checksum, encode
from tests.level5.platformer.stage import boss, cpu_team, in_world, shot, start
from tests.level5.platformer.trace import scripted, trace

HERE = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def midway():
    state = scripted(start(range(5), seed=2, level=20), 0, 1000)
    assert state.boss
    assert state.hazards
    return state


@pytest.fixture(scope="module")
def traced():
    return trace()


@pytest.mark.parametrize(("seed", "seats", "level"), [(1, (0, 2, 4), 1), (2, (1, 3), 20)])
def test_the_sync_test_passes_20000_ticks_of_mashing(seed, seats, level):
    sync_test(GAME, Setup(seed, seats, Options(level=level, revive=True)), ticks=20_000)


def test_the_sync_test_passes_cpu_play_through_a_boss_into_the_second_cycle():
    team, levels = cpu_team([0, 2], seed=3), set()

    def buttons(state):
        levels.add(state.level.number)
        return team(state)

    sync_test(GAME, Setup(3, (0, 2), Options(level=5)), ticks=8000, buttons=buttons)
    assert 6 in levels


class Showcase(Platformer):
    """A fight in which the boss makes both of his moves, changes the arena and falls.

    The last player may die. The others are healed, so that the fight goes on.
    """

    def __init__(self, world, hand, crest, movement):
        self._world, self._boss = world, boss(movement, crest=crest, hand=hand, turn=1)
        self.seen = set()

    def initial(self, setup):
        state = in_world(self._world, setup.seats, level=5, mode=setup.options.mode)
        state = state.with_player(replace(state.players[-1], hit_points=1, x=self._boss.x))
        him = replace(self._boss, health=1001, full_health=3000)
        return replace(state, phase=Phase.PLAY, boss=him, shots=(shot(500, 50, 6, 0),))

    def step(self, state, buttons, orders):
        for player in state.players[:-1]:
            state = state.with_player(replace(player, hit_points=3))
        if state.boss and state.boss.attacks == 4:
            state = replace(state, boss=replace(state.boss, health=0))
        state, heard = super().step(state, buttons, orders)
        self.seen |= {cue.kind for cue in heard} | {type(p.ghost) for p in state.players}
        self.seen |= {s.home.kind for s in state.platforms if s.vx or s.vy or s.spin or not s.solid}
        if state.boss and state.boss.act in (Act.ATTACKING, Act.CHARGING):
            self.seen.add(state.boss.attack)
        return state, heard


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.PARTY])
@pytest.mark.parametrize(
    ("world", "hand", "crest", "movement"),
    list(zip(World, Hand, Crest, [*Movement, Movement.HOPPER], strict=True)),
)
def test_the_sync_test_passes_on_every_world_and_boss_move(world, hand, crest, movement, mode):
    game = Showcase(world, hand, crest, movement)
    sync_test(game, Setup(1, (0, 1, 2), Options(mode=mode)), ticks=900)
    assert game.seen >= {FAVOURITES[world].kinds[0], hand, crest, cues.UPHEAVAL, cues.BOSS_DOWN}
    assert (Ghost in game.seen) == (mode is Mode.PARTY)


def test_a_snapshot_continues_identically_in_a_fresh_process(midway):
    child = subprocess.run(
        [sys.executable, "-c", "from tests.level5.platformer.trace import resume; resume()"],
        input=encode(midway),
        stdout=subprocess.PIPE,
        check=True,
        cwd=HERE.parents[2],
        env={**os.environ, "PYTHONHASHSEED": "12345"},
    )
    assert int(child.stdout) == checksum(scripted(midway, 0, 2000))


def test_threads_can_step_the_same_level_at_once(midway):
    with ThreadPoolExecutor(3) as pool:
        ends = list(pool.map(lambda _: scripted(midway, 0, 400), range(3)))
    assert ends == [scripted(midway, 0, 400)] * 3


def test_the_rules_still_give_the_recorded_checksums(traced):
    """If the rules changed on purpose, raise `Platformer.version` and record the trace again."""
    assert traced[0] == (HERE / "trace.txt").read_text().splitlines()


def test_the_trace_covers_every_hazard_powerup_and_boss(traced):
    uses = (cues.SWING, cues.RAISE, cues.AIR_JUMP, cues.SHOOT, cues.BLAST, cues.PICK_UP)
    blows = (cues.KNOCK, cues.BLOCK, cues.REFLECT, cues.BOSS_BURST, cues.FLOOR_RED)
    parts = (cues.LAUNCH, cues.CRUMBLE, cues.TILT, cues.THUD, cues.FREEZE, cues.BOSS_SPECIAL)
    assert {*HAZARD_KINDS, *Movement, *Attack, *uses, *blows, *parts} - traced[1] == set()
