"""The order of play: who leads next, how long a sequence, and under which modifier."""

from collections.abc import Sequence

from msgspec.structs import replace

from level5.party import Dice
from minigames.follow_my_lead.rules import tuning
from minigames.follow_my_lead.rules.arrows import Arrows, Modifier
from minigames.follow_my_lead.rules.state import (
    Dancer,
    Mode,
    Options,
    Phase,
    Scoring,
    State,
    Status,
    next_name,
    one_more,
)

_LOOP = tuple(Modifier)


def begin(options: Options, seed: int, cast: Sequence[Dancer]) -> State:
    """The first round of a match. Of the cast, only who they are and what they know is kept."""
    scoring = _scoring(options.mode, len(cast))
    is_sudden_death = options.mode is Mode.MARATHON and len(cast) == 2
    stake = tuning.MARATHON_LIVES if is_sudden_death else options.points
    score = stake if scoring is Scoring.LIVES else 0
    leader = _first_leader(options.mode, cast)
    state = State(
        options=options,
        scoring=scoring,
        stake=stake,
        seed=Dice(seed).seed,
        dancers=tuple(
            Dancer(d.seat, d.is_cpu, is_away=d.is_away, learnt=d.learnt, score=score) for d in cast
        ),
        leader=leader,
        opener=leader,
        length=options.length,
        last_round=_last_round(options, len(cast)),
    )
    return open_round(state)


def next_round(state: State) -> State:
    mode = state.options.mode
    if mode.is_drill:
        leader, growth = state.leader, int(not state.was_missed)
    elif state.scoring is Scoring.POINTS and state.was_missed:
        leader, growth = seat_after(state, state.opener), 0
        state = replace(state, opener=leader)
    else:
        leader = seat_after(state, state.leader)
        # By the lap, so that all face the same lengths. A long lap earns a longer stride.
        ends_lap = mode.grows_each_lap and leader < state.leader
        growth = len(state.dancing) // 2 if ends_lap else 0
    if state.scoring is Scoring.ROUNDS:
        newcomers = [dancer.seat for dancer in state.dancers if dancer.status is Status.WAITING]
        state = state.changing(*newcomers, status=Status.DANCING)
    length = min(state.length + growth, tuning.LONGEST)
    return open_round(replace(state, round=one_more(state.round), leader=leader, length=length))


def open_round(state: State) -> State:
    """Random modifiers are all taught beforehand, since a lesson would give the next one away."""
    modifier = _first_unlearnt(state) if state.options.mode.shuffles else _looped(state)
    state = state.changing_all(steps=(), spent_ms=None, outcome=None)
    state = replace(state, modifier=modifier, sequence=(), turn=next_name(state.turn), take=0)
    return enter(state, Phase.LESSON if needs_lesson(state) else Phase.LEAD)


def end_lesson(state: State) -> State:
    return open_round(state) if state.options.mode.shuffles else enter(state, Phase.LEAD)


def show(state: State, sequence: Arrows) -> State:
    """The leader's sequence is whole."""
    if state.options.mode.shuffles:
        dice = Dice(state.seed)
        state = replace(state, modifier=dice.pick(_LOOP), seed=dice.seed)
    return enter(replace(state, sequence=sequence, take=0), Phase.FOLLOW)


def needs_lesson(state: State) -> bool:
    return any(state.modifier not in dancer.learnt for dancer in state.dancing)


def enter(state: State, phase: Phase) -> State:
    return replace(state, phase=phase, ticks=0, deadline=tuning.ticks(_longest_ms(state, phase)))


def retake(state: State) -> State:
    """After an interruption, whoever has not finished gets their whole time again.

    No sequence is shown twice. Where its display may have been missed, a new one is led.
    """
    if not state.awaited:
        return state
    is_untouched = state.phase is Phase.FOLLOW and len(state.awaited) == len(state.followers)
    was_showing = not state.take and state.ticks < tuning.ticks(state.show_ms + tuning.GRACE_MS)
    if is_untouched and was_showing:
        return _lead_again(state)
    state = state.changing(*state.awaited, steps=())
    state = enter(replace(state, take=next_name(state.take)), state.phase)
    return replace(state, ticks=tuning.ticks(state.skipped_ms))


def seat_after(state: State, seat: int) -> int:
    seats = [dancer.seat for dancer in state.dancing]
    return next((other for other in seats if other > seat), seats[0])


def _lead_again(state: State) -> State:
    is_here = any(dancer.seat == state.leader for dancer in state.dancing)
    leader = state.leader if is_here else seat_after(state, state.leader)
    state = replace(state, leader=leader, sequence=(), turn=next_name(state.turn))
    return enter(state.changing_all(steps=()), Phase.LEAD)


def _scoring(mode: Mode, players: int) -> Scoring:
    if mode.is_drill or mode is Mode.SPRINT:
        return Scoring.ROUNDS
    return Scoring.LIVES if mode is Mode.MARATHON or players > 2 else Scoring.POINTS


def _last_round(options: Options, players: int) -> int:
    if options.mode is Mode.SPRINT:
        return options.rounds + -options.rounds % players
    return tuning.DRILL_ROUNDS if options.mode.is_drill else 0


def _first_leader(mode: Mode, cast: Sequence[Dancer]) -> int:
    if mode is Mode.FOLLOW:
        return next((dancer for dancer in cast if dancer.is_cpu), cast[-1]).seat
    if mode is Mode.LEAD:
        return next((dancer for dancer in cast if not dancer.is_cpu), cast[0]).seat
    return cast[0].seat


def _first_unlearnt(state: State) -> Modifier:
    unlearnt = (m for m in _LOOP if any(m not in dancer.learnt for dancer in state.dancing))
    return next(unlearnt, Modifier.SAME)


def _looped(state: State) -> Modifier:
    played = state.rally if state.scoring is Scoring.POINTS else state.round - 1
    if state.scoring is Scoring.LIVES and len(state.dancing) == len(_LOOP):
        played += played // len(_LOOP)  # Or each of three would always lead the same one.
    return _LOOP[played % len(_LOOP)]


def _longest_ms(state: State, phase: Phase) -> int:
    match phase:
        case Phase.LESSON:
            return tuning.LESSON_MS
        case Phase.LEAD:
            return tuning.LEAD_MS + tuning.GRACE_MS
        case Phase.FOLLOW:
            return state.show_ms + state.answer_ms + tuning.GRACE_MS
        case Phase.VERDICT:
            verdict_ms = tuning.POST_MORTEM_MS if state.was_missed else tuning.CHEER_MS
            return state.replay_ms + verdict_ms
        case Phase.FINALE:
            return tuning.FINALE_MS
