"""The awards and the boss's health, in the scorecard."""

import pytest
from msgspec.structs import replace

from level5.platformer import GAME
from level5.platformer.awards import award
from level5.platformer.rules.player import Player, Stats
from level5.platformer.rules.state import Mode
from tests.level5.platformer.stage import start
from tests.level5.platformer.view.scenes import fight, state


def awards(*tallies):
    players = tuple(
        Player(seat, 0, survived_ticks=600, stats=Stats(**{"hits_taken": 3} | stats))
        for seat, stats in enumerate(tallies)
    )
    return list(GAME.scorecard(state(players=players)).awards.values())


def test_each_player_gets_what_they_alone_did_most():
    assert awards({"friends_hit": 1, "boss_damage": 90}, {"boss_damage": 40, "freezes": 2}) == [
        "Most friendly fire: 1 hit on friends",
        "Coldest ghost: 2 things frozen",
    ]


def test_nobody_did_most_in_a_tie_or_alone():
    assert (
        awards({"hazards_knocked": 4}, {"hazards_knocked": 4})
        == ["Fly swatter: 4 hazards swatted"] * 2
    )
    assert awards({"hazards_knocked": 1}) == ["Fly swatter: 1 hazard swatted"]


def test_someone_with_nothing_to_show_still_gets_something_true():
    assert awards({}, {"hits_taken": 0}, {}) == [
        "Hung in there: 10 seconds alive",
        "Untouchable: never hit",
        "Hung in there: 10 seconds alive",
    ]


@pytest.mark.parametrize(("health", "percent"), [(1000, 100), (230, 23), (1, 1), (0, None)])
def test_a_boss_who_still_stands_has_some_health_left(health, percent):
    match = fight(health=health, full_health=1000)
    assert GAME.scorecard(match).opponent == (percent and (match.bosses[0], percent))
    assert GAME.scorecard(replace(match, boss=None)).opponent is None


def test_in_versus_a_hit_on_a_rival_is_no_friendly_fire():
    match = start((0, 1), mode=Mode.VERSUS).crediting(0, friends_hit=5, shoves=2)
    match = match.crediting(1, knockouts=1)
    assert [award(player, match) for player in match.players] == [
        "Pushiest: 2 shoves",
        "Most knockouts: 1 rival knocked out",
    ]
