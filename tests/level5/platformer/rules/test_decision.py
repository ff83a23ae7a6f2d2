import pytest
from msgspec.structs import replace

from level5.platformer import GAME
from level5.platformer.rules import cues, tuning
from level5.platformer.rules.state import Mode, Phase
from level5.platformer.rules.tuning import px
from tests.level5.platformer.stage import Arena, Stage, boss, player, shot, triangle


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.PARTY])
def test_a_boss_fight_is_decided_at_the_last_blow_and_leaves_time_for_a_replay(mode):
    arena = Arena(boss=boss(health=1), shots=(shot(500, 50, 6, reflected_by=0),), mode=mode)
    arena.until(lambda: arena.heard(cues.DECIDED))
    assert arena.heard(cues.BOSS_DOWN)
    assert arena.heard(cues.DECIDED)[0].data == arena.heard(cues.BOSS_HIT)[-1].data[:2]
    phases = {state.phase for state in arena.follow(tuning.REPLAY_TICKS)}
    assert phases == {Phase.CLEARED, Phase.CARD}
    assert len(arena.heard(cues.DECIDED)) == 1


def test_a_run_is_decided_where_the_last_player_fell_and_leaves_time_for_a_replay():
    stage = Stage(player(100, hit_points=1), hazards=(triangle(100, 34),))
    stage.run()
    assert [cue.data for cue in stage.heard(cues.DECIDED)] == [(px(100), px(34))]
    assert stage.until(lambda: GAME.is_over(stage.state)) >= tuning.REPLAY_TICKS


@pytest.mark.parametrize(("levels", "decisions"), [(0, 0), (1, 1)])
def test_a_timer_decides_only_the_last_level_of_a_run(levels, decisions):
    stage = Stage(levels_to_win=levels)
    stage.state = replace(stage.state, play_ticks=stage.state.level.duration_ticks - 1)
    stage.run(2)
    assert len(stage.heard(cues.DECIDED)) == decisions
