from msgspec.structs import replace

from level5.platformer.rules import tuning
from level5.platformer.rules.buttons import USE
from level5.platformer.rules.intent import Verb, intent
from level5.platformer.rules.tuning import px
from tests.level5.platformer.stage import (
    Arena,
    Stage,
    player,
    shot,
    start,
    triangle,
)


def fallen_pair(**fields):
    arena = Arena(player(hit_points=1), player(335, seat=1), shots=(shot(320, 34),), **fields)
    arena.run()
    arena.hold_him()
    return arena


def test_reviving_is_off_by_default():
    assert (start().revives_allowed, start(revive=True).revives_allowed) == (False, True)
    assert not fallen_pair().run(100, USE)[-1].alive


def test_a_teammate_revives_a_fallen_player_once_a_fight():
    arena = fallen_pair(revives_allowed=True)
    assert intent(arena.state, arena.state.players[1]).verb is Verb.REVIVE
    assert arena.until(lambda: arena.me.alive, USE) == tuning.REVIVE_TICKS
    assert (arena.me.hit_points, arena.me.safe, arena.me.x) == (1, True, px(320))
    assert arena.state.players[1].stats.revives == 1
    arena.state = replace(arena.state, shots=(shot(320, 34),))
    arena.until(lambda: not arena.me.alive)
    assert not arena.run(100, USE)[-1].alive


def test_letting_go_starts_a_revive_again():
    arena = fallen_pair(revives_allowed=True)
    arena.run(50, USE)
    arena.run()
    assert not arena.run(50, USE)[-1].alive


def test_nobody_is_revived_outside_a_boss_fight():
    team = player(hit_points=1), player(340, seat=1)
    stage = Stage(*team, hazards=(triangle(316, 34),), revives_allowed=True)
    assert not stage.run(100, USE)[-1].alive
