from itertools import combinations

import pytest
from msgspec.structs import asdict, replace

from benchmarks import fairness
from level5.party import Presence, Setup
from level5.party.synctest import sync_test
from level5.platformer import GAME
from level5.platformer.game import Options, Platformer
from level5.platformer.rules import cues, mode_tuning, roster, tuning
from level5.platformer.rules.boss import movement
from level5.platformer.rules.buttons import DOWN, JUMP, LEFT, RIGHT, USE
from level5.platformer.rules.cards import voting
from level5.platformer.rules.cards.deck import EFFECTS, Card, Effects, Vote, effects_of
from level5.platformer.rules.gear import Powerup
from level5.platformer.rules.hazards import Ball, Beam, Bounder, Chaser, Shard, Spike, Zigzag
from level5.platformer.rules.items import Health, Loot
from level5.platformer.rules.player import Ghost
from level5.platformer.rules.state import Mode, Phase
from level5.platformer.rules.tuning import px
from tests.level5.platformer.stage import (
    Arena,
    Stage,
    armed,
    boss,
    cpu_team,
    player,
    shot,
    start,
    triangle,
)

OFFER = (Card.MOON, Card.NAP, Card.RUSH)
LEFTMOST, MIDDLE, RIGHTMOST = 112, 320, 528


def holding(stage, *cards):
    stage.state = voting.holding(stage.state, cards)
    return stage


def cleared(level, seats=(0, 1), cards=(), mode=Mode.PARTY, seed=0):
    """The first tick of the level that follows."""
    state = voting.holding(start(seats, seed, level=level, mode=mode), cards)
    state = replace(state, phase=Phase.CLEARED, phase_ticks=state.level.cleared_ticks)
    return GAME.step(state, [0] * 5, ())[0]


def booth(*places, voters=None, **fields):
    voters = tuple(range(len(places))) if voters is None else voters
    players = [player(x, seat=seat) for seat, x in enumerate(places)]
    stage = Stage(*players, mode=Mode.PARTY, vote=Vote(OFFER, voters), **fields)
    stage.state = replace(stage.state, phase=Phase.VOTE)
    return stage


def verdict(stage):
    """The card, and how many seconds it took."""
    ticks = stage.until(lambda: stage.state.vote.chosen)
    return stage.state.level.cards[-1], ticks / 60


def test_party_votes_after_level_2_of_the_first_cycle_and_after_each_boss():
    assert [level for level in range(1, 16) if cleared(level).vote] == [2, 5, 10, 15]
    assert (cleared(2).phase, cleared(5).phase) == (Phase.VOTE, Phase.CARD)
    assert not any(cleared(level, mode=Mode.CLASSIC).vote for level in (2, 5))


def test_three_cards_are_offered_that_the_team_lacks_and_can_use_until_none_is_left():
    offers = [cleared(5, (0,), [Card.MOON], seed=seed).vote.offer for seed in range(40)]
    assert {len(set(offer)) for offer in offers} == {3}
    assert set().union(*offers) == set(Card) - {Card.MOON, Card.BLIZZARD}
    assert cleared(5, cards=list(Card)[1:]).vote.offer == (Card.MOON,)
    assert cleared(5, cards=Card).vote is None


def test_a_team_that_stands_together_takes_its_card_early_and_the_level_begins():
    stage = booth(RIGHTMOST, RIGHTMOST - 40)
    assert verdict(stage) == (Card.RUSH, 3)
    stage.until(lambda: stage.state.phase is Phase.READY)
    assert (stage.state.vote, stage.me.cards) == (None, (Card.RUSH,))


def test_a_split_team_waits_for_the_timer_and_the_most_votes_win():
    assert verdict(booth(LEFTMOST, MIDDLE, MIDDLE)) == (Card.NAP, 20)


def test_a_tie_goes_to_one_of_the_tied():
    assert voting.leaders(booth(LEFTMOST, RIGHTMOST).state, Vote(OFFER, (0, 1))) == [*OFFER[::2]]


def test_only_someone_who_has_walked_is_counted():
    stage = booth(MIDDLE, voters=())
    stage.run(2, LEFT)
    stage.run(tuning.seconds(5))
    assert voting.ballots(stage.state, stage.state.vote) == {}
    stage.run(2, RIGHT)
    assert voting.ballots(stage.state, stage.state.vote) == {0: Card.NAP}


def test_cpus_cannot_outvote_a_person_or_keep_one_waiting():
    assert verdict(booth(LEFTMOST, MIDDLE, MIDDLE, cpu_seats=(1, 2))) == (Card.MOON, 3)


@pytest.mark.parametrize("person", [LEFTMOST, RIGHTMOST, None])
def test_cpus_walk_to_the_persons_card_or_agree_on_their_own(person):
    seats = (0, 1) if person else (0, 1, 2)
    stage = booth(MIDDLE, 250, person or 400, voters=(2,) * bool(person), cpu_seats=seats)
    team = cpu_team(seats, seed=1)
    while not (vote := stage.state.vote).chosen:
        stage.run(1, team(stage.state))
    assert voting.ballots(stage.state, vote) == dict.fromkeys(range(3), vote.chosen)
    assert stage.state.phase_ticks < mode_tuning.VOTE_TICKS


