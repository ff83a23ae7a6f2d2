import pytest
from msgspec.structs import replace

from level5.party.game import Presence
from level5.platformer import GAME
from level5.platformer.rules import cues, tuning
from level5.platformer.rules.buttons import DOWN, JUMP, LEFT, RIGHT, UP, USE
from level5.platformer.rules.player import Ghost
from level5.platformer.rules.state import Mode, Phase
from level5.platformer.rules.tuning import px
from tests.level5.platformer import mishaps
from tests.level5.platformer.stage import (
    LEDGE,
    PLACED_ID,
    Stage,
    ball,
    player,
    shot,
    triangle,
)

FRIEND = player(20, seat=1)


def haunted(x=320, y=200, comebacks=0, **fields):
    ghost = Ghost(px(x), px(y), use_held=False)
    me = player(hit_points=0, ghost=ghost, comebacks=comebacks)
    return Stage(me, FRIEND, mode=Mode.PARTY, **fields)


def gather(stage, until):
    """Fly at each wisp. Returns how long it took."""
    for ticks in range(2000):
        if until():
            return ticks
        ghost = stage.me.ghost
        x, y = ghost.wisp or (ghost.x, ghost.y)
        across = RIGHT * (x > ghost.x + px(8)) | LEFT * (x < ghost.x - px(8))
        stage.run(1, [across | UP * (y > ghost.y + px(8)) | DOWN * (y < ghost.y - px(8))])
    raise AssertionError("it never happened")


@pytest.mark.parametrize(("mode", "is_ghost"), [(Mode.CLASSIC, False), (Mode.PARTY, True)])
def test_the_fallen_are_ghosts_in_party_only(mode, is_ghost):
    stage = Stage(player(hit_points=1), FRIEND, hazards=(triangle(320, 34),), mode=mode)
    stage.run(5)
    assert (stage.me.alive, stage.me.ghost is not None) == (False, is_ghost)


@pytest.mark.parametrize(
    ("button", "dx", "dy"), [(LEFT, -1, 0), (RIGHT, 1, 0), (UP, 0, 1), (JUMP, 0, 1), (DOWN, 0, -1)]
)
def test_a_ghost_flies_every_way_and_through_everything(button, dx, dy):
    stage = haunted(y=80, platforms=[LEDGE], crates=[(320, 72)], hazards=(triangle(320, 80),))
    me = stage.run(16, [button])[-1]
    assert ((me.ghost.x - px(320)) / px(40), (me.ghost.y - px(80)) / px(40)) == pytest.approx(
        (dx, dy), abs=0.1
    )
    assert me.hits == 0


@pytest.mark.parametrize("buttons", [LEFT | DOWN, RIGHT | UP])
def test_a_ghost_stays_on_the_stage(buttons):
    ghost = haunted().run(110, [buttons])[-1].ghost
    assert ghost.x in (px(10), px(630))
    assert ghost.y in (px(34), px(326))


@pytest.mark.parametrize(
    ("field", "thing"),
    [
        ("hazards", triangle(340, 200, vx=1)),
        ("hazards", ball(340, 200)),
        ("shots", shot(340, 200, 1)),
    ],
    ids=["triangle", "ball", "shot"],
)
def test_use_freezes_a_hazard_or_a_shot_for_a_second(field, thing):
    stage = haunted(**{field: (thing,)})
    stage.run(1, [USE])
    [frozen] = getattr(stage.state, field)
    assert not frozen.dangerous
    moves_again = stage.until(lambda: getattr(stage.state, field)[0].x != frozen.x)
    assert moves_again == tuning.seconds(1) + 1
    assert getattr(stage.state, field)[0].dangerous


def test_a_freeze_takes_only_the_nearest_and_makes_it_harmless():
    hazards = triangle(45, 34, vx=-4), triangle(70, 70, id=PLACED_ID + 1)
    stage = haunted(45, 50, hazards=hazards)
    stage.run(1, [USE])
    assert [h.dangerous for h in stage.state.hazards] == [False, True]
    stage.run(20, [0, RIGHT])
    assert stage.state.player(1).hits == 0


