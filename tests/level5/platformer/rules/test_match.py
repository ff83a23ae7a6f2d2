import subprocess
import sys

import msgspec
import pytest
from msgspec.structs import replace

from level5.party.game import Attendee, Presence, Result, Setup
from level5.platformer import GAME
from level5.platformer.game import Options
from level5.platformer.rules import cues, tuning
from level5.platformer.rules.boss import Movement
from level5.platformer.rules.buttons import RIGHT
from level5.platformer.rules.state import Phase
from tests.level5.platformer.stage import Stage, player, start, triangle, watch
from tests.level5.platformer.trace import script

NEARLY_CLEARED = tuning.seconds(30) - 10


def hit_points(stage):
    return {p.seat: p.hit_points for p in stage.state.players}


def next_level(stage):
    number = stage.state.level.number
    stage.until(lambda: stage.state.level.number > number)


def finish(stage):
    stage.until(lambda: GAME.is_over(stage.state))
    return stage.state


def test_everyone_starts_apart_with_three_hit_points():
    players = start(range(5)).players
    assert [p.hit_points for p in players] == [3] * 5
    assert len({p.x for p in players}) == 5


def test_a_level_opens_with_time_to_get_ready():
    state, heard = start(level=2), []
    for _ in range(tuning.seconds(2)):
        assert state.phase is Phase.READY
        state, new = GAME.step(state, [RIGHT] * 5, ())
        heard += new
    assert (state.phase, state.hazards, state.play_ticks) == (Phase.PLAY, (), 0)
    assert state.players[0].x > tuning.px(500)
    assert [cue.kind for cue in heard] == [cues.LEVEL, cues.GO]


def test_surviving_the_timer_reaches_the_next_level():
    stage = Stage(hazards=(triangle(50, 200),), play_ticks=tuning.seconds(26))
    assert stage.until(lambda: stage.state.phase is Phase.CLEARED) == tuning.seconds(4)
    assert stage.state.hazards == ()
    assert [cue.count for cue in stage.heard(cues.COUNTDOWN)] == [3, 2, 1]
    assert [cue.wait_for_seal for cue in stage.heard(cues.CLEARED)] == [True]
    next_level(stage)
    assert (stage.state.level.number, stage.state.phase) == (2, Phase.READY)
    assert stage.state.ticks_left == stage.state.level.duration_ticks
    assert GAME.bests(stage.state, Attendee(0, "Ana", (0,))) == {"levels survived": 1}


def test_at_zero_a_player_disappears_until_the_next_level_and_returns_with_three():
    stage = Stage(
        player(hit_points=1),
        player(100, seat=1),
        hazards=(triangle(320, 34),),
        play_ticks=NEARLY_CLEARED,
    )
    [dead] = stage.run()
    assert not dead.alive
    assert set(stage.run(20, RIGHT)) == {dead}
    next_level(stage)
    assert hit_points(stage) == {0: 3, 1: 3}
    assert [cue.entity for cue in stage.heard(cues.RETURN)] == [0]


def test_nothing_heals_between_levels():
    stage = Stage(player(hit_points=1), player(seat=1, hit_points=2), play_ticks=NEARLY_CLEARED)
    next_level(stage)
    assert hit_points(stage) == {0: 1, 1: 2}


def test_when_all_are_gone_the_game_ends_after_a_short_pause():
    stage = Stage(player(hit_points=1), hazards=(triangle(320, 34),))
    stage.run()
    assert stage.state.phase is Phase.OVER
    assert GAME.results(stage.state) == []
    assert stage.until(lambda: GAME.is_over(stage.state)) == tuning.seconds(5)
    assert len(stage.heard(cues.GAME_OVER)) == 1
    assert GAME.summary(stage.state) == "Reached level 1"
    assert GAME.report(stage.state)[0]["finished"]


def test_dying_on_the_last_tick_does_not_clear_the_level():
    last_tick = tuning.seconds(30) - 1
    stage = Stage(player(hit_points=1), hazards=(triangle(320, 34),), play_ticks=last_tick)
    assert finish(stage).levels_cleared == 0


def test_the_ranking_is_by_who_lasted_longest_with_ties():
    team = [player(seat=seat, hit_points=points) for seat, points in enumerate((1, 3, 2, 3))]
    state = finish(Stage(*team, hazards=(triangle(320, 34),)))
    assert GAME.results(state) == [Result(((1, 3), (2,), (0,)))]


def test_a_match_of_set_length_ends_in_victory():
    stage = Stage(play_ticks=NEARLY_CLEARED, levels_to_win=1)
    assert GAME.summary(finish(stage)) == "Cleared level 1"
    assert stage.heard(cues.VICTORY)
    assert not stage.heard(cues.GAME_OVER)