def test_cards_last_for_the_run_and_reach_the_fallen_and_newcomers():
    state = voting.holding(start((0, 1), level=3, mode=Mode.PARTY), [Card.BIG_HEART])
    state = state.with_player(roster.fallen(replace(state.players[1], hit_points=0), state))
    state = replace(GAME.presence(state, 2, Presence.HERE), phase=Phase.CLEARED, phase_ticks=999)
    state, _ = GAME.step(state, [0] * 5, ())
    assert state.level.cards == (Card.BIG_HEART,)
    assert [p.hit_points for p in state.players] == [4, 4, 4]


def test_every_card_has_two_effects_and_none_undoes_another_by_accident():
    def changes(effects):
        return {
            name for name, value in asdict(effects).items() if value != getattr(Effects(), name)
        }

    assert len(Card) >= 16
    assert {len(changes(EFFECTS[card])) for card in Card} == {2}
    cancelling = [
        pair
        for pair in combinations(Card, 2)
        if changes(effects_of(pair)) != changes(EFFECTS[pair[0]]) | changes(EFFECTS[pair[1]])
    ]
    assert cancelling == [(Card.BIG_HEART, Card.VAMPIRE)]


def peak(stage, buttons=JUMP):
    return max(p.y for p in stage.run(40, buttons))


def test_moon_lifts_a_jump_and_makes_every_ball_bound():
    stage = holding(Stage(), Card.MOON)
    assert peak(stage) > peak(Stage()) + px(12)
    level = stage.state.level
    assert (Ball.gap_ticks(level), Bounder.gap_ticks(level)) == (None, level.pace.ball_gap_ticks)


def test_skates_run_faster_and_slide_further():
    def run_and_slide(stage):
        there = stage.run(40, RIGHT)[-1]
        return there.vx, stage.run(40)[-1].x - there.x

    plain, skating = run_and_slide(Stage()), run_and_slide(holding(Stage(), Card.SKATES))
    assert skating[0] > plain[0] * 1.25
    assert skating[1] > plain[1] * 4


def test_wings_give_a_second_jump_beside_a_sword():
    stage = holding(Stage(armed(Powerup.SWORD)), Card.WINGS)
    stage.run(15, JUMP)
    stage.run()
    stage.run(1, JUMP)
    assert stage.heard(cues.AIR_JUMP)


def test_an_umbrella_glides_only_while_jump_is_held():
    stage = holding(Stage(player(y=300, grounded=False, jump_held=True)), Card.UMBRELLA)
    assert stage.run(30, JUMP)[-1].vy == -mode_tuning.GLIDE_SPEED
    assert stage.run(15)[-1].vy == -tuning.FALL_SPEED


@pytest.mark.parametrize(("buttons", "hit_points", "left"), [(DOWN, 3, 0), (0, 2, 1)])
def test_an_anvil_smashes_what_a_fast_fall_lands_on(buttons, hit_points, left):
    stage = Stage(player(y=150, grounded=False), hazards=(triangle(320, 60),))
    holding(stage, Card.ANVIL).run(30, buttons)
    assert (stage.me.hit_points, len(stage.state.hazards)) == (hit_points, left)


def test_a_dash_passes_through_a_hazard_and_must_then_rest():
    stage = holding(Stage(hazards=(triangle(350, 36),)), Card.DASH)
    stage.tap(30)
    stage.tap(10)
    assert (stage.me.hit_points, len(stage.heard(cues.DASH))) == (3, 1)
    assert stage.me.x > px(375)


def test_a_firewalker_is_hurt_only_on_stopping():
    stage = holding(Stage(player(50), floor_warnings=[0], play_ticks=140), Card.FIREWALK)
    assert stage.run(100, RIGHT)[-1].hit_points == 3
    assert stage.run(10)[-1].hit_points == 2


@pytest.mark.parametrize(
    ("card", "kind"),
    [
        *((Card.WINGS, Shard), (Card.UMBRELLA, Zigzag), (Card.ANVIL, Spike)),
        *((Card.DASH, Chaser), (Card.FIREWALK, Beam), (Card.BLIZZARD, Bounder)),
    ],
)
def test_a_curse_brings_its_obstacle_or_doubles_it_if_the_cycle_has_it(card, kind):
    plain = start().level
    cursed = replace(plain, cards=(card,))
    both = replace(cursed, roll=replace(plain.roll, obstacles=EFFECTS[card].obstacles))
    assert kind.gap_ticks(plain) is None
    assert kind.gap_ticks(both) == kind.gap_ticks(cursed) // 2


