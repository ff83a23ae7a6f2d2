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
from level5.platformer.rules.hazards import Ball
from netcode import checksum, encode
from tests.level5.platformer.stage import cpu_team, start
from tests.level5.platformer.trace import scripted, trace

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def midway():
    state = scripted(start(range(5), seed=2, level=12), 0, 900)
    assert any(isinstance(hazard, Ball) and hazard.dangerous for hazard in state.hazards)
    return state


@pytest.mark.parametrize(("seed", "seats", "level"), [(1, (0, 1, 2, 3, 4), 1), (2, (1, 3), 14)])
def test_the_sync_test_passes_20000_ticks_of_mashing(seed, seats, level):
    sync_test(GAME, Setup(seed, seats, Options(level=level)), ticks=20_000)


def test_the_sync_test_passes_20000_ticks_of_cpu_play_into_the_second_cycle():
    team, cycles = cpu_team([0, 2], seed=3), set()

    def buttons(state):
        cycles.add(state.level.cycle)
        return team(state)

    sync_test(GAME, Setup(3, (0, 2), Options()), ticks=20_000, buttons=buttons)
    assert 2 in cycles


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


def test_the_rules_still_give_the_recorded_checksums():
    """If the rules changed on purpose, raise `Platformer.version` and record the trace again."""
    assert trace() == (HERE / "trace.txt").read_text().splitlines()
