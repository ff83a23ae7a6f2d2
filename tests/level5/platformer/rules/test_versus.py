import pytest
from msgspec.structs import replace

from benchmarks import versus as benchmark
from level5.party import Attendee, Presence, Setup
from level5.party.synctest import sync_test
from level5.platformer import GAME
from level5.platformer.game import Options
from level5.platformer.rules import cues, mode_tuning, tuning
from level5.platformer.rules.buttons import DOWN, LEFT, RIGHT, USE
from level5.platformer.rules.gear import Gear, Powerup
from level5.platformer.rules.player import Ghost, Stats
from level5.platformer.rules.state import Mode, Phase
from level5.platformer.rules.tuning import px
from level5.platformer.rules.versus import arena, rounds
from level5.platformer.rules.versus.state import Knockout
from tests.level5.platformer.stage import Round, Stage, ball, loot, player, start, triangle


def rival(x, seat=1, powerup=None, wins=0, **fields):
    fields = {"hit_points": 2, "gear": Gear(powerup), "stats": Stats(rounds_won=wins)} | fields
    return player(x, seat=seat, survived_ticks=1, **fields)


def ghost(x, seat):
    return rival(x, seat, hit_points=0, ghost=Ghost(px(x), px(50), use_held=False))


def doomed(*wins):
    """All but seat 0 fall in the next tick."""
    players = [rival(100 * n + 100, n, wins=won, hit_points=1) for n, won in enumerate(wins)]
    hazards = [triangle(100 * n + 100, 34, id=50_000 + n) for n in range(1, len(wins))]
    return Round(*players, hazards=tuple(hazards))


@pytest.mark.parametrize("powerup", [None, *Powerup])
def test_use_throws_a_rival_away_and_does_no_damage(powerup):
    stage = Round(rival(300, 0, powerup), rival(318))
    stage.run(12, [USE])
    stage.run(30)
    shoved = stage.state.players[1]
    assert shoved.x > px(318 + 48)
    assert (shoved.hit_points, stage.me.stats.shoves, stage.me.x) == (2, 1, px(300))
    assert not stage.state.arrows


@pytest.mark.parametrize("powerup", [None, *Powerup])
def test_outside_versus_nothing_shoves_a_friend(powerup):
    stage = Stage(rival(300, 0, powerup), rival(318), mode=Mode.PARTY)
    stage.run(30, [USE])
    assert stage.state.players[1].x == px(318)


def test_two_who_shove_at_once_both_fly_as_far():
    stage = Round(rival(310, 0), rival(330, facing=-1))
    stage.run(40, USE)
    left, right = stage.state.players
    assert px(320) - left.x == pytest.approx(right.x - px(320), abs=px(0.1))
    assert left.x < px(270)


def test_no_seat_is_always_first_to_a_powerup():
    takers = set()
    for play_ticks in (0, 1):
        stage = Round(rival(320, 0), rival(320), items=(loot(Powerup.BOW),), play_ticks=play_ticks)
        stage.run(1, USE)
        takers |= {p.seat for p in stage.state.players if p.gear.powerup}
    assert takers == {0, 1}


def test_a_raised_shield_stops_a_shove_and_a_stomp():
    stage = Round(rival(290, 0, Powerup.SWORD), rival(320, 1, Powerup.SHIELD), rival(320, 2, y=70))
    stage.run(25, [USE, USE])
    assert stage.heard(cues.SWING)
    assert (stage.state.players[1].x, stage.heard(cues.STOMP)) == (px(320), [])


def test_nobody_is_shoved_before_the_round_begins():
    stage = Round(rival(300, 0), rival(318))
    stage.state = replace(stage.state, phase=Phase.READY)
    stage.run(20, USE)
    assert not stage.heard(cues.SHOVE)


@pytest.mark.parametrize(
    ("hazard", "cause"), [(triangle(370, 44), "triangle"), (ball(380, vx=-1), "ball")]
)
def test_a_knockout_after_a_shove_is_the_shovers(hazard, cause):
    stage = Round(rival(300, 0), rival(318, hit_points=1), hazards=(hazard,))
    stage.run(20, [USE])
    assert stage.state.versus.knockouts == (Knockout(1, 0, cause),)
    assert stage.me.stats.knockouts == 1


@pytest.mark.parametrize(
    ("since_shove_ticks", "knocked_by", "credited"),
    [(mode_tuning.CREDIT_TICKS, None, None), (900, 2, 2), (900, 1, None), (10, 2, 0)],
)
def test_credit_goes_to_a_recent_shover_or_else_to_the_hazards_knocker(
    since_shove_ticks, knocked_by, credited
):
    victim = rival(500, hit_points=1, shoved_by=0, since_shove_ticks=since_shove_ticks)
    hazard = replace(triangle(500, 34), knocked_by=knocked_by)
    stage = Round(rival(100, 0), victim, rival(200, 2), hazards=(hazard,))
    stage.run()
    assert stage.state.versus.knockouts == (Knockout(1, credited, "triangle"),)


def test_a_stomp_stuns_briefly_and_not_again_at_once():
    stage = Round(rival(320, 0), rival(320, y=60, grounded=False))
    stage.until(lambda: stage.heard(cues.STOMP))
    assert {p.x for p in stage.run(mode_tuning.STUN_TICKS, [RIGHT])} == {px(320)}
    assert len(stage.heard(cues.LAUNCH)) > 1
    assert stage.run(5, [RIGHT])[-1].x > px(320)
    assert (stage.me.hit_points, stage.state.players[1].stats.stomps) == (2, 1)