def test_mashing_cannot_beat_a_freezes_cooldown():
    stage = haunted(hazards=(triangle(330, 200), triangle(310, 200, id=PLACED_ID + 1)))
    for _ in range(tuning.FREEZE_COOLDOWN_TICKS // 2):
        stage.tap(2)
    assert stage.me.stats.freezes == 1
    stage.tap(2)
    assert stage.me.stats.freezes == 2


def test_a_freeze_with_nothing_in_reach_costs_no_cooldown():
    stage = haunted(hazards=(triangle(400, 200),))
    stage.tap(2)
    assert (stage.me.ghost.cooldown_ticks, stage.state.hazards[0].dangerous) == (0, True)


def test_three_wisps_bring_a_ghost_back_with_one_hit_point_and_a_moment_of_safety():
    stage = haunted()
    gather(stage, lambda: stage.me.alive)
    assert [cue.data[2] for cue in stage.heard(cues.WISP)] == [1, 2, 3]
    assert (stage.me.hit_points, stage.me.ghost, stage.me.safe) == (1, None, True)
    assert [cue.wait_for_seal for cue in stage.heard(cues.COMEBACK)] == [True]


def test_a_ghost_who_does_nothing_stays_one():
    assert haunted().run(300)[-1].ghost.wisps == 0


def test_each_comeback_takes_longer_than_the_last():
    def waiting_ticks():
        ghost = Ghost(px(320), px(200))
        stage.state = stage.state.with_player(replace(stage.me, hit_points=0, ghost=ghost))
        ticks = stage.until(lambda: stage.me.ghost.wisp)
        gather(stage, lambda: stage.me.alive)
        return ticks

    stage = haunted()
    assert waiting_ticks() < waiting_ticks() < waiting_ticks()


def test_nobody_comes_back_inside_a_crate():
    stage = haunted(y=36, crates=[(320, 24)])
    ghost = replace(stage.me.ghost, wisps=2, wisp=(px(320), px(36)))
    stage.state = stage.state.with_player(replace(stage.me, ghost=ghost))
    assert stage.run()[-1].alive
    assert not list(mishaps.of_state(stage.state))


def test_the_run_ends_when_nobody_is_alive_and_no_wisp_undoes_that():
    stage = haunted(hazards=(triangle(20, 34),))
    ghost = replace(stage.me.ghost, wisps=2, wisp=(px(360), px(200)))
    stage.state = stage.state.with_player(replace(stage.me, ghost=ghost))
    stage.state = stage.state.with_player(replace(FRIEND, hit_points=1))
    stage.run(40, RIGHT)
    assert (stage.state.phase, stage.state.living) == (Phase.OVER, ())


def test_a_ghost_returns_at_the_next_level_with_three_hit_points():
    stage = haunted(comebacks=3, play_ticks=tuning.seconds(30) - 1)
    stage.until(lambda: stage.state.level.number == 2)
    assert (stage.me.hit_points, stage.me.ghost, stage.me.comebacks) == (3, None, 0)


def told(stage, seat, *presences):
    for presence in presences:
        stage.state = GAME.presence(stage.state, seat, presence)


def test_a_ghost_who_is_away_and_rejoins_keeps_their_wisps():
    stage = haunted()
    gather(stage, lambda: stage.me.ghost.wisps == 2)
    told(stage, 0, Presence.AWAY, Presence.HERE)
    gather(stage, lambda: stage.me.alive)
    assert len(stage.heard(cues.WISP)) == 3


def test_in_party_too_a_newcomer_plays_from_the_next_level_even_in_a_ghosts_seat():
    stage = haunted(play_ticks=tuning.seconds(29))
    told(stage, 0, Presence.GONE, Presence.HERE)
    assert (stage.run(30)[-1].alive, stage.me.ghost) == (False, None)
    stage.until(lambda: stage.state.level.number == 2)
    assert stage.me.hit_points == 3


def test_the_run_ends_when_the_last_one_alive_leaves_a_ghost_behind():
    stage = haunted()
    told(stage, 1, Presence.GONE)
    stage.run()
    assert stage.state.phase is Phase.OVER
