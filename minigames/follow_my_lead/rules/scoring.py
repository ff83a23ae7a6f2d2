"""The verdict on a round, and who has won."""

from itertools import groupby

from msgspec.structs import replace

from minigames.follow_my_lead.rules.rounds import enter
from minigames.follow_my_lead.rules.state import (
    MAX_COUNT,
    Dancer,
    Outcome,
    Phase,
    Ranking,
    Scoring,
    State,
    Status,
    one_more,
)


def judge_answers(state: State) -> State:
    for dancer in state.followers:
        state = state.changing(dancer.seat, outcome=_outcome(state, dancer))
    return _settle(state)


def judge_idle_leader(state: State) -> State:
    return _settle(state.changing(state.leader, outcome=Outcome.LATE))


def gain(state: State, dancer: Dancer) -> int:
    """What a round that has been judged adds to a dancer's score."""
    if state.scoring is Scoring.LIVES:
        return -dancer.has_missed
    has_followed = state.scoring is Scoring.ROUNDS and dancer.outcome is Outcome.MATCHED
    return int(has_followed or (state.was_missed and not dancer.has_missed))


def decide(state: State) -> State:
    return replace(state, is_decided=True, rankings=(*state.rankings, ranking(state)))


def ranking(state: State) -> Ranking:
    """Whoever has left comes last. A newcomer who only watched has no place."""

    def merit(dancer: Dancer) -> tuple[int, ...]:
        return (0,) if dancer.status is Status.GONE else (1, dancer.score, dancer.out_in)

    takes_newcomers = state.scoring is Scoring.ROUNDS
    ranked = [d for d in state.dancers if takes_newcomers or d.status is not Status.WAITING]
    places = groupby(sorted(ranked, key=merit, reverse=True), merit)
    return tuple(tuple(dancer.seat for dancer in place) for _, place in places)


def _outcome(state: State, dancer: Dancer) -> Outcome:
    is_in_time = dancer.spent_ms is not None and dancer.spent_ms <= state.answer_ms
    if not is_in_time or len(dancer.steps) < state.length:
        return Outcome.LATE
    return Outcome.MATCHED if dancer.steps == state.expected else Outcome.WRONG


def _settle(state: State) -> State:
    dancers = tuple(
        _scored(state, _counted(state, dancer)) if dancer.status is Status.DANCING else dancer
        for dancer in state.dancers
    )
    rally = 0 if state.was_missed else one_more(state.rally)
    state = replace(state, dancers=dancers, rally=rally, best_rally=max(rally, state.best_rally))
    return enter(decide(state) if _is_won(state) else state, Phase.VERDICT)


def _counted(state: State, dancer: Dancer) -> Dancer:
    if dancer.has_missed:
        return replace(dancer, missed=one_more(dancer.missed))
    if dancer.outcome is Outcome.MATCHED:
        fastest_ms = min(ms for ms in (dancer.fastest_ms, dancer.spent_ms) if ms is not None)
        return replace(dancer, matched=one_more(dancer.matched), fastest_ms=fastest_ms)
    has_tripped = state.was_missed and dancer.seat == state.leader
    return replace(dancer, trips=one_more(dancer.trips)) if has_tripped else dancer


def _scored(state: State, dancer: Dancer) -> Dancer:
    score = min(dancer.score + gain(state, dancer), MAX_COUNT)
    if state.scoring is Scoring.LIVES and dancer.has_missed and score <= 0:
        return replace(dancer, score=0, status=Status.OUT, out_in=state.round)
    return replace(dancer, score=score)


def _is_won(state: State) -> bool:
    match state.scoring:
        case Scoring.POINTS:
            return any(dancer.score >= state.stake for dancer in state.dancing)
        case Scoring.LIVES:
            return len(state.dancing) < 2 or _has_only_cpus_left(state)
        case Scoring.ROUNDS:
            return state.round >= state.last_round


def _has_only_cpus_left(state: State) -> bool:
    """Nobody wants to watch them play on, so the lives that they have left rank them."""
    people = [d for d in state.dancers if not d.is_cpu and d.status is not Status.WAITING]
    return bool(people) and all(dancer.is_cpu for dancer in state.dancing)
