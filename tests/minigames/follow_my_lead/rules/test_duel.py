import pytest

from minigames.follow_my_lead import GAME
from minigames.follow_my_lead.rules.arrows import Modifier
from minigames.follow_my_lead.rules.commands import Entered, Learnt, Progress, Restart
from minigames.follow_my_lead.rules.state import Outcome, Phase
from tests.minigames.follow_my_lead.floor import Floor, arrows

SAME, REVERSE, OPPOSITE = Modifier


def progress(floor, seat, steps):
    floor.send(Progress(seat, floor.state.turn, floor.state.take, steps), seat)


def test_the_modifiers_loop_while_the_lead_alternates_and_nobody_scores():
    floor = Floor()
    rounds = [floor.play() for _ in range(7)]
    assert [r.modifier for r in rounds] == [SAME, REVERSE, OPPOSITE] * 2 + [SAME]
    assert [r.leader for r in rounds] == [0, 1, 0, 1, 0, 1, 0]
    assert {r.length for r in rounds} == {4}
    assert floor.scores == [0, 0]


def test_a_wrong_answer_gives_the_other_player_a_point():
    floor = Floor()
    floor.play()
    floor.play(0)
    assert floor.scores == [0, 1]


@pytest.mark.parametrize("rally", [0, 1, 2])
def test_the_players_open_the_points_in_turn_and_each_point_starts_the_loop_again(rally):
    floor, openings = Floor(), []
    for _ in range(3):
        openings.append((floor.state.leader, floor.state.modifier))
        for _ in range(rally):
            floor.play()
        floor.play(0, 1)
    assert openings == [(0, SAME), (1, SAME), (0, SAME)]


@pytest.mark.parametrize(("options", "points"), [({}, 3), ({"points": 1}, 1), ({"points": 5}, 5)])
def test_the_first_to_the_target_wins(options, points):
    floor = Floor(**options)
    while floor.scores[1] < points:
        assert not GAME.results(floor.state)
        floor.play(0)
    floor.until(lambda: GAME.is_over(floor.state), 5)
    assert floor.ranking == ((1,), (0,))
    assert GAME.summary(floor.state) == f"Final score: {points} to 0"


@pytest.mark.parametrize(
    ("seconds", "ms", "outcome"),
    [
        (5, 5000, Outcome.MATCHED),
        (5, 5001, Outcome.LATE),
        (7, 7000, Outcome.MATCHED),
        (7, 7001, Outcome.LATE),
    ],
)
def test_an_answer_is_judged_by_the_time_that_its_sender_measured(seconds, ms, outcome):
    floor = Floor(answer_seconds=seconds)
    floor.lead()
    floor.run(3 + seconds + 1.9)
    floor.enter(1, floor.state.expected, ms)
    assert floor.state.dancer(1).outcome is outcome


def test_a_follower_who_never_reports_loses_after_two_seconds_of_grace():
    floor = Floor()
    floor.lead()
    assert floor.reach(Phase.VERDICT) == pytest.approx(3 + 5 + 2, abs=0.05)
    assert floor.scores == [1, 0]


def test_a_leader_who_never_reports_loses_after_fifteen_seconds_and_the_grace():
    floor = Floor()
    assert floor.reach(Phase.VERDICT) == pytest.approx(15 + 2, abs=0.05)
    assert floor.scores == [0, 1]


def test_only_a_new_step_buys_the_leader_more_time():
    floor = Floor()
    floor.run(10)
    progress(floor, 0, (None,))
    floor.run(10)
    progress(floor, 0, (None,))
    assert floor.reach(Phase.VERDICT) == pytest.approx(7, abs=0.05)


def test_display_and_answer_time_grow_with_the_sequence():
    states = [Floor(length=length).state for length in (4, 8, 12)]
    assert [(s.show_ms, s.answer_ms) for s in states] == [(3000, 5000), (5000, 8000), (7000, 11000)]