def entering(*cards):
    return GAME.step(voting.holding(start(level=5), cards), [0] * 5, ())[0].boss


def test_a_big_heart_hastens_the_boss():
    assert entering(Card.BIG_HEART).agility_percent > entering().agility_percent * 1.3
    assert movement.roam_ticks(entering(Card.BIG_HEART)) < movement.roam_ticks(entering())


def test_a_taunted_boss_is_frailer_and_angry_from_the_start():
    assert entering(Card.TAUNT).health == entering().health * 7 // 10
    assert (entering(Card.TAUNT).anger, entering().anger) == (1, 0)


def test_a_mirror_hits_harder_and_speeds_his_shots():
    def fight(*cards):
        arena = holding(Arena(boss=boss(), shots=(shot(500, 50, 6, reflected_by=0),)), *cards)
        arena.until(lambda: arena.heard(cues.BOSS_FIRE))
        return 100 - arena.boss.health, abs(arena.state.shots[0].vx)

    assert (fight()[0], fight(Card.MIRROR)[0]) == (10, 15)
    assert fight(Card.MIRROR)[1] > fight()[1] * 1.25


def test_a_nap_and_an_armoury_heal_and_arm_at_each_level_and_a_nap_has_no_crosses():
    state = cleared(3, cards=[Card.NAP, Card.ARMOURY])
    state = state.with_player(replace(state.players[0], hit_points=1))
    state, _ = GAME.step(state, [0] * 5, ())
    assert all(p.hit_points == 3 and p.gear.powerup for p in state.players)
    assert Health.gap_ticks(state.level) is None


def test_a_vampire_has_two_hit_points_and_heals_by_swatting():
    hazards = tuple(
        triangle(345, 34 + n, vx=-1, id=50_000 + n) for n in range(mode_tuning.SWATS_TO_HEAL)
    )
    assert holding(Stage(), Card.VAMPIRE).me.hit_points == 2
    stage = holding(Stage(armed(Powerup.SWORD, hit_points=1), hazards=hazards), Card.VAMPIRE)
    stage.tap(2)
    assert (stage.me.hit_points, stage.me.swats) == (2, 0)


def test_with_backlash_and_an_armoury_a_hit_blasts_disarms_and_protects_for_less():
    stage = Stage(armed(Powerup.BOW), hazards=(triangle(320, 34),))
    holding(stage, Card.BACKLASH, Card.ARMOURY).run()
    assert (len(stage.state.shockwaves), stage.me.gear.powerup) == (1, None)
    assert [type(item) for item in stage.state.items] == [Loot]
    stage.state = replace(stage.state, hazards=())
    assert stage.until(lambda: not stage.me.safe) == tuning.seconds(0.6)


@pytest.mark.parametrize(
    ("cards", "knocks", "cooldown"), [((), 0, 24), ((Card.GREATSWORD,), 1, 34)]
)
def test_a_greatsword_reaches_further_and_rests_longer(cards, knocks, cooldown):
    stage = holding(Stage(armed(Powerup.SWORD), hazards=(triangle(378, 34, vx=-1),)), *cards)
    stage.tap(1)
    assert (len(stage.heard(cues.KNOCK)), stage.me.gear.cooldown_ticks) == (knocks, cooldown)


def test_treacle_and_rush_trade_speed_against_numbers_and_spare_formations():
    slow, plain, fast = (
        replace(start(level=3).level, cards=cards).pace
        for cards in ((Card.TREACLE,), (), (Card.RUSH,))
    )
    assert slow.triangle_speed < plain.triangle_speed < fast.triangle_speed
    assert slow.ball_gap_ticks < plain.ball_gap_ticks < fast.ball_gap_ticks
    assert slow.formation_speed_percent == fast.formation_speed_percent


@pytest.mark.parametrize(("cards", "frozen"), [((), 1), ((Card.BLIZZARD,), 2)])
def test_a_blizzard_freezes_all_in_the_ring(cards, frozen):
    ghost = player(seat=1, hit_points=0, ghost=Ghost(px(100), px(200), use_held=False))
    hazards = tuple(triangle(x, 200, id=50_000 + x) for x in (80, 140, 200))
    stage = holding(Stage(player(), ghost, hazards=hazards, mode=Mode.PARTY), *cards)
    stage.run(1, USE)
    assert sum(hazard.frozen_ticks > 0 for hazard in stage.state.hazards) == frozen


@pytest.mark.parametrize("check", fairness.CHECKS)
def test_levels_are_fair_under_the_whole_deck(check):
    assert all(map(check, fairness.sample(2, tuple(Card), first=3)))


class Voting(Platformer):
    def initial(self, setup):
        return replace(
            cleared(2, setup.seats, list(Card)[1:]), phase_ticks=mode_tuning.VOTE_TICKS - 99
        )


def test_the_sync_test_passes_through_a_vote_and_with_every_card():
    sync_test(Voting(), Setup(1, (0, 1, 2), Options()), ticks=900)
