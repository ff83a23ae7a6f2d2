import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from level5.party.game import Setup
from level5.party.synctest import sync_test
from level5.platformer import GAME
from level5.platformer.game import Options
from level5.platformer.rules import cues
from level5.platformer.rules.boss import Attack, Movement
from level5.platformer.rules.hazards import HAZARD_KINDS
from netcode import checksum, encode
from tests.level5.platformer.stage import cpu_team, start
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
    assert {*HAZARD_KINDS, *Movement, *Attack, *uses, *blows} - traced[1] == set()