def test_the_log_keeps_no_arrow_of_a_sequence_that_is_unfinished():
    floor = Floor()
    progress(floor, 0, arrows("WA"))
    assert floor.state.dancer(0).steps == (None, None)


@pytest.mark.parametrize(
    ("seat", "senders", "turns_late", "keys"),
    [
        pytest.param(1, (1,), 0, "WASD", id="out of turn"),
        pytest.param(0, (1,), 0, "WASD", id="for another's seat"),
        pytest.param(0, (), 0, "WASD", id="from an observer"),
        pytest.param(0, (0,), 1, "WASD", id="for an earlier round"),
        pytest.param(0, (0,), 0, "WASDW", id="too long"),
        pytest.param(0, (0,), 0, "WASE", id="with a diagonal that is not allowed"),
    ],
)
def test_an_improper_lead_does_nothing(seat, senders, turns_late, keys):
    floor = Floor()
    floor.send(Entered(seat, floor.state.turn - turns_late, 0, arrows(keys), 0), *senders)
    assert floor.state.phase is Phase.LEAD


def test_an_answer_cannot_be_changed():
    floor = Floor(3)
    floor.lead()
    floor.enter(1, "SSSS")
    floor.enter(1, floor.state.expected)
    floor.follow()
    assert floor.state.dancer(1).outcome is Outcome.WRONG


def test_random_modifiers_follow_the_seed_and_not_the_loop():
    def modifiers(seed):
        floor = Floor(mode="shuffle", seed=seed)
        return [floor.play().modifier for _ in range(12)]

    assert modifiers(1) == modifiers(1) != modifiers(2)
    assert set(modifiers(1)) == set(Modifier)
    assert modifiers(1) != list(Modifier) * 4


def test_a_new_modifier_is_taught_once_and_a_lesson_ends_when_all_have_had_enough():
    floor = Floor(novices=True)
    floor.play()
    floor.send(Learnt((REVERSE,)), 0)
    assert floor.state.phase is Phase.LESSON
    floor.send(Learnt((REVERSE,)), 1)
    assert floor.state.phase is Phase.LEAD
    floor.play()
    assert floor.reach(Phase.LEAD) == pytest.approx(7, abs=0.05)
    for _ in range(4):
        floor.play()
        assert floor.state.phase is Phase.LEAD


@pytest.mark.parametrize("phase", Phase)
def test_a_restart_starts_over_at_any_time_once_both_agree(phase):
    floor = Floor(points=2, novices=True)
    floor.play(1)
    floor.play()
    if phase is not Phase.LESSON:
        floor.reach(Phase.LEAD)
    if phase not in (Phase.LESSON, Phase.LEAD):
        floor.lead()
    floor.reach(phase)
    floor.send(Restart(), 0)
    assert floor.state.phase is phase
    floor.send(Restart(), 1)
    state = floor.state
    assert (floor.scores, state.round, state.leader, state.phase) == ([0, 0], 1, 0, Phase.LEAD)
    assert len(GAME.results(state)) == (phase in (Phase.VERDICT, Phase.FINALE))


def test_a_lead_sent_before_a_restart_does_not_count_after_it():
    floor = Floor()
    stale = Entered(0, floor.state.turn, 0, arrows("WASD"), 0)
    floor.send(Restart(), 0, 1)
    floor.send(stale, 0)
    assert floor.state.phase is Phase.LEAD


def test_a_restart_needs_no_word_from_a_cpu_and_takes_none_from_an_observer():
    floor = Floor(1, cpus=1)
    floor.lead()
    floor.send(Restart())
    assert floor.state.phase is Phase.FOLLOW
    floor.send(Restart(), 0)
    assert floor.state.phase is Phase.LEAD


@pytest.mark.parametrize("lapse", [lambda f: f.run(15), lambda f: f.send(Restart(False), 0)])
def test_an_offer_to_restart_expires_or_is_withdrawn(lapse):
    floor = Floor()
    floor.play(1)
    floor.send(Restart(), 0)
    lapse(floor)
    floor.send(Restart(), 1)
    assert floor.scores == [1, 0]