def test_a_newcomer_plays_from_the_next_level():
    stage = Stage(player(seat=3), play_ticks=NEARLY_CLEARED)
    stage.state = GAME.presence(stage.state, 1, Presence.HERE)
    stage.run(5)
    assert hit_points(stage) == {1: 0, 3: 3}
    next_level(stage)
    assert hit_points(stage) == {1: 3, 3: 3}


def test_a_newcomer_who_never_played_is_not_ranked():
    stage = Stage(player(hit_points=1), hazards=(triangle(320, 34),))
    stage.state = GAME.presence(stage.state, 1, Presence.HERE)
    assert GAME.results(finish(stage)) == [Result(((0,),))]


def test_going_away_and_coming_back_leaves_the_character_as_it_was():
    state = Stage(player(hit_points=2)).state
    away = GAME.presence(state, 0, Presence.AWAY)
    assert away == state == GAME.presence(away, 0, Presence.HERE)


def test_the_rest_play_on_when_someone_leaves_and_the_game_ends_with_the_last():
    stage = Stage(player(), player(seat=1))
    stage.state = GAME.presence(stage.state, 0, Presence.GONE)
    stage.run(5)
    assert (hit_points(stage), stage.state.phase) == ({1: 3}, Phase.PLAY)
    stage.state = GAME.presence(stage.state, 1, Presence.GONE)
    assert GAME.results(finish(stage)) == []


def test_cues_have_unique_names_and_only_the_irreversible_wait_for_the_seal():
    *_, state = watch(start(range(3), level=10), 400)
    state = replace(state, boss=replace(state.boss, health=60))
    state = GAME.presence(state, 4, Presence.HERE)
    played = list(script(state, 0, 2400))
    state, heard = played[-1][0], [cue for _, new in played for cue in new]
    while not GAME.is_over(state):
        state, new = GAME.step(state, [0] * 5, ())
        heard += new
    names = [(cue.kind, cue.entity, cue.count) for cue in heard]
    assert len(set(names)) == len(names)
    assert {cue.kind for cue in heard if cue.wait_for_seal} == {
        *(cues.DEATH, cues.RETURN, cues.CARD, cues.LEVEL, cues.CLEARED, cues.GAME_OVER),
        *(cues.BOSS_DOWN, cues.BOSS_BURST, cues.DECIDED),
    }


def test_a_fixed_seed_gives_the_same_match_in_any_room():
    assert GAME.initial(_setup(1, Options(seed=7))) == GAME.initial(_setup(2, Options(seed=7)))
    assert GAME.initial(_setup(1, Options())) != GAME.initial(_setup(2, Options()))


def _setup(room_seed, options):
    return Setup(room_seed, (0,), options)


@pytest.mark.parametrize(
    ("options", "place"),
    [
        ({"level": 7}, (2, 2)),
        ({"cycle": 3}, (3, 1)),
        ({"cycle": 3, "level": 5}, (3, 5)),
        ({"cycle": 200, "level": 999}, (200, 4)),
    ],
)
def test_a_match_starts_at_any_level_of_any_cycle(options, place):
    [line] = GAME.report(start(**options))
    assert (line["cycle"], line["level"]) == place


@pytest.mark.parametrize("style", Movement)
def test_a_match_starts_at_any_style_of_boss(style):
    for cycle in (1, 2, 3):
        *_, state = watch(start(cycle=cycle, level=5, boss=style), tuning.CARD_TICKS + 1)
        assert state.boss.design.movement is style


def test_a_match_plays_again_from_the_seed_that_it_shows():
    state = start(seed=99, level=5)
    assert GAME.initial(_setup(1, Options(level=5, seed=state.seed))) == state


def test_options_are_read_from_strings():
    given = {"level": "7", "seed": "12", "boss": "flyer", "revive": "true", "levels": "1"}
    assert msgspec.convert(given, Options, strict=False) == Options(
        level=7, levels=1, seed=12, boss=Movement.FLYER, revive=True
    )


@pytest.mark.parametrize(
    "given",
    [
        {"level": "0"},
        {"level": "1000"},
        {"levels": "-1"},
        {"seed": "-1"},
        {"cycle": "0"},
        {"boss": "swimmer"},
        {"lives": "9"},
    ],
)
def test_options_out_of_bounds_are_refused(given):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(given, Options, strict=False)


def test_importing_the_game_does_not_import_arcade():
    code = "import sys, level5.platformer; sys.exit('arcade' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
