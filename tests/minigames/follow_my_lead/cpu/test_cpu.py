from collections import Counter

import pytest

from level5.party import Dice, Sight
from minigames.follow_my_lead import GAME
from minigames.follow_my_lead.cpu.memory import irregularity, recall
from minigames.follow_my_lead.rules.arrows import Modifier
from minigames.follow_my_lead.rules.commands import Restart
from minigames.follow_my_lead.rules.state import Level, Outcome, Phase
from tests.minigames.follow_my_lead.floor import Floor, arrows

CUNNING = "WDASDSWAWSAD"


def misses(keys, level=Level.NORMAL):
    dice, lead = Dice(1), arrows(keys)
    return sum(recall(lead, m, level, dice) != m.apply(lead) for m in list(Modifier) * 200)


def test_one_arrow_over_and_over_is_the_most_regular_and_a_pattern_the_next():
    scores = [irregularity(arrows(k)) for k in ("WWWWWW", "WSWSWS", "WDSAWD", "WDAWSA")]
    assert 0 == scores[0] < scores[1] == scores[2] < scores[3] == 100


@pytest.mark.parametrize("level", Level)
def test_a_cunning_lead_trips_the_cpu_more_than_a_pattern_and_far_more_than_one_arrow(level):
    assert misses(CUNNING[:6], level) > misses("WSWSWS", level) > 4 * misses("WWWWWW", level)


@pytest.mark.parametrize("level", Level)
def test_a_longer_lead_trips_the_cpu_more(level):
    assert misses(CUNNING[:4], level) < misses(CUNNING[:8], level) < misses(CUNNING, level)


def test_a_higher_level_misses_less():
    easy, normal, hard = (misses(CUNNING[:6], level) for level in Level)
    assert easy > normal > hard > 0


def test_every_mistake_is_a_swap_a_lost_middle_or_a_missed_modifier():
    dice, lead, kinds = Dice(1), arrows(CUNNING[:9]), Counter()
    right = Modifier.OPPOSITE.apply(lead)
    swaps = [(*right[:n], right[n + 1], right[n], *right[n + 2 :]) for n in range(8)]
    for _ in range(300):
        answer = recall(lead, Modifier.OPPOSITE, Level.EASY, dice)
        if answer in (right, lead):
            kinds["right" if answer == right else "modifier"] += 1
        elif answer in swaps:
            kinds["swap"] += 1
        else:
            assert (answer[:3], answer[6:], len(answer)) == (right[:3], right[6:], 9)
            kinds["middle"] += 1
    assert min(kinds[kind] for kind in ("modifier", "swap", "middle")) > 50


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("length", [4, 12])
def test_the_cpu_waits_for_the_display_and_then_presses_in_view_at_a_human_pace(level, length):
    floor = Floor(1, cpus=1, mode="lead", level=level, length=length)
    floor.lead()
    show, times = floor.state.show_ms / 1000, []
    for made in range(1, length + 1):
        times.append(floor.until(lambda made=made: len(floor.state.dancer(1).steps) == made))
        assert None not in floor.state.dancer(1).steps
    assert times[0] > show + 0.5
    assert all(0.28 < gap < 0.75 for gap in times[1:])
    assert floor.state.dancer(1).outcome in (Outcome.MATCHED, Outcome.WRONG)


def test_the_cpu_leads_diagonals_only_when_they_are_on():
    def has_diagonals(diagonals):
        floor = Floor(1, cpus=1, mode="follow", length=12, diagonals=diagonals)
        floor.reach(Phase.FOLLOW)
        return any(arrow.is_diagonal for arrow in floor.state.sequence)

    assert (has_diagonals(False), has_diagonals(True)) == (False, True)


def test_the_cpu_sends_no_arrow_of_a_sequence_before_it_is_whole():
    floor, spy, sent = Floor(1, cpus=1, mode="follow"), GAME.cpu(1, 2), []
    while floor.state.phase is Phase.LEAD:
        sent += spy.act(Sight(floor.state, floor.state)).commands
        floor.tick()
    assert [command.steps for command in sent[:-1]] == [(None,) * n for n in (1, 2, 3)]


def test_a_cpu_in_a_members_seat_skips_lessons_and_agrees_to_restart():
    floor = Floor(novices=True)
    floor.cpus = {seat: GAME.cpu(seat, seat) for seat in (0, 1)}
    floor.reach(Phase.LESSON)
    assert floor.reach(Phase.LEAD) < 0.1
    floor.send(Restart(), 0)
    floor.tick()
    assert floor.state.round == 1