def test_a_ghost_scares_the_nearest_away_from_itself_and_must_then_wait():
    stage = Round(rival(320, 0), rival(600), ghost(340, 2))
    stage.run(1, [0, 0, USE])
    stage.run(40)
    assert stage.me.x < px(290)
    assert stage.me.shoved_by == 2
    stage.run(15, [0, 0, LEFT])
    stage.run(1, [0, 0, USE])
    assert len(stage.heard(cues.HAUNT)) == stage.state.players[2].stats.haunts == 1


def test_a_ghost_has_no_wisps_and_freezes_nothing():
    stage = Round(rival(100, 0), rival(600), ghost(340, 2), hazards=(triangle(340, 60),))
    stage.run(120, USE | DOWN)
    assert stage.state.players[2].ghost.wisp is None
    assert not stage.heard(cues.FREEZE)


def test_the_last_one_alive_wins_the_round_and_all_start_the_next_afresh():
    stage = doomed(0, 0, 0)
    stage.run()
    assert (stage.state.versus.winner, stage.me.stats.rounds_won) == (0, 1)
    assert len(stage.heard(cues.DECIDED)) == 1
    assert stage.until(lambda: stage.state.phase is Phase.READY) > tuning.REPLAY_TICKS
    assert {(p.hit_points, p.ghost) for p in stage.state.players} == {(2, None)}
    assert (stage.state.level.number, stage.state.versus.knockouts) == (2, ())


def test_the_last_two_falling_together_is_a_draw():
    stage = Round(
        rival(320, 0, hit_points=1), rival(320, hit_points=1), hazards=(triangle(320, 34),)
    )
    stage.run()
    assert (stage.state.phase, stage.state.versus.winner) == (Phase.CLEARED, None)
    assert stage.heard(cues.DRAW)


def test_the_first_to_five_rounds_wins_the_match():
    stage = doomed(4, 2, 4)
    stage.until(lambda: GAME.is_over(stage.state))
    assert GAME.results(stage.state)[0].ranking == ((0,), (2,), (1,))
    assert GAME.scorecard(stage.state).has_winner
    assert GAME.summary(stage.state) == "Decided in 1 round"
    assert GAME.bests(stage.state, Attendee(0, "Ana", (0,))) == {}
    assert start((0, 1), mode=Mode.VERSUS, rounds=2).versus.rounds_to_win == 2


def test_whoever_trails_by_three_starts_with_a_shield():
    stage = doomed(2, 1, 0)
    stage.until(lambda: stage.state.phase is Phase.READY)
    assert [p.gear.powerup for p in stage.state.players] == [None, None, Powerup.SHIELD]


@pytest.mark.parametrize("y", [24, 300])
def test_the_walls_come_after_30_seconds_and_end_the_round_within_45(y):
    assert arena.wall_width(tuning.seconds(30)) == 0 < arena.wall_width(tuning.seconds(30) + 1)
    stage = Round(rival(320, 0), rival(320), play_ticks=tuning.seconds(30) - 1)
    stage.run()
    assert stage.heard(cues.CLOSING)
    stage.state = replace(stage.state, play_ticks=tuning.seconds(41))
    while stage.state.phase is Phase.PLAY:
        for each in stage.state.living:
            best = replace(each, x=px(320), y=px(y), gear=Gear(Powerup.SHIELD, blocking=True))
            stage.state = stage.state.with_player(best)
        stage.run(1, USE)
        assert stage.state.play_ticks <= tuning.seconds(45)
    assert stage.me.hit_by == "wall"


def test_every_seat_starts_in_every_place_and_no_round_has_a_boss():
    state = start((0, 2, 4), mode=Mode.VERSUS)
    openings = [rounds.begin(state, number, 5) for number in range(1, 31)]
    assert len({(p.seat, p.x) for opening in openings for p in opening.players}) == 9
    assert len({opening.level.platforms for opening in openings}) == 30
    assert not any(opening.level.has_boss for opening in openings)


def test_a_newcomer_plays_from_the_next_round_and_a_leaver_forfeits_this_one():
    stage = Round(rival(100, 0), rival(500))
    stage.state = GAME.presence(GAME.presence(stage.state, 3, Presence.HERE), 1, Presence.GONE)
    stage.run()
    assert stage.state.versus.winner == 0
    stage.until(lambda: stage.state.phase is Phase.READY)
    assert [p.seat for p in stage.state.living] == [0, 3]


def test_alone_a_round_is_won_by_outlasting_the_timer_and_a_fall_ends_the_match():
    state = start(mode=Mode.VERSUS)
    stage = Stage()
    stage.state = replace(state, phase=Phase.PLAY, play_ticks=mode_tuning.ROUND_TICKS - 5)
    assert stage.until(lambda: stage.me.stats.rounds_won) == 5
    stage.state = replace(state, phase=Phase.PLAY, hazards=(triangle(320, 34),))
    stage.until(lambda: GAME.is_over(stage.state))
    assert GAME.summary(stage.state) == "Ended after 1 round"


def test_a_match_that_everyone_leaves_ends():
    stage = Round(rival(100, 0))
    stage.state = GAME.presence(stage.state, 0, Presence.GONE)
    stage.run()
    assert stage.state.phase is Phase.OVER


def test_the_sync_test_passes_on_versus():
    sync_test(GAME, Setup(1, (0, 1, 3, 4), Options(mode=Mode.VERSUS)), ticks=2500)


def test_cpus_go_for_each_other_until_one_wins():
    only = benchmark.play(players=2, seed=1, rounds_to_win=1)[-1]
    assert only.winner is not None
    assert only.shoved[True] > 0


def test_the_benchmark_notices_a_favoured_seat():
    assert benchmark.chance_of_at_least(3, 3, players=2) == 1 / 8
    rigged = [[benchmark.Round(1, seat, (), None)] for seat in [0] * 40 + [1] * 10]
    assert list(benchmark.report_seats({2: rigged}))
    assert not list(benchmark.report_seats({2: rigged[28:]}))
